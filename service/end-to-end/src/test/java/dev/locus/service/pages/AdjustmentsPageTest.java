package dev.locus.service.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.locus.service.messages.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** The instructor has the last word: in the student's dialog, and from there in every download. */
@Tag("slow")
class AdjustmentsPageTest extends GradingPage {
    private static final Map<String, String> CLASS = Map.of(
            "ann/figure.fml", CIRCLE,
            "ann/notes.md", "I used <b>sine</b> and cosine.",
            "bob/essay.pdf", PDF,
            "cy/figure.fml", HALF_CIRCLE,
            "dee/essay.pdf", PDF);
    private static final String SHEET = "Name,Grade,Comment\nann,,\nbob,,\ncy,,\ndee,,\neve,,\n";

    @Test
    void thoseWhoNeedAPersonComeFirstAndTheirCommentSaysThatOneWillLook() throws IOException {
        choose("sheet", write("sheet.csv", "Name,Grade,Comment\nann,5,\nbob,,\ncy,,\ndee,,\n"));
        gradeClass("class.zip", CLASS);
        assertThat(texts("#warnings li"))
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("bob").contains("PDF"),
                        second -> assertThat(second).startsWith("dee"),
                        third -> assertThat(third).contains("ann", "5", "100"));
        assertThat(sheet()).containsPattern("bob,,.*will look");
        Map<String, String> reports = reports();
        assertThat(reports.get("bob.html")).contains("will look");
        assertThat(reports.get("index.html")).containsSubsequence("<li>bob needs a person", "<li>dee", "<li>ann");
    }

    @Test
    void theDialogShowsAStudentsFilesAsTextAndSavesTheOthers() throws IOException {
        Map<String, String> work = new HashMap<>(CLASS);
        work.put("ann/onlinetext.html", "<!DOCTYPE html><html><body></body></html>");
        gradeClass("class.zip", work);
        openStudent("ann");
        assertThat(texts(".student-file h3"))
                .startsWith("figure.fml")
                .containsExactlyInAnyOrder("figure.fml", "notes.md", "onlinetext.html");
        assertThat(texts(".student-file p")).containsExactly("The file is empty.");
        assertThat(texts(".listing li")).containsExactly(CIRCLE, CLASS.get("ann/notes.md"));
        assertThat(texts(".listing .cm-keyword")).contains("origin", "draw");
        press(Keys.ESCAPE);

        openStudent("bob");
        assertThat(download(".student-file button", "essay.pdf"))
                .asString(UTF_8)
                .isEqualTo(PDF);
    }

    @Test
    void anInstructorStepsThroughThoseWhoNeedAPersonAndBothDownloadsHaveTheResult() throws IOException {
        choose("sheet", write("sheet.csv", SHEET));
        gradeClass("class.zip", CLASS);
        find("#waiting button").click();
        find("#adjusted-comment").sendKeys("Good, but \"late\"", Keys.ARROW_LEFT);
        find("#adjusted-score").sendKeys("72,5", Keys.ENTER);
        assertThat(find("#student-name").getText()).isEqualTo("dee");
        press("0", Keys.ENTER);
        await("nobody to be waiting", () -> all("#waiting").isEmpty());
        adjust("eve", "100", "");
        assertThat(find("#scored").getText()).isEqualTo("5");
        // The files on the disk may be gone by now.
        Files.delete(folder.resolve("class.zip"));
        Files.delete(folder.resolve("sheet.csv"));

        assertThat(sheet()).contains("bob,72.5,\"Good, but \"\"late\"\"", "dee,0,", "eve,100,");
        assertThat(reports().get("bob.html")).contains("72.5", "Good, but").doesNotContain("will look");
        assertThat(script("return gradings")).isEqualTo("2");
        assertThat(warnsOnLeaving()).isFalse();

        adjust("cy", "1", "");
        awaitText("#download-again", "Download again");
        assertThat(warnsOnLeaving()).isTrue();
        assertThat(sheet()).contains("cy,1,");
    }

    @Test
    void thePageAndTheServerAgreeOnAdjustedVerdictsAndOnTheFiguresOfTheClass() throws IOException {
        gradeClass("class.zip", CLASS);
        Map.of("ann", "19.99", "bob", "20", "cy", "99.99", "dee", "100")
                .forEach((student, score) -> adjust(student, score, ""));
        find("#search").sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.DELETE);
        download("#download-sheet", "grades.csv");

        JsonNode reply = new ObjectMapper().readTree(script("return reply.text()"));
        List<String> verdicts = new ArrayList<>();
        reply.path("results")
                .valueStream()
                .sorted(Comparator.comparing(result -> result.path("student").asText()))
                .forEach(result -> verdicts.add(Messages.ENGLISH.say(
                        "report.verdict." + result.path("verdict").asText().toUpperCase(Locale.ROOT))));
        assertThat(texts("#rows .pill")).isEqualTo(verdicts).contains("Mostly wrong", "Partly right", "Accepted");
        for (String figure : List.of("mean", "median")) {
            assertThat(Double.valueOf(find("#" + figure).getText()))
                    .isEqualTo(reply.at("/summary/" + figure).asDouble());
        }
        assertThat(script("return [...document.querySelectorAll('.histogram b')].map((b) => b.textContent).join()"))
                .isEqualTo(reply.at("/summary/histogram").toString().replaceAll("[\\[\\]]", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"150", "-1", "1.234", "ten", "."})
    void aScoreThatCannotBeGivenIsNeitherKeptNorLeftBehindUnnoticed(String typed) throws IOException {
        gradeClass("class.zip", CLASS);
        openStudent("bob");
        find("#adjusted-score").sendKeys(typed, Keys.ENTER);
        find("#close-student").click();
        awaitText("#adjustment-problem", "from 0 to 100");
        assertThat(find("#student-name").getText()).isEqualTo("bob");
        assertThat(find("#student .headline").getText()).contains("No score");
    }

    @Test
    void adjustmentsOutliveAReloadButAreOnlyOfferedToOtherFiles() throws IOException {
        gradeClass("class.zip", CLASS);
        adjust("bob", "80", "");
        browser.navigate().refresh();
        awaitText("#adjustments-reminder", "class.zip (1)");
        choose("reference", folder.resolve("circle.fml"));
        choose("submissions", folder.resolve("class.zip"));
        grade();
        awaitScore("bob", "80");

        choose("reference", write("half.fml", HALF_CIRCLE));
        grade();
        awaitScore("bob", "–");
        find("#decline-offer").click();
        assertThat(download("#download-sheet", "grades.csv")).asString(UTF_8).doesNotContain(",80,");

        choose("reference", folder.resolve("circle.fml"));
        choose("rubric", write("rubric.json", "{\"maxScore\": 10}"));
        grade();
        awaitText("#adjustments-offer", "out of 100 will be scaled to 10");
        find("#use-offer").click();
        awaitScore("bob", "8");

        browser.navigate().refresh();
        find("#forget-adjustments").click();
        answer("yes");
        assertThat(find("#adjustments-reminder").isDisplayed()).isFalse();
    }

    @Test
    void anotherAssignmentWithTheSameFileNamesAndStudentsStartsWithNone() throws IOException {
        gradeClass("submissions.zip", CLASS);
        adjust("bob", "80", "");
        browser.navigate().refresh();
        choose("reference", write("circle.fml", HALF_CIRCLE));
        choose("submissions", zip("submissions.zip", Map.of("bob/figure.fml", HALF_CIRCLE)));
        grade();
        awaitScore("bob", "100");
        assertThat(find("#adjustments-offer").isDisplayed()).isFalse();
    }

    @Test
    void thoseOfTheSampleAreNeverOfferedToARealClass() throws IOException {
        gradeTheSample();
        adjust("S01", "3", "");
        choose("reference", Path.of("../docs/sample-class/reference.fml").toRealPath());
        choose("submissions", zip("sample-class.zip", Map.of("S01_101_assignsubmission_file/figure.fml", "rot is 1;")));
        grade();
        awaitScore("S01", "0");
        assertThat(find("#adjustments-offer").isDisplayed()).isFalse();
    }

    @Test
    void savedAdjustmentsHoldNoFormulaAndLoadAsTheyWere() throws IOException {
        String comment = "=1+1, \"好\"\nand more";
        gradeClass("class.zip", CLASS);
        adjust("bob", "7.5", comment);
        byte[] saved = download("#save-adjustments", "class-adjustments.csv");
        assertThat(saved).asString(UTF_8).contains("\"bob\",7.5,\"'=1+1");
        find("#remove-adjustments").click();
        answer("yes");
        awaitScore("bob", "–");

        choose("adjustments", Files.write(folder.resolve("saved.csv"), saved));
        awaitText("#results-status", "saved.csv: 1");
        openStudent("bob");
        assertThat(valueOf("#adjusted-score")).isEqualTo("7.5");
        assertThat(valueOf("#adjusted-comment")).isEqualTo(comment);
    }

    @Test
    void loadingAsksBeforeItReplacesAndNamesRowsThatFitNobody() throws IOException {
        expectConsoleError("status of 4");
        gradeClass("class.zip", CLASS);
        adjust("bob", "10", "");
        adjust("cy", "20", "");
        choose("adjustments", write("excel.csv", "\uFEFFStudent;Score;Comment\r\n\r\nbob;55,5;\r\nzed;1;\r\n"));
        answer("yes");
        awaitText("#results-status .findings", "zed");
        awaitScore("bob", "55.5");
        awaitScore("cy", "20");

        choose("adjustments", write("bad.csv", "student,score,comment\nbob,many,\n"));
        awaitText("#results-status .error", "many");
        awaitScore("bob", "55.5");
    }

    @Test
    void aWholeGroupCanBeGivenOneMembersAdjustment() throws IOException {
        choose("sheet", write("sheet.csv", """
                Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed,Feedback comments
                Participant 1,Ann,Submitted for grading,Red,,100.00,Yes,
                Participant 2,Bob,Submitted for grading,Red,,100.00,Yes,
                Participant 3,Cy,Submitted for grading,Blue,,100.00,Yes,
                """));
        gradeClass(
                "class.zip",
                Map.of("Red_7_assignsubmission_file/essay.pdf", PDF, "Blue_8_assignsubmission_file/essay.pdf", PDF));
        openStudent("Ann");
        find("#adjusted-score").sendKeys("60");
        find("#adjust-group").click();
        press(Keys.ESCAPE);
        awaitText("#rows", "Adjusted");
        awaitScore("Bob", "60");
        awaitScore("Cy", "–");
    }

    @Test
    void aBrowserThatStoresNothingSaysSoAndStillAdjusts() throws IOException {
        browser.executeScript("Storage.prototype.setItem = () => { throw new Error('Full'); }");
        gradeClass("class.zip", CLASS);
        adjust("bob", "80", "");
        adjust("dee", "70", "");
        grade();
        awaitText("#adjustments-not-kept", "a reload would lose them");
        assertThat(download("#download-sheet", "grades.csv")).asString(UTF_8).contains(",80,", ",70,");
    }

    @Test
    void anAdjustmentStaysWithItsGroupWhenTheSheetComesAndGoes() throws IOException {
        gradeClass(
                "class.zip",
                Map.of("Red_7_assignsubmission_file/essay.pdf", PDF, "Blue_8_assignsubmission_file/essay.pdf", PDF));
        adjust("Red", "60", "");
        // Each group's number is that of a participant in the other.
        choose("sheet", write("sheet.csv", """
                Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed,Feedback comments
                Participant 8,Ann,Submitted for grading,Red,,10.00,Yes,
                Participant 2,Bob,Submitted for grading,Red,,10.00,Yes,
                Participant 7,Cy,Submitted for grading,Blue,,10.00,Yes,
                """));
        grade();
        awaitScore("Ann", "60");
        awaitScore("Bob", "60");
        awaitScore("Cy", "–");
        assertThat(sheet()).contains("Ann,Submitted for grading,Red,6", "Cy,Submitted for grading,Blue,,");

        adjust("Cy", "30", "");
        find("#sheet-slot button").click();
        grade();
        awaitScore("Red", "60");
        awaitScore("Blue", "–");
        awaitText("#strays", "Cy");
    }

    @Test
    void theFilledSheetIsNotTakenForAdjustments() throws IOException {
        choose("sheet", write("sheet.csv", SHEET));
        gradeClass("class.zip", CLASS);
        choose("adjustments", write("renamed.csv", sheet()));
        awaitText("#results-status .error", "renamed.csv is a grade sheet");
        assertThat(all("#rows .adjusted")).isEmpty();
    }

    private static void adjust(String student, String score, String comment) {
        openStudent(student);
        find("#adjusted-score").sendKeys(score);
        find("#adjusted-comment").sendKeys(comment, Keys.ESCAPE);
        awaitText("#rows", "Adjusted");
    }

    private String sheet() throws IOException {
        return new String(download("#download-sheet", "sheet-filled.csv"), UTF_8);
    }
}
