package dev.locus.service.cli;

import static dev.locus.service.Coursework.BROKEN;
import static dev.locus.service.Coursework.HALF;
import static dev.locus.service.Coursework.REFERENCE;
import static dev.locus.service.Coursework.RIGHT;
import static dev.locus.service.Coursework.bytes;
import static dev.locus.service.Coursework.unzip;
import static dev.locus.service.Coursework.zip;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.locus.service.Coursework;
import dev.locus.service.Workbooks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradeCommandTest {
    @TempDir
    Path folder;

    private Path reference;
    private Path work;

    @BeforeEach
    void setTheAssignment() throws IOException {
        reference = Files.writeString(folder.resolve("reference.fml"), REFERENCE);
        work = Files.createDirectory(folder.resolve("work"));
    }

    @Test
    void aLowGradeIsDoneAndABadReferenceIsNot() throws IOException {
        Ran ran = Ran.locus(BROKEN, "grade", reference, "-");
        assertThat(ran.status()).isZero();
        assertThat(ran.out()).startsWith("0 / 100  Does not compile").contains("1 | " + BROKEN);
        assertThat(Ran.locus(BROKEN, "grade", "-", reference).status()).isEqualTo(1);
        assertThat(Ran.locus("", "grade", reference, folder.resolve("absent")).status())
                .isEqualTo(2);
        assertThat(Ran.locus("", "grade", reference, work, "-o", reference).status())
                .isEqualTo(2);
        assertThat(Files.readString(reference)).isEqualTo(REFERENCE);
    }

    @Test
    void anAutograderGetsTheBestOfAFolder() throws IOException {
        Files.writeString(work.resolve("a.fml"), BROKEN);
        Files.writeString(work.resolve("b.fml"), HALF);
        JsonNode gradescope = results("gradescope");
        assertThat(gradescope.get("score").doubleValue()).isBetween(45.0, 55.0);
        assertThat(gradescope.get("output_format").textValue()).isEqualTo("text");
        assertThat(gradescope.at("/tests/0/status").textValue()).isEqualTo("failed");
        JsonNode prairieLearn = results("prairielearn");
        assertThat(prairieLearn.get("score").doubleValue()).isBetween(0.45, 0.55);
        assertThat(prairieLearn.at("/images/0/url").textValue()).startsWith("data:image/png;base64,");
    }

    @Test
    void anEmptyFolderIsAZeroThatSaysWhy() throws IOException {
        Files.writeString(work.resolve(".gitkeep"), "");
        assertThat(results("gradescope").get("score").numberValue()).isEqualTo(0);
        assertThat(results("gradescope").get("output").textValue()).contains("Nothing was handed in");
        assertThat(results("prairielearn").get("score").numberValue()).isEqualTo(0);
    }

    @Test
    void anAutograderWritesResultsEvenWhenItFails() throws IOException {
        Path cut = Files.writeString(folder.resolve("cut.zip"), "PK\3\4 and no more");
        Path wrong = Files.writeString(folder.resolve("wrong.fml"), "rot is secret;");
        for (List<Path> files :
                List.of(List.of(reference, cut), List.of(reference, folder.resolve("absent")), List.of(wrong, work))) {
            Ran ran = Ran.locus("", "grade", files.get(0), files.get(1), "--format", "gradescope");
            JsonNode results = new ObjectMapper().readTree(ran.out());
            assertThat(ran.status()).isNotZero();
            assertThat(results.has("score")).isFalse();
            assertThat(results.get("output").textValue()).isNotBlank().doesNotContain("secret");
        }
    }

    @Test
    void anAdjustmentWinsInAnAutograder() throws IOException {
        Path adjustments = Files.writeString(folder.resolve("mine.csv"), "student,score\nwork,60\n");
        Ran ran = Ran.locus("", "grade", reference, work, "--format", "prairielearn", "--adjustments", adjustments);
        assertThat(new ObjectMapper().readTree(ran.out()).get("score").doubleValue())
                .isEqualTo(0.6);
    }

    @Test
    void unscoredWorkIsNotAZero() throws IOException {
        Files.writeString(work.resolve("a.docx"), "words");
        assertThat(results("gradescope").has("score")).isFalse();
        assertThat(results("prairielearn").get("gradable").booleanValue()).isFalse();
        assertThat(results("prairielearn").get("format_errors")).hasSize(1);
    }

    @Test
    void aClassFillsItsSheetAndOnlyATerminalSeesProgress() throws IOException {
        Path zip = Files.write(
                folder.resolve("class.zip"), zip(Map.of("2001.fml", bytes(RIGHT), "2002.fml", bytes(BROKEN))));
        Path sheet = Files.writeString(folder.resolve("sheet.csv"), "ID;Mark\n2001;\n2002;\n");
        Path reports = folder.resolve("reports.zip");
        Ran ran = Ran.locus(
                "", "grade", reference, zip, "--sheet", sheet, "--grade-column", "Mark", "--reports", reports);
        assertThat(ran.out()).contains("2001;100", "2002;0");
        assertThat(ran.err()).isEmpty();
        assertThat(unzip(Files.readAllBytes(reports))).hasSize(4).containsEntry("grades.csv", ran.out());
        assertThat(Ran.onATerminal("grade", reference, zip).err())
                .contains("] 2/2")
                .endsWith("\r");
        assertThat(Ran.locus("", "grade", reference, zip, "--format", "json", "--files")
                        .out())
                .contains("data:application/zip");
    }

    @Test
    void aWorkbookIsWrittenAsOneUnlessCsvIsAskedFor() throws IOException {
        Files.writeString(work.resolve("20260000001.fml"), RIGHT);
        Path xlsx = folder.resolve("out.xlsx");
        Path csv = folder.resolve("out.csv");
        for (Path output : List.of(xlsx, csv)) {
            Ran.locus("", "grade", reference, work, "--sheet", Workbooks.LIBREOFFICE, "-o", output);
        }
        assertThat(unzip(Files.readAllBytes(xlsx)).get(Workbooks.LAB)).contains("The drawing is right.");
        assertThat(Files.readString(csv)).contains("20260000001,Ann,10,The drawing is right.");
        assertThat(Ran.locus("", "grade", reference, work, "--sheet", csv, "--format", "xlsx")
                        .err())
                .contains("only if the sheet is one");
        assertThat(Ran.locus("", "grade", reference, work, "--format", "xlsx").status())
                .isNotZero();
    }

    private JsonNode results(String format) throws IOException {
        return new ObjectMapper()
                .readTree(Ran.locus("", "grade", reference, work, "--format", format)
                        .out());
    }

    @Test
    void inAnAutograderAPictureDoesNotStandInForAWrongProgram(@TempDir Path scratch) throws IOException {
        Path target = Files.writeString(scratch.resolve("target.fml"), Coursework.REFERENCE);
        Path student = Files.createDirectories(scratch.resolve("class/student"));
        Files.writeString(student.resolve("mine.fml"), Coursework.BROKEN);
        Ran.locus("", "render", target, "-o", student.resolve("handout.png"));
        assertThat(Ran.locus("", "grade", target, student, "--format", "gradescope")
                        .out())
                .startsWith("{\"score\":0,");
    }

    @Test
    void pointsAreExactDecimals(@TempDir Path scratch) throws IOException {
        Path target = Files.writeString(scratch.resolve("target.fml"), Coursework.REFERENCE);
        String rubric = "{\"maxScore\": 5, \"rules\": [{\"token\": \"FOR\", \"points\": 3.3}]}";
        assertThat(Ran.locus(rubric, "grade", target, target, "--rubric", "-", "--format", "gradescope")
                        .out())
                .startsWith("{\"score\":5,")
                .contains("\"score\":1.7,\"max_score\":1.7,\"status\":\"passed\"");
    }
}
