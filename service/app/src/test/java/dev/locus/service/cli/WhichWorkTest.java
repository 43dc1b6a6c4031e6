package dev.locus.service.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.locus.service.Coursework;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing that was handed in becomes "Nothing was handed in". */
class WhichWorkTest {
    private static final String LINE = "for T from 0 to 200 step 0.5 draw (T, 100);\n";
    private static final String TWICE = "def twice(x) = 2 * x;\n";
    private static final String SQUARE = "def square(x) = x * x;\n";
    private static final byte[] PDF = Coursework.bytes("%PDF-1.7\n\0");
    private static final byte[] RAR = Coursework.bytes("Rar!\032\007\0 and so on");

    @TempDir
    Path dir;

    private JsonNode graded(Map<String, Object> files, String... options) throws IOException {
        Path hw = Files.createDirectories(dir.resolve("hw"));
        Files.writeString(hw.resolve("all.fml"), TWICE + SQUARE);
        Files.writeString(hw.resolve("line.fml"), LINE);
        Files.writeString(hw.resolve("assignment.yaml"), """
                version: 1
                questions:
                  - {name: line, points: 10, reference: line.fml}
                  - {name: doubling, formerly: q2, points: 10, reference: all.fml, tests: [{value: twice(2)}, {value: twice(5)}]}
                  - {name: squaring, points: 10, reference: all.fml, tests: [{value: square(3)}]}
                """);
        Map<String, byte[]> zip = new TreeMap<>();
        files.forEach((name, content) -> zip.put(
                name.startsWith("hw_") ? name : "Ada_11_assignsubmission_file/" + name,
                content instanceof String text ? Coursework.bytes(text) : (byte[]) content));
        Object[] command = {"grade", hw, Files.write(dir.resolve("class.zip"), Coursework.zip(zip)), "--format", "json"
        };
        return new ObjectMapper()
                .readTree(Ran.locus("", ArrayUtils.addAll(command, (Object[]) options))
                        .out());
    }

    /** Each question's score, or a dash if it is unanswered. */
    private String scores(Map<String, Object> files, String... options) throws IOException {
        return graded(files, options)
                .at("/results/0/questions")
                .valueStream()
                .map(question -> question.get("file").isNull()
                        ? "-"
                        : question.get("score").asText())
                .collect(Collectors.joining(" "));
    }

    private static byte[] jpegOfAnEllipse() throws IOException {
        BufferedImage picture = new BufferedImage(320, 240, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 320 * 240; i++) {
            boolean isInk = Math.abs(Math.hypot((i % 320 - 120) / 100.0, (i / 320 - 120) / 60.0) - 1) < 0.012;
            picture.setRGB(i % 320, i / 320, isInk ? 0 : 0xFFFFFF);
        }
        ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
        ImageIO.write(picture, "jpg", jpeg);
        return jpeg.toByteArray();
    }

    @Test
    void oneFileCountsForEachQuestionThatItAnswers() throws IOException {
        assertThat(scores(Map.of("homework.fml", LINE + TWICE + SQUARE))).isEqualTo("10 10 10");
        assertThat(scores(Map.of("line.fml", LINE + "def twice(x) = 4;"))).isEqualTo("10 5 -");
        assertThat(scores(Map.of("homework.fml", LINE + "def twice(x) = 0;"))).isEqualTo("10 0 -");
        assertThat(scores(Map.of("homework.fml", LINE, "q2.fml", TWICE))).isEqualTo("10 10 -");
    }

    @Test
    void whatCannotBeGradedMayAnswerAnyOpenQuestion() throws IOException {
        assertThat(scores(Map.of("1.fml", LINE, "2.fml", TWICE, "3.pdf", PDF))).isEqualTo("10 10 null");
        assertThat(scores(Map.of("1.fml", LINE, "2.fml", TWICE, "3.txt", "I would multiply the number by itself.")))
                .isEqualTo("10 10 null");
        assertThat(scores(Map.of("work.rar", RAR))).isEqualTo("null null null");
        assertThat(scores(Map.of("shot.jpg", jpegOfAnEllipse()))).isEqualTo("null null null");
        assertThat(scores(Map.of("1.fml", LINE, "rest.rar", RAR))).isEqualTo("10 null null");
        assertThat(scores(Map.of("line.fml", LINE, "line.pdf", PDF, "README.txt", "Run it with Locus, please.")))
                .isEqualTo("10 - -");
    }

    @Test
    void aBrokenFileIsChargedToTheQuestionThatItWasWrittenFor() throws IOException {
        assertThat(scores(Map.of("a.fml", SQUARE.replace(";", "") + "rot is 0;")))
                .isEqualTo("- - 0");
        assertThat(scores(Map.of("2.fml", "rot is 0; rot is;"))).isEqualTo("- 0 -");
        assertThat(scores(Map.of("a.fml", LINE, "b.fml", LINE.replace("200", "20"), "c.fml", TWICE)))
                .isEqualTo("10 10 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"best", "latest"})
    void aScoreStandsBesideALaterDocumentAndAPersonIsAsked(String attempt) throws IOException {
        Map<String, Object> files = Map.of(
                "hw_ada_attempt_2027-03-01-10-00-00_line.fml",
                LINE,
                "hw_ada_attempt_2027-03-01-11-00-00_doubling.fml",
                "def twice(x) = 4;",
                "hw_ada_attempt_2027-03-01-12-00-00_doubling.pdf",
                PDF);
        assertThat(scores(files, "--attempt", attempt)).isEqualTo("10 5 -");
        JsonNode reply = graded(files, "--attempt", attempt);
        assertThat(reply.at("/results/0/needsPerson").asBoolean()).isTrue();
        assertThat(reply.get("warnings").toString()).contains("NEEDS_REVIEW", "doubling.pdf");
    }

    @Test
    void aPictureEarnsMarksInAClassOnlyIfTheRubricSaysSo() throws IOException {
        Path reference = Files.writeString(dir.resolve("reference.fml"), Coursework.REFERENCE);
        Path work = Files.write(Files.createDirectories(dir.resolve("class")).resolve("ada.jpg"), jpegOfAnEllipse());
        assertThat(Ran.locus("", "grade", reference, work).out()).startsWith("100 / 100");
        assertThat(Ran.locus("", "grade", reference, work.getParent()).out()).contains("only programs");
        assertThat(Ran.locus("", "grade", reference, work.getParent(), "--format", "gradescope")
                        .out())
                .doesNotContain("\"score\"");
        assertThat(Ran.locus(
                                "",
                                "grade",
                                reference,
                                work.getParent(),
                                "--rubric",
                                Files.writeString(dir.resolve("rubric.json"), "{\"pictures\": true}"))
                        .out())
                .contains("100 / 100");
    }
}
