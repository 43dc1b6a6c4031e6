package dev.locus.service.classroom;

import static dev.locus.service.classroom.Grades.graded;
import static dev.locus.service.classroom.Grades.outcomes;
import static dev.locus.service.classroom.Grades.warnings;
import static dev.locus.service.classroom.Zips.named;
import static dev.locus.service.classroom.Zips.zip;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.Coursework;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Messages;
import dev.locus.service.options.Options;
import dev.locus.service.platform.Platforms;
import dev.locus.service.report.ClassJson;
import dev.locus.service.report.ClassText;
import dev.locus.service.report.ReportsZip;
import dev.locus.service.results.ClassResults;
import dev.locus.service.results.Student;
import dev.locus.service.sheet.Adjustments;
import dev.locus.service.sheet.Sheet;
import dev.locus.service.views.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the platforms say in a sheet's rows and in their files' names, and what Locus makes of it. */
class PlatformRowsTest {
    private static final String MOODLE =
            "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Feedback comments\n";
    private static final String GROUPS = "Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed\n";
    private static final String CANVAS = "Student,ID,Section,Rose (8)\nPoints Possible,,,100\n";
    private static final String BLACKBOARD = "Username,Rose [Total Pts: 100 Score] |2\n";
    private static final String ATTEMPT = "Rose_ab_attempt_2024-01-02-03-04-05";

    private static String folder(String prefix) {
        return prefix + "_assignsubmission_file/a.fml";
    }

    private static ClassReport report(String sheet, ClassResults results) {
        Sheet parsed = sheet == null ? null : Sheet.parse(sheet.getBytes(UTF_8), Platforms.BY_SHEET, null, null);
        return ClassReport.of(
                parsed == null ? results : parsed.enrol(results), Platforms.PLAIN, parsed, Messages.ENGLISH);
    }

    private static Map<String, String> pages(ClassReport report) throws IOException {
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        ReportsZip.write(report, Messages.ENGLISH, zip);
        return Coursework.unzip(zip.toByteArray());
    }

    private static List<String> said(ClassResults results) {
        return results.warnings().stream()
                .map(warning -> Messages.ENGLISH.say(warning.message()))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {GROUPS, "ID,Name,Status,Gruppe,Bewertung,Bestwertung,Änderbar\n"})
    void everyMemberOfAGroupGetsItsGrade(String header) throws IOException {
        ClassResults results =
                graded(zip(folder("Red_1"), "10", folder("Ramp;D 2_2"), "20", folder("Default group"), "30"));
        String sheet = header + """
                Participant 1,Al,x,R&amp;D_2,«»20»,100,Yes
                Participant 2,Bo,x,Red,«»10»,100,Yes
                Participant 3,Cy,x,Red,«»10»,100,Yes
                Participant 4,Di,x,Default group,«»30»,100,Yes
                Participant 5,Ed,x,Blue,,100,Yes
                """;
        ClassResults filled = SheetTest.assertFilled(sheet, results);
        assertThat(warnings(filled)).isEmpty();
        assertThat(outcomes(filled)).containsExactly("2 10", "3 10", "1 20", "4 30", "5 sheet.missing");
        assertThat(filled.results().get(1).student())
                .extracting(Student::name, Student::group)
                .containsExactly("Cy", new Student.Group("1", "Red"));
        Map<String, String> pages = pages(report(sheet.replaceAll("«».*?»", ""), results));
        assertThat(pages)
                .containsOnlyKeys(
                        "grades.csv",
                        "index.html",
                        "Red_1_assignsubmission_file_/feedback.html",
                        "Ramp-D 2_2_assignsubmission_file_/feedback.html",
                        "Default group.html");
        assertThat(pages.get("Red_1_assignsubmission_file_/feedback.html")).contains("<h1>Red</h1>");
    }

    @Test
    void groupsThatCannotBeToldApartGetNoGrade() {
        String sheet = GROUPS + "Participant 1,Al,x,A/B,,100,Yes\nParticipant 2,Bo,x,AB,,100,Yes\n"
                + "Participant 3,Cy,x,Red,,100,Yes\n";
        ClassResults filled =
                SheetTest.assertFilled(sheet, graded(named(folder("AB_1"), folder("Red_2"), folder("Red_3"))));
        assertThat(warnings(filled)).containsExactly("AMBIGUOUS_ROW", "AMBIGUOUS_ROW", "AMBIGUOUS_ROW");
    }

    @Test
    void aColumnOfGroupsChangesNothingForWorkHandedInAlone() {
        SheetTest.assertFilled(
                GROUPS + "Participant 1,Al,x,Red,«»100»,100,Yes\nParticipant 2,Bo,x,Red,,100,Yes\n",
                graded(named(folder("Al_1"))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Draft (not submitted)                | Yes | DRAFT
            Draft (not submitted) - 2 mins late  | Yes | DRAFT
            草稿（未提交）                       | 是  | DRAFT
            Submitted for grading                | No  | LOCKED
            已提交请评分                         | 否  | LOCKED
            """)
    void moodlesDraftsAndLockedRowsAreLeft(String status, String changeable, String code) throws IOException {
        String sheet = MOODLE + "Participant 1,Al," + status + ",,100," + changeable + ",\n";
        ClassResults results = graded(named(folder("Al_1")));
        ClassResults filled = SheetTest.assertFilled(sheet, results);
        assertThat(warnings(filled)).containsExactly(code);
        assertThat(said(filled).get(0)).startsWith("Al (1), in row 2");
        assertThat(pages(report(sheet, results)).get("Al_1_assignsubmission_file_/feedback.html"))
                .contains("not entered in the gradebook");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Ann O'Neil        | Ann ONeil
            D'Arcy O'Day      | DArcy ODay
            Bob van_der Berg  | Bob van der Berg
            Cy A/B            | Cy AB
            """)
    void aNameThatMoodleChangedForAFolderIsStillTheSame(String name, String folder) {
        String sheet = MOODLE + "Participant 1," + name + ",x,«»100»,100,Yes,«»ok [Locus 2689]»\n";
        assertThat(warnings(SheetTest.assertFilled(sheet, graded(named(folder(folder + "_1"))))))
                .isEmpty();
    }

    @Test
    void anAnonymousWorksheetCanBeFilledTwiceAndNamesItsParticipants() {
        String sheet = """
                Identifier,Status,Grade,Maximum Grade,Grade can be changed
                Participant 1,Submitted for grading,%s,100,Yes
                Participant 2,No submission,,100,Yes
                """;
        ClassResults results = graded(named(folder("Participant_1")));
        for (String grade : List.of("«»100»", "100.00")) {
            ClassResults filled = SheetTest.assertFilled(sheet.formatted(grade), results);
            assertThat(warnings(filled)).isEmpty();
            assertThat(filled.results().get(1).student().name()).isEqualTo("Participant 2");
        }
    }

    @ParameterizedTest
    @CsvSource({"N/A, NOT_ASSIGNED", "n/a, NOT_ASSIGNED", "EX, EXCUSED"})
    void canvasRowsThatTakeNoGradeAreLeft(String cell, String code) {
        ClassResults filled = SheetTest.assertFilled(CANVAS + "Al,1,X," + cell + "\n", graded(named("al_1_9_a.fml")));
        assertThat(warnings(filled)).containsExactly(code);
    }

    @Test
    void anAssignmentWorthNothingIsGradedUnscaledWithAWarning() {
        ClassResults filled = SheetTest.assertFilled(
                CANVAS.replace("100", "0.00") + "Al,1,X,«»45»\nBo,2,X,«»70»\n",
                graded(zip("al_1_8_a.fml", "45", "bo_2_9_a.fml", "70")));
        assertThat(warnings(filled)).containsExactly("ZERO_MAXIMUM");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a_attempt_2_b.fml",
                "a_attempt_2024-01-02-03-04-05_b.fml",
                "a_7_assignsubmission_file_b.fml",
                "a_assignsubmission_b.fml"
            })
    void oneOddNameDoesNotChangeTheLayout(String odd) {
        Submissions submissions =
                PlainQuestion.sorter().sortArchive(named("al_1_7_" + odd, "bo_2_8_a.fml", "cy_3_9_a.fml"));
        assertThat(submissions.platform().name()).isEqualTo("canvas");
        assertThat(submissions.students()).map(Student::id).containsExactly("1", "2", "3");
    }

    @Test
    void onlyAnAnonymousPageStartsWithAnon() {
        assertThat(graded(named("LATE_anon_x1_7_a.fml", "anon_y2_8_a.fml")).results())
                .map(result -> result.student().page())
                .containsExactly("anon_x1_7_feedback.html", "anon_y2_8_feedback.html");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Needs Grading         |
            Needs Marking         |
            In Progress           |
            Needs Grading(100.00) |
            Needs Grading(60.00)  | GRADE_REPLACED
            """)
    void blackboardsWordsForNoGradeAreNoGrade(String cell, String code) {
        ClassResults filled =
                SheetTest.assertFilled(BLACKBOARD + "ab,«" + cell + "»100»\n", graded(named(ATTEMPT + "_a.fml")));
        assertThat(warnings(filled))
                .containsExactlyElementsOf(Stream.ofNullable(code).toList());
    }

    private static String receipt(String typed) {
        return "Name: A B (ab)\r\nAssignment: Rose\r\n\r\nSubmission Field:\r\n" + typed
                + "\r\n\r\nComments:\r\nrot is 99;\r\n\r\nFiles:\r\nNo files were attached to this submission.\r\n";
    }

    @Test
    void whatWasTypedIntoBlackboardIsWork() {
        assertThat(outcomes(graded(zip(ATTEMPT + ".txt", receipt("rot is 70;")))))
                .containsExactly("ab 70");
        assertThat(outcomes(graded(zip(ATTEMPT + ".txt", receipt("Here it is."), ATTEMPT + "_a.fml", "40"))))
                .containsExactly("ab 40");
        ClassResults nothing = graded(zip(
                ATTEMPT + ".txt",
                receipt("There is no student submission text data for this assignment."),
                ATTEMPT + "_a.fml",
                "40"));
        assertThat(nothing.skipped()).map(it -> it.reason().key()).containsExactly("entry.receipt");
    }

    @Test
    void aTypedAttemptIsToldApartFromAnEarlierOne() {
        byte[] zip = zip(ATTEMPT + "_a.fml", "90", ATTEMPT.replace("-02-", "-03-") + ".txt", receipt("rot is 70;"));
        Options latest = Coursework.options();
        latest.put("attempt", "latest");
        assertThat(outcomes(graded(zip))).containsExactly("ab 90");
        assertThat(outcomes(PlainQuestion.grader(Grades::stated, 2, latest)
                        .grade(
                                PlainQuestion.sorter(latest).sortArchive(zip),
                                null,
                                Adjustments.NONE,
                                (done, all, result) -> {})))
                .containsExactly("ab 70");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "20260001.0",
                "20260001,00",
                "=\"20260001\"",
                "'20260001",
                "20,260,001",
                "20 260 001",
                "2.0260001E+07",
                "020260001"
            })
    void aNumberMatchesHoweverASpreadsheetWroteIt(String id) {
        for (String file : List.of("20260001.fml", "Al 20260001.fml")) {
            ClassResults filled = SheetTest.assertFilled(
                    "ID;Name;Grade\n" + id + ";Al;«»100»\n20260002.0;Bo;\n", graded(named(file)));
            assertThat(warnings(filled)).isEmpty();
            assertThat(outcomes(filled)).endsWith("20260002 sheet.missing");
        }
    }

    @Test
    void aNumberThatWasRoundedMatchesNobody() {
        assertThat(warnings(SheetTest.assertFilled("ID,Grade\n2.026E+07,\n", graded(named("20260000.fml")))))
                .containsExactly("NO_ROW");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Submitted for grading - 2 days 3 hours late - Graded | Handed in 2 days 3 hours late.
            已提交请评分 - 迟2 天                                | Handed in 2 天 late.
            已经提交等待评分 - 5 分钟之后                        | Handed in 5 分钟 late.
            Submitted for grading - Graded                       |
            """)
    void moodleSaysHowLateTheWorkWas(String status, String late) {
        Message said = report(MOODLE + "Participant 1,Al," + status + ",,100,Yes,\n", graded(named(folder("Al_1"))))
                .results()
                .results()
                .get(0)
                .student()
                .late();
        assertThat(said == null ? null : Messages.ENGLISH.say(said)).isEqualTo(late);
    }

    @Test
    void latenessIsInEveryOutputAndCostsNothing() throws IOException {
        ClassReport report = report(null, graded(named("al_LATE_1_8_a.fml", "bo_2_9_late_a.fml")));
        String late = "Handed in late.";
        assertThat(outcomes(report.results())).containsExactly("1 100", "2 100");
        assertThat(ClassText.of(report.results(), List.of(), Messages.ENGLISH))
                .contains("1: ok " + late + "\n", "2: ok\n");
        assertThat(new String(Json.bytes(ClassJson.of(report, false, Messages.ENGLISH)), UTF_8))
                .containsOnlyOnce("\"late\"")
                .contains("\"name\":\"al\",\"late\":\"" + late);
        Map<String, String> pages = pages(report);
        assertThat(pages.get("grades.csv")).contains(",ok,," + late + ",100\r\n", ",ok,,,100\r\n");
        assertThat(pages.get("index.html")).containsOnlyOnce(late);
        assertThat(pages.get("al_1_8_feedback.html")).contains(late);
        assertThat(pages.get("bo_2_9_feedback.html")).doesNotContain(late);
    }

    @Test
    void aStudentsPageShowsTheNumberThatTheSheetDoes() throws IOException {
        Map<String, String> pages =
                pages(report("ID,Grade (15)\n1011,\n", graded(zip("1011.fml", "45.55", "x.fml", "20"))));
        assertThat(pages.get("grades.csv")).contains("1011,6.83");
        assertThat(pages.get("1011.html"))
                .contains("<b>6.83</b> <span class=\"soft\">out of 15<", "45.55 out of 100, which is 6.83 out of 15");
        assertThat(pages.get("x.html")).contains("<b>20</b> <span class=\"soft\">out of 100<");
    }
}
