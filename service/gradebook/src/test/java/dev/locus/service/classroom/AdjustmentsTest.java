package dev.locus.service.classroom;

import static dev.locus.service.classroom.Grades.assertRefused;
import static dev.locus.service.classroom.Grades.graded;
import static dev.locus.service.classroom.Grades.outcomes;
import static dev.locus.service.classroom.Grades.warnings;
import static dev.locus.service.classroom.Zips.zip;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.locus.service.Coursework;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Points;
import dev.locus.service.messages.Messages;
import dev.locus.service.report.ClassJson;
import dev.locus.service.report.ReportsZip;
import dev.locus.service.results.ClassResults;
import dev.locus.service.sheet.Adjustments;
import dev.locus.service.views.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AdjustmentsTest {
    private static final String HEADER = "student,score,comment\n";
    private static final byte[] CLASS = zip(
            "Ann Lee_11_assignsubmission_file/a.fml", "40",
            "Bo Wu_12_assignsubmission_file/a.txt", "See me.",
            "Bo Wu_13_assignsubmission_file/a.fml", "100");

    private static Adjustments parse(String csv) {
        return Adjustments.parse(csv.getBytes(UTF_8), UTF_8);
    }

    private static ClassReport report(byte[] zip, String sheet, String adjustments) {
        return PlainQuestion.grader(Grades::stated, 2, Coursework.options())
                .report(
                        PlainQuestion.sorter().sortArchive(zip),
                        sheet == null ? null : ClassGrader.sheet(sheet.getBytes(UTF_8), Coursework.options()),
                        parse(adjustments),
                        (done, all, result) -> {},
                        Messages.ENGLISH);
    }

    private static ClassResults adjusted(String csv) {
        return report(CLASS, null, csv).results();
    }

    private static Map<String, String> pages(ClassReport report) throws IOException {
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        ReportsZip.write(report, Messages.ENGLISH, zip);
        return Coursework.unzip(zip.toByteArray());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                HEADER + "11,72.5,Good\n",
                "\uFEFFStudent;Score;Comment\r\n\r\n11;72,5;Good\r\n;;\r\n",
                "My changes\n\nCOMMENT\tSTUDENT\tSCORE\nGood\t 11.0 \t72.50\n\t13\t\n",
                "学号,分数,评语\n\"=\"\"11\"\"\",７２．５,Good",
                HEADER + "ann lee,72.5,Good\n11,72.5,Good\n"
            })
    void aFileIsReadAsPeopleSaveIt(String csv) {
        ClassResults results = adjusted(csv);
        assertThat(outcomes(results)).containsExactly("11 72.5", "12 summary.no.attempt", "13 100");
        assertThat(Messages.ENGLISH.say(results.results().get(0).grade().summary()))
                .isEqualTo("Good");
        assertThat(warnings(results)).isEmpty();
    }

    @Test
    void theScoreWinsEverywhereAndTheAutomaticOneIsKept() throws IOException {
        String comment = "=Well <b>done</b>" + ", really".repeat(40);
        ClassReport report = report(
                CLASS,
                "ID,Name,Grade / 10,Comments\n11,Ann,,\n12,Bo,,Seen\n13,Bo,,\n14,Cy,,\n",
                HEADER + "11,0,\n12,100,\"'" + comment + "\"\n13,,Neat\n14,55,\n");
        assertThat(new String(report.sheet().csv(), UTF_8).lines().skip(1))
                .containsExactly(
                        "11,Ann,0,The instructor set this score.",
                        "12,Bo,10,\"'" + comment + "\"",
                        "13,Bo,10,Neat",
                        "14,Cy,5.5,The instructor set this score.");
        assertThat(warnings(report.results())).contains("COMMENT_REPLACED");
        JsonNode json = new ObjectMapper().readTree(Json.bytes(ClassJson.of(report, false, Messages.ENGLISH)));
        assertThat(json.get("results"))
                .map(result -> result.get("verdict").textValue() + " " + result.get("score") + " "
                        + result.get("automaticScore"))
                .containsExactly("wrong_drawing 0 40", "accepted 100 null", "accepted 100 100", "partial 55 null");
        assertThat(json.at("/results/1/adjustment/comment").textValue()).isEqualTo(comment);
        assertThat(json.at("/summary/mean").doubleValue()).isEqualTo(63.75);
        assertThat(pages(report).get(report.results().results().get(1).student().page()))
                .contains("Well &lt;b&gt;done")
                .doesNotContain("a person");
        for (ClassResults.Result result : report.results().results()) {
            assertThat(Points.sum(result.grade().checks().stream().map(Grade.Check::maxScore)))
                    .isEqualByComparingTo("100");
        }
    }

    @Test
    void aRowThatFitsNobodyOrSeveralIsReported() {
        ClassResults results = adjusted(HEADER + "99,1,\nBo Wu,1,\n,1,\n");
        assertThat(outcomes(results)).isEqualTo(outcomes(graded(CLASS)));
        assertThat(warnings(results)).hasSize(3).containsOnly("ADJUSTMENT_UNUSED");
    }

    @Test
    void aFileWithNoSoundRowIsRefusedByItsRow() {
        Map.of(
                        HEADER + "13,8/10,",
                        "Row 2 of the adjustments has the score '8/10'",
                        HEADER + "11,-1,",
                        "'-1'",
                        HEADER + "11,101,",
                        "the most is 100",
                        HEADER + "11,7,Good, but late",
                        "more cells",
                        HEADER + "11,7," + "a".repeat(2_001),
                        "2000 characters",
                        "11,7,Good\n12,8,Fine",
                        "need a header",
                        "",
                        "an empty file",
                        Coursework.RIGHT,
                        "an FML program")
                .forEach((csv, words) -> assertRefused(() -> adjusted(csv), 400, words));
    }

    @Test
    void aGroupIsAdjustedByItsNameAndAMembersOwnScoreStaysPrivate() throws IOException {
        byte[] group = zip("Red_7_assignsubmission_file/a.fml", "40");
        String sheet = """
                Identifier,Full name,Status,Group,Grade,Maximum Grade,Feedback comments
                Participant 1,Ann,Submitted for grading,Red,,100,
                Participant 2,Bo,Submitted for grading,Red,,100,
                """;
        String page = graded(group).results().get(0).student().page();
        ClassReport together = report(group, sheet, HEADER + "Red,77,Teamwork\n");
        assertThat(outcomes(together.results())).containsExactly("1 77", "2 77");
        assertThat(pages(together).get(page)).contains("Teamwork");
        ClassReport apart = report(group, sheet, HEADER + "1,5,Absent\nRed,77,Teamwork\n");
        assertThat(outcomes(apart.results())).containsExactly("1 5", "2 77");
        assertThat(pages(apart).get(page)).contains("see the gradebook").doesNotContain("Absent");
    }

    @ParameterizedTest
    @ValueSource(strings = {"11,8/10,", "11,-1,", "11,101,", "11,7,Good, but late", "11,7,\nAnn Lee,8,", "99,7,"})
    void oneBadRowNeverBlocksTheOthers(String bad) {
        ClassResults results = adjusted(HEADER + "12,55,\n" + bad + "\n13,66,");
        assertThat(outcomes(results)).containsExactly("11 40", "12 55", "13 66");
        assertThat(warnings(results)).containsExactly("ADJUSTMENT_UNUSED");
        assertThat(Messages.ENGLISH.say(results.warnings().get(0).message())).containsPattern("Rows? 3 ");
    }

    @Test
    void aRowFollowsThePointsAndTheScoreThatItReplaced() {
        ClassResults results =
                adjusted("student,score,maxScore,replacedScore,author\n11,3,10,9,Kim\n12,5,10,none,\n13,6,10,4,");
        assertThat(outcomes(results)).containsExactly("11 30", "12 50", "13 100");
        assertThat(warnings(results)).containsExactly("ADJUSTMENT_OUTDATED");
        assertThat(results.results()
                        .get(0)
                        .adjustmentOf("")
                        .orElseThrow()
                        .origin()
                        .author())
                .isEqualTo("Kim");
    }

    @Test
    void aGroupsNumberIsNeverTakenForAParticipants() {
        byte[] groups = zip("Red_2_assignsubmission_file/a.fml", "40", "Blue_3_assignsubmission_file/a.fml", "50");
        String sheet = """
                Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Feedback comments
                Participant 1,Ann,ann@example.edu,Submitted for grading,Red,,100,
                Participant 2,Bo,bo@example.edu,Submitted for grading,Blue,,100,
                """;
        assertThat(outcomes(report(groups, null, HEADER + "2,77,").results())).containsExactly("2 77", "3 50");
        ClassResults unsure = report(groups, sheet, HEADER + "2,77,\n3,88,").results();
        assertThat(outcomes(unsure)).containsExactly("1 40", "2 88");
        assertThat(warnings(unsure)).containsExactly("ADJUSTMENT_UNUSED");
        assertThat(outcomes(report(groups, sheet, "student,name,score\n2,Red,77\n2,Bo,5")
                        .results()))
                .containsExactly("1 77", "2 5");
        assertThat(outcomes(
                        report(groups, null, "student,name,score\n2,Bo,5\n3,,6").results()))
                .containsExactly("2 40", "3 6");
        assertThat(outcomes(report(groups, sheet, HEADER + "BO@example.edu,5,").results()))
                .containsExactly("1 40", "2 5");
        ClassResults withoutGroups = report(
                        groups,
                        sheet.replaceAll("Group,|Red,|Blue,", "") + "Participant 3,Blue,c@example.edu,,,100,",
                        HEADER)
                .results();
        assertThat(outcomes(withoutGroups)).contains("2 sheet.missing");
        assertThat(warnings(withoutGroups)).contains("NO_ROW");
    }
}
