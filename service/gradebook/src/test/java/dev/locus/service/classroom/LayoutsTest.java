package dev.locus.service.classroom;

import static dev.locus.service.classroom.Grades.graded;
import static dev.locus.service.classroom.Grades.outcomes;
import static dev.locus.service.classroom.Grades.warnings;
import static dev.locus.service.classroom.Zips.named;
import static dev.locus.service.classroom.Zips.zip;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.Coursework;
import dev.locus.service.archive.Skipped;
import dev.locus.service.messages.Messages;
import dev.locus.service.results.ClassResults;
import dev.locus.service.results.Student;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A B_12_assignsubmission_file_/a.fml              | MOODLE     | 12    | A B_12_assignsubmission_file_/feedback.html
            A B_12_assignsubmission_file/x/a.FML             | MOODLE     | 12    | A B_12_assignsubmission_file_/feedback.html
            hw/A B_12_assignsubmission_file_a_7_b.txt        | MOODLE     | 12    | A B_12_assignsubmission_file_/feedback.html
            s_9_甲_12_assignsubmission_file_/a.fml           | MOODLE     | 12    | s 9 甲_12_assignsubmission_file_/feedback.html
            ab_45_678_a_1_2_b.fml                            | CANVAS     | 45    | ab_45_678_feedback.html
            ab_LATE_45_678_a.fml                             | CANVAS     | 45    | ab_45_678_feedback.html
            2009_45_678_a.fml                                | CANVAS     | 45    | s2009_45_678_feedback.html
            ab_45_text.html                                  | CANVAS     | 45    | ab_45_feedback.html
            anon_x1Y2z_678_a.fml                             | CANVAS     | anon_x1Y2z | anon_x1Y2z_678_feedback.html
            Lab_1_ab12_attempt_2024-01-02-03-04-05_a.fml     | BLACKBOARD | ab12  | ab12.html
            Lab_ab12_poging_2024-01-02-03-04-05_a.fml        | BLACKBOARD | ab12  | ab12.html
            20009200123甲乙.TXT                              | PLAIN      | 20009200123甲乙 | 20009200123甲乙.html
            class/s1/a.fml                                   | PLAIN      | s1    | s1.html
            s1.fml.txt                                       | PLAIN      | s1    | s1.html
            ../../up.fml                                     | PLAIN      | up    | up.html
            <script>.fml                                     | PLAIN      | <script> | script-.html
            CON.fml                                          | PLAIN      | CON   | CON_.html
            Index.fml                                        | PLAIN      | Index | Index.2.html
            """)
    void aNameGivesItsStudentAndPage(String path, String layout, String id, String page) {
        Submissions submissions = PlainQuestion.sorter().sortArchive(named(path));
        assertThat(submissions.platform().name()).isEqualToIgnoringCase(layout);
        assertThat(submissions.students()).map(Student::id).containsExactly(id);
        assertThat(submissions.students()).map(Student::page).containsExactly(page);
    }

    @Test
    void pagesDifferEvenWhereCaseDoesNotCount() {
        assertThat(PlainQuestion.sorter()
                        .sortArchive(named("a?.fml", "A*.fml", "字".repeat(200) + ".fml"))
                        .students())
                .map(Student::page)
                .containsExactly("a-.html", "A-.2.html", "字".repeat(48) + ".html");
    }

    @Test
    void namesThatOnlyResembleCanvasDoNotMergeStudents() {
        assertThat(graded(named("a_2020_1_x.fml", "b_2020_2_x.fml")).results()).hasSize(2);
        assertThat(graded(named("lab_1_11_x.fml", "lab_1_12_x.fml", "lab_1_13_x.fml", "lab_1_14_x.fml"))
                        .results())
                .hasSize(4);
    }

    @Test
    void blackboardUsersKeepTheirUnderscoresAndReceiptsAreSkipped() {
        String attempt = "_attempt_2024-01-02-03-04-05";
        ClassResults results = graded(
                named("L_1_a_x" + attempt + ".txt", "L_1_a_x" + attempt + "_a.txt", "L_1_b_x" + attempt + "_a.fml"));
        assertThat(outcomes(results)).containsExactly("a_x 100", "b_x 100");
        assertThat(results.skipped()).map(it -> it.reason().key()).containsExactly("entry.receipt");
    }

    @Test
    void everyEntryIsAccountedFor() {
        ClassResults results = graded(zip(
                "hw/",
                "",
                "hw/z/a.fml",
                "40",
                "hw/y.docx",
                zip("word/document.xml", "x"),
                "hw/z/b.fml",
                "70",
                "hw/z/shot.png",
                Zips.picture("100"),
                "hw/z/r.pdf",
                "x",
                "hw/x.PNG",
                Zips.picture("90"),
                "hw/w.zip",
                zip("src/a.fml", "60", "more.zip", zip("a.fml", "50"), ".git/HEAD", "x"),
                "hw/v/",
                "",
                "__MACOSX/hw/._x.PNG",
                "x",
                "hw/.DS_Store",
                "x",
                "grades.csv",
                "x"));
        assertThat(outcomes(results)).containsExactly("z 70", "y summary.other.format", "x 90", "w 60");
        assertThat(results.results())
                .map(it -> it.file() + it.otherFiles())
                .containsExactly(
                        "hw/z/b.fml[hw/z/a.fml]",
                        "hw/y.docx[]",
                        "hw/x.PNG[]",
                        "hw/w.zip/src/a.fml[hw/w.zip/more.zip/a.fml]");
        assertThat(results.skipped())
                .map(it -> it.file() + " " + it.reason().key())
                .containsExactlyInAnyOrder(
                        "hw/z/shot.png entry.screenshot",
                        "hw/z/r.pdf entry.not.work",
                        "hw/w.zip/.git/ entry.clutter",
                        "hw/v/ entry.empty.folder",
                        "__MACOSX/hw/._x.PNG entry.clutter",
                        "hw/.DS_Store entry.clutter",
                        "grades.csv entry.no.student");
        results.skipped()
                .forEach(it -> assertThat(Messages.ENGLISH.say(it.reason())).isNotBlank());
    }

    @Test
    void oddGroupingsAreReported() {
        assertThat(warnings(graded(named("A_1_assignsubmission_file/a.fml", "late.fml"))))
                .containsExactly("OUTSIDE_LAYOUT");
        String[] files = IntStream.range(0, 11).mapToObj(i -> i + ".fml").toArray(String[]::new);
        assertThat(warnings(graded(zip("class.zip", named(files))))).containsExactly("MANY_FILES");
    }

    @Test
    void namesFollowTheSystemThatMadeTheZip() {
        Object[] file = {"2009甲乙丙.txt", "100"};
        ClassResults windows = graded(zip(Charset.forName("GBK"), false, file));
        ClassResults mac = graded(Zips.patched(zip(UTF_8, false, file), 0, Zips.MADE_BY, 3 << 8));
        ClassResults told = graded(PlainQuestion.sorter(Coursework.options().put("nameCharset", "UTF-8"))
                .sortArchive(zip(UTF_8, false, file)));
        for (ClassResults results : List.of(windows, mac, told)) {
            assertThat(outcomes(results)).containsExactly("2009甲乙丙 100");
            assertThat(warnings(results)).isEmpty();
        }
        assertThat(warnings(graded(zip(UTF_8, false, file)))).containsExactly("NAMES_LOOK_WRONG");
    }

    @Test
    void aFolderReadsLikeAZip(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("b.fml"), "rot is 20;");
        Files.write(folder.resolve("c.zip"), named("x.fml"));
        Files.writeString(Files.createDirectory(folder.resolve("a")).resolve("x.txt"), "rot is 10;");
        Files.writeString(Files.createDirectory(folder.resolve(".git")).resolve("x.txt"), "10");
        Files.createSymbolicLink(folder.resolve("d.fml"), folder.resolve("b.fml"));
        ClassResults results = graded(PlainQuestion.sorter().sort(folder));
        assertThat(outcomes(results)).containsExactly("a 10", "b 20", "c 100", "d entry.link");
        assertThat(results.skipped()).map(Skipped::file).containsExactly(".git/");
    }

    @Test
    void oneFileIsGradedWhateverItsName() {
        assertThat(outcomes(graded(PlainQuestion.sorter().sortFile("a.draw", Zips.content("30")))))
                .containsExactly("a 30");
    }
}
