package dev.locus.service.drawing.compare;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.locus.actuator.PngChunks;
import dev.locus.service.drawing.marking.RubricJson;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grade.Verdict;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class HandoutTest {
    private static final String SOURCE = """
        origin is (200, 200); scale is (90, 60); rot is 0.4; -- a secret remark
        -- part: ring (3)
        for hiddenName from 0 to 2*PI step PI/20 draw (cos(hiddenName), sin(hiddenName));
        -- part: spoke
        for T from 0 to 1 step 0.01 draw (T, T/2);
        """;
    private static final List<String> ANSWERS = List.of(
            SOURCE.replace("PI/20", "PI/500"),
            SOURCE.replace("0.4", "-0.4"),
            SOURCE.replace("T/2", "-T"),
            SOURCE.replace("0.01", "0.00000001"),
            "rot is");

    @Test
    void aHandoutThatWasStoredGivesTheGradesThatItsSourceGives() throws IOException {
        try (InputStream stored = HandoutTest.class.getResourceAsStream("handout-2.png")) {
            for (byte[] handout : List.of(stored.readAllBytes(), Grading.handout(SOURCE))) {
                Grading practice = Grading.against(handout, RubricJson.DEFAULT, Grading.LIMITS);
                for (String answer : ANSWERS) {
                    assertThat(Grading.said(practice.grade(answer)))
                            .usingRecursiveComparison()
                            .isEqualTo(Grading.said(Grading.against(SOURCE).grade(answer)));
                }
            }
        }
        assertThat(Grading.against(SOURCE).grade(ANSWERS.get(3)).verdict()).isEqualTo(Verdict.LIMIT_EXCEEDED);
    }

    @Test
    void itHasThePlainPicturesPixelsAndNoneOfTheSource() throws IOException {
        byte[] handout = Grading.handout(SOURCE);
        assertThat(pixels(handout)).isEqualTo(pixels(Grading.render(SOURCE).bytes()));
        assertThat(new String(handout, ISO_8859_1) + new String(content(handout), ISO_8859_1))
                .contains("spoke")
                .doesNotContain("secret", "hiddenName", "cos(");
    }

    @Test
    void aChunkThatIsCutShortOrOfALaterVersionIsRefusedByName() throws IOException {
        byte[] content = content(Grading.handout(SOURCE));
        assertRefused(Arrays.copyOf(content, content.length / 2), "handout.damaged");
        content[0]++;
        assertRefused(content, "handout.later");
    }

    @Property(tries = 150, seed = "11")
    void aChangedChunkGivesAGradeOrARefusal(@ForAll @IntRange(min = 1, max = 400) int at, @ForAll byte value)
            throws IOException {
        byte[] content = content(Grading.handout(SOURCE));
        content[at] = value;
        try {
            assertThat(Grading.against(holding(content), RubricJson.DEFAULT, Grading.LIMITS)
                            .grade(ANSWERS.get(2))
                            .score()
                            .doubleValue())
                    .isBetween(0.0, 100.0);
        } catch (Rejection refused) {
            assertThat(refused.status()).isEqualTo(422);
        }
    }

    private static void assertRefused(byte[] content, String key) throws IOException {
        byte[] png = holding(content);
        assertThatThrownBy(() -> Grading.against(png, RubricJson.DEFAULT, Grading.LIMITS))
                .isInstanceOfSatisfying(
                        Rejection.class,
                        refused -> assertThat(refused.detail().key()).isEqualTo(key));
    }

    private static byte[] content(byte[] handout) throws IOException {
        return new InflaterInputStream(
                        new ByteArrayInputStream(PngChunks.find(handout, "loCS").orElseThrow()))
                .readAllBytes();
    }

    private static byte[] holding(byte[] content) throws IOException {
        return PngChunks.add(
                Grading.render(SOURCE).bytes(),
                "loCS",
                new DeflaterInputStream(new ByteArrayInputStream(content)).readAllBytes());
    }

    private static int[] pixels(byte[] png) throws IOException {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
