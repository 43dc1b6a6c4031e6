package dev.locus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.actuator.Viewport;
import dev.locus.source.Diagnostic;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PictureTest {
    private static final int WHITE = 0xFFFFFF;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -- empty | 21 | 21
            draw (30, -5); | 51 | 26
            size is 4; draw (0, 0); | 24 | 24
            draw (2048.9, -2048.9); | 2069 | 2069
            draw (2049, 0); | 21 | 21
            draw (100, 100); clear; | 21 | 21
            """)
    void theAutomaticCanvasHoldsTheInkAndTheOrigin(String text, int width, int height) throws IOException {
        BufferedImage image = decode(render(Job.of(text)));
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(width, height);
    }

    @Test
    void pointsAreScaledTurnedMovedAndTruncated() throws IOException {
        BufferedImage image =
                decode(render(Job.of("origin is (20.5, -0.5); scale is (2, 3); rot is pi/2; draw (4, 5);")));
        assertThat(ink(image)).containsExactly("46,11");
        assertThat(image.getHeight()).isEqualTo(29);
    }

    @Test
    void aWindowClipsAndCountsWhatIsOutside() throws IOException {
        Rendering rendering = render(Job.of("for T from -2 to 5 step 1 draw (T, 1); size is 3; draw (-1, 4);")
                .with(Viewport.window(3, 4)));
        assertThat(ink(decode(rendering))).containsExactly("0,1", "1,1", "2,1", "0,3");
        assertThat(rendering.outcome().diagnostics())
                .extracting(Diagnostic::args)
                .containsExactly(List.of(5L), List.of(1L));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 7, 64, 255, 256})
    void aDotIsADisc(int d) throws IOException {
        List<String> disc = new ArrayList<>();
        for (int j = 0; j < d; j++) {
            for (int i = 0; i < d; i++) {
                if (Math.pow(2 * i - d + 1, 2) + Math.pow(2 * j - d + 1, 2) <= d * d) {
                    disc.add((11 + i) + "," + (11 + j));
                }
            }
        }
        assertThat(ink(decode(render(Job.of("size is " + d + "; draw (0, 0);")))))
                .isEqualTo(disc);
    }

    @Test
    void clearForgetsInkButKeepsSettings() throws IOException {
        BufferedImage image =
                decode(render(Job.of("color is red; origin is (1, 1); draw (0, 0); clear; draw (2, 0);")));
        assertThat(ink(image)).containsExactly("14,12");
        assertThat(rgb(image, 14, 12)).isEqualTo(0xFF0000);
    }

    @ParameterizedTest
    @CsvSource({"1,1", "2,2", "3,2", "4,4", "15,4", "16,8", "255,8", "256,24", "600,24"})
    void anyNumberOfColoursSurvivesAtTheLeastDepth(int inks, int bitsPerPixel) throws IOException {
        StringBuilder text = new StringBuilder("background is red; draw (0, 0);");
        for (int i = 0; i < inks; i++) {
            text.append("draw (")
                    .append(i)
                    .append(", 0) of (0, ")
                    .append(i >> 8)
                    .append(", ")
                    .append(i & 255)
                    .append(");");
        }
        BufferedImage image = decode(render(Job.of(text + "background is white;")));
        assertThat(image.getColorModel().getPixelSize()).isEqualTo(bitsPerPixel);
        assertThat(ink(image)).hasSize(inks);
        for (int i = 0; i < inks; i++) {
            assertThat(rgb(image, 11 + i, 11)).isEqualTo(i);
        }
    }

    @Test
    void laterInkCoversEarlierInk() throws IOException {
        assertThat(rgb(decode(render(Job.of("draw (0, 0) of red; draw (0, 0) of blue;"))), 11, 11))
                .isEqualTo(0x0000FF);
    }

    private static Rendering render(Job job) {
        return new Interpreter().render(job);
    }

    private static BufferedImage decode(Rendering rendering) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(rendering.picture().bytes()));
    }

    private static int rgb(BufferedImage image, int x, int y) {
        return image.getRGB(x, y) & WHITE;
    }

    private static List<String> ink(BufferedImage image) {
        List<String> pixels = new ArrayList<>();
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                if (rgb(image, x, y) != WHITE) {
                    pixels.add(x + "," + y);
                }
            }
        }
        return pixels;
    }
}
