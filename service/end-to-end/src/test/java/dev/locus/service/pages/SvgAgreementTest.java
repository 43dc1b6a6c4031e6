package dev.locus.service.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The browser draws each picture's SVG and its PNG on a canvas, and the two are compared pixel by pixel. */
@Tag("slow")
class SvgAgreementTest extends Playground {
    private static final String COMPARE = """
            const [link, done] = arguments;
            async function pixels(format) {
              const image = new Image();
              image.src = `${link}&format=${format}`;
              await image.decode();
              const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext('2d');
              canvas.drawImage(image, 0, 0);
              return canvas.getImageData(0, 0, image.naturalWidth, image.naturalHeight);
            }
            Promise.all(['png', 'svg'].map(pixels)).then(([png, svg]) => {
              const counts = {resized: +(png.width !== svg.width || png.height !== svg.height), ink: 0, unequal: 0, far: 0};
              for (let i = 0; i < png.data.length; i += 4) {
                let gap = 0, inked = false;
                for (let c = 0; c < 4; c++) {
                  gap = Math.max(gap, Math.abs(png.data[i + c] - svg.data[i + c]));
                  inked ||= png.data[i + c] !== png.data[c];
                }
                counts.ink += inked;
                counts.unequal += gap > 0;
                counts.far += gap > 96;
              }
              done(counts);
            }, () => done({}));""";

    private static final String MIXED = """
            draw (9, 9); clear; origin is (60, 90); scale is (20, 20); background is (250, 240, 200);
            for T from -4 to 4 step 0.01 draw (T, tan(T)/40) of red;
            size is 9; for T from 0 to 6 step 0.5 draw (2*cos(T), 3*sin(T)) of blue;
            size is 4; rot is 1; draw (1, 1); draw (-5, 2);""";

    @Test
    void dotsAgreeExactlyAndLinesWithinAntiAliasing() throws IOException {
        openProgram("");
        SoftAssertions softly = new SoftAssertions();
        for (Map.Entry<String, String> program : Map.of(
                        "mixed", MIXED, "rose", example("rose"), "sunflower", example("sunflower"))
                .entrySet()) {
            for (String view : List.of("", "&yAxis=up", "&fit=true&width=300&height=200&yAxis=up")) {
                String link = "/render/" + packed(program.getValue()) + "?tier=auto" + view;
                String name = program.getKey() + view;
                softly.assertThat(share("unequal", link + "&style=dots"))
                        .as("dots of " + name)
                        .isZero();
                softly.assertThat(share("far", link + "&style=smooth"))
                        .as("lines of " + name)
                        .isLessThan(0.001);
            }
        }
        softly.assertAll();
    }

    /** The pixels of that kind, as a share of the ink. */
    private static double share(String kind, String link) {
        Map<?, ?> counts = (Map<?, ?>) Objects.requireNonNull(browser.executeAsyncScript(COMPARE, link));
        assertThat(counts.get("resized")).as(link).isEqualTo(0L);
        assertThat(count(counts, "ink")).as(link).isGreaterThan(200);
        return count(counts, kind) / count(counts, "ink");
    }

    private static double count(Map<?, ?> counts, String kind) {
        return ((Number) Objects.requireNonNull(counts.get(kind))).doubleValue();
    }

    private static String example(String name) throws IOException {
        return Files.readString(Path.of("../docs/examples", name + ".fml"));
    }
}
