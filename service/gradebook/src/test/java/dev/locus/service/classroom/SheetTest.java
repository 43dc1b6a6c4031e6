package dev.locus.service.classroom;

import static dev.locus.service.classroom.Grades.assertRefused;
import static dev.locus.service.classroom.Grades.graded;
import static dev.locus.service.classroom.Grades.outcomes;
import static dev.locus.service.classroom.Grades.warnings;
import static dev.locus.service.classroom.Zips.zip;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.Coursework;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Points;
import dev.locus.service.messages.Messages;
import dev.locus.service.platform.Platforms;
import dev.locus.service.results.ClassResults;
import dev.locus.service.results.Student;
import dev.locus.service.sheet.Sheet;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A sheet is written once, with {@code «before»after»} where a cell must change. */
class SheetTest {
    private static final Pattern CHANGE = Pattern.compile("«(.*?)»(.*?)»");
    private static final ClassResults MOODLE =
            graded(zip("S A_11_assignsubmission_file/a.fml", "100", "S B_12_assignsubmission_file/a.fml", "45"));
    private static final ClassResults CANVAS =
            graded(zip("sa_11_1_a.fml", "100", "sb_12_2_a.fml", "45", "sc_13_3_a.fml", "0"));
    private static final String ENGLISH = "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,"
            + "Last modified (submission),Last modified (grade),Feedback comments\n";
    private static final String ROWS = """
            Participant 12,S B,"Said ""late""\n<b>" ,«»4.5»,10.00,Yes,-,-,Mine
            Participant 13,S C,None,3.00,10.00,Yes,-,-,
            Participant 11,S A,Sent,«""»"10"»,10.00,Yes,-,-,«»ok [Locus 2689]»
            """;
    private static final String GRADEBOOK = """
            Student,ID,SIS Login ID,Section,Lab (7),Rose (8),Current Score (2024)
            ,,,,,Manual Posting,
                Points Possible,,,,5.00,20.00,(read only)
            "A, S",11,12,X,1.00,«»20»,20
            "B, S",12,11,X,,«2.00»9»,
            "C, S",13,c,X,,EX,
            """;

    private static ClassResults assertFilled(
            String sheet, Charset charset, Charset option, String column, ClassResults results) {
        Sheet parsed = Sheet.parse(
                CHANGE.matcher(sheet).replaceAll("$1").getBytes(charset), Platforms.BY_SHEET, option, column);
        Sheet.Filled filled = parsed.fill(parsed.enrol(results), Messages.ENGLISH);
        assertThat(new String(filled.download().csv(), charset))
                .isEqualTo(CHANGE.matcher(sheet).replaceAll("$2"));
        return filled.results();
    }

    static ClassResults assertFilled(String sheet, ClassResults results) {
        return assertFilled(sheet, UTF_8, null, null, results);
    }

    private static void refused(String sheet, String column, String words) {
        assertRefused(() -> Sheet.parse(sheet.getBytes(UTF_8), Platforms.BY_SHEET, null, column), 400, words);
    }

    @Test
    void moodlesWorksheetIsScaledAndOtherwiseUntouched() {
        ClassResults results = assertFilled(ENGLISH + ROWS, MOODLE);
        assertThat(outcomes(results)).containsExactly("11 100", "12 45", "13 sheet.missing");
        assertThat(results.results().get(2).student().name()).isEqualTo("S C");
        assertThat(warnings(results)).containsExactly("SCALED_TO_SHEET", "COMMENT_KEPT");
    }

    @ParameterizedTest
    @ValueSource(strings = {",", ";", "\t"})
    void theWayItWasSavedMakesNoDifference(String separator) {
        for (String top : List.of("", "\n\n", "Grades, autumn\n,,,,,,,,\n", "sep=,\n", "Name,Rose,Score,10,,,,,\n")) {
            for (String end : List.of("\n", "\r\n", "\r")) {
                String sheet = (top + ENGLISH + "\n" + ROWS + ",,,\n")
                        .replace(",", separator)
                        .replace("\n", end);
                assertFilled(sheet, MOODLE);
                for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
                    assertFilled("\uFEFF" + sheet, Charset.forName(charset), null, null, MOODLE);
                }
            }
        }
    }

    @Test
    void totalsAreNoStudentsAndAnEmptyMaximumIsTheColumns() {
        assertThat(assertFilled(ENGLISH + ROWS + "Total,,,3,30\n", MOODLE).results())
                .hasSize(3);
        assertThat(assertFilled("Max,Grade,Name\n,«»10»,S A\n10,«»4.5»,S B\n,,Average\n", MOODLE)
                        .results())
                .hasSize(2);
    }

    @Test
    void moodleIsReadInOtherLanguages() {
        String chinese = "标识符,姓名,状态,成绩,最高分,成绩可以更改,最后修改,最后评分,评语\n" + ROWS.replace("Participant ", "参与人");
        Charset gbk = Charset.forName("GBK");
        assertFilled(chinese, gbk, gbk, null, MOODLE);
        assertRefused(() -> Sheet.parse(chinese.getBytes(gbk), Platforms.BY_SHEET, null, null), 400, "sheetCharset");
        assertFilled("""
                ID;Vollständiger Name;Status;Bewertung;Bestwertung;Änderbar;Abgabe;Bewertet;Kommentar
                Teilnehmer/in11;S A;x;«»10»;10,00;Ja;-;-;«»ok [Locus 2689]»
                Teilnehmer/in12;S B;x;«»4,5»;10,00;Ja;-;-;«»ok [Locus 2689]»""", MOODLE);
    }

    @Test
    void aMoodleGroupIsNotTakenForTheParticipantOfItsNumber() {
        String sheet =
                "Identifier,Full name,Group,Grade\nParticipant 11,X,Other,\nParticipant 5,Y,S A,«»100»\nParticipant 12,Z,,";
        assertThat(warnings(assertFilled(sheet, MOODLE))).containsExactly("NO_ROW");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Rose (8)", "rose", "8"})
    void canvasNeedsOneAssignment(String column) {
        assertThat(warnings(assertFilled(GRADEBOOK, UTF_8, null, column, CANVAS)))
                .containsExactly("SCALED_TO_SHEET", "GRADE_REPLACED", "EXCUSED");
        refused(GRADEBOOK, null, "grades: Lab (7), Rose (8). Set gradeColumn");
    }

    @Test
    void blackboardStatesItsMaximumInTheHeading() {
        assertFilled("""
                Last Name,Username,Student ID,Total [Total Pts: up to 50 Score] |1,Rose [Total Pts: 50 Score] |2,Feedback to Learner
                A,ab1,7,,«»25»,«»ok [Locus 2689]»
                """, graded(zip("Rose_ab1_attempt_2024-01-02-03-04-05_a.fml", "50")));
    }

    @Test
    void aPlainSheetIsMatchedByNumberOrName() {
        ClassResults results = graded(zip(
                "20090001甲乙.txt", "10", "丙丁.fml", "20", "hw1-00090003.fml", "30", "j_doe.fml", "40", "5.fml", "50"));
        assertThat(warnings(assertFilled("""
                序号,学号,姓名,成绩（满分10）,备注,评语
                1,20090001,甲乙,«»1»«»,,ok [Locus 2689]»
                2,20090002,丙 丁«»,2,,ok [Locus 2689]»
                3,90003,戊,«»3»,,«»ok [Locus 2689]»
                4,20090004,"Doe, J",«»4»,,«»ok [Locus 2689]»
                5,20090005,己,,,
                """, results))).containsExactly("NO_ROW", "SCALED_TO_SHEET");
        assertFilled("No,Name,Score\n11,S B,«»45»\n12,S A,«»100»\n", MOODLE);
    }

    @Test
    void doubtfulMatchesAreReportedAndNotEntered() {
        ClassResults results =
                graded(zip("甲乙.fml", "1", "1003.fml", "2", "1003(1).fml", "3", "1004庚辛.fml", "4", "9999壬癸.fml", "5"));
        ClassResults filled =
                assertFilled("ID,Name,Grade\n1001,甲乙,\n1002,甲乙,\n1003,丙,\n1004,丁,\n1005,庚辛,\n1006,壬癸,\n", results);
        assertThat(warnings(filled))
                .containsExactly("AMBIGUOUS_ROW", "AMBIGUOUS_ROW", "AMBIGUOUS_ROW", "AMBIGUOUS_ROW", "NO_ROW");
        assertThat(outcomes(filled)).filteredOn(it -> it.endsWith("missing")).containsExactly("1006 sheet.missing");
    }

    @Test
    void ourCommentsStayText() {
        Grade grade = Grades.of(7, "=<b>,\"x\"", null);
        ClassResults results = new ClassResults(
                Points.HUNDRED,
                Map.of(),
                List.of(new ClassResults.Result(new Student("11", "11", ""), "a", List.of(), grade)),
                List.of(),
                List.of());
        assertFilled("ID,Grade,Feedback\n11,7,«»\"'=<b>,\"\"x\"\" [Locus c0d8]\"»", results);
        assertFilled("Identifier,Grade,Feedback\nParticipant 11,7,«»\"'=&lt;b>,\"\"x\"\" [Locus c0d8]\"»", results);
    }

    @Test
    void aSheetThatCannotBeFilledIsRefusedWithItsCause() {
        refused("", null, "an empty file");
        refused("ID,Grade\n", null, "a row for each student");
        refused("ID,Grade\n\"1,\n", null, "quotation mark");
        refused("ID,Name\n1,a\n", null, "gradeColumn");
        refused("ID,Grade\n1,\n", "Lab", "'Lab'");
        refused("ID,Grade,Max\n1,,ten\n", null, "'ten'");
        refused("Identifier,Grade,Scale\nParticipant 1,,Good\n", null, "scale");
        refused("I\0D\0", null, "sheetCharset");
        assertRefused(() -> Sheet.parse(zip("xl/workbook.xml", ""), Platforms.BY_SHEET, null, null), 400, "damaged");
        Sheet other = Sheet.parse("ID,Grade\n77,\n".getBytes(UTF_8), Platforms.BY_SHEET, null, null);
        assertRefused(() -> other.check(List.of(MOODLE.results().get(0).student())), 400, "same assignment");
    }

    @Test
    void aFileThatIsNoSheetIsRefusedAsWhatItIs() {
        Map<String, byte[]> files = Map.of(
                "an empty file", new byte[0],
                "an FML program", Coursework.bytes(Coursework.RIGHT),
                "a picture (GIF)", Zips.picture("\0"),
                "a file in PDF format", Coursework.bytes("%PDF-1.7\n1 0 obj\n"),
                "a file in DOCX format", zip("[Content_Types].xml", "", "word/document.xml", ""),
                "an archive (ZIP)", zip("a.fml", "100"),
                "text (JSON)", Coursework.bytes("{\"maxScore\": 10}"));
        files.forEach((what, file) -> {
            assertRefused(() -> Sheet.parse(file, Platforms.BY_SHEET, null, null), 400, "The sheet is " + what);
            assertRefused(() -> Sheet.parse(file, Platforms.BY_SHEET, null, null), 400, "a row for each student");
        });
        refused("ID,Online text\n1,\"" + Coursework.RIGHT + "\"\n", null, "no column for grades");
    }

    @Test
    @Tag("slow")
    void aSheetsSizeIsLimited() {
        String full = "ID,Grade\n" + "a,\n".repeat(20_000 - 2) + "11,«»100»\n";
        assertFilled(full, MOODLE);
        assertRefused(
                () -> Sheet.parse((full + "b,").getBytes(UTF_8), Platforms.BY_SHEET, null, null), 413, "20000 rows");
        assertRefused(() -> Sheet.parse(new byte[Sheet.MAX_BYTES + 1], Platforms.BY_SHEET, null, null), 413, "4 MiB");
    }
}
