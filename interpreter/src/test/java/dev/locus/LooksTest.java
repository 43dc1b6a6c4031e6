package dev.locus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.actuator.Look;
import dev.locus.actuator.Viewport;
import dev.locus.engine.TierChoice;
import dev.locus.programs.ProgramGenerator;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Limits;
import dev.locus.source.Supervisor;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LooksTest {
    private static final Look SMOOTH = new Look(Look.Style.SMOOTH, Look.YAxis.DOWN, Look.Format.PNG);
    private static final Viewport WINDOW = Viewport.window(400, 300);
    private static final int WHITE = 0xFFFFFFFF;

    @ParameterizedTest
    @ValueSource(strings = {"0.01", "0.037", "0.1", "0.23", "PI/50", "PI/200"})
    void tanHasNoLineAcrossItsPoles(String step) throws IOException {
        for (int scale : new int[] {3, 20, 60}) {
            String tan = "origin is (200, 150); scale is (40, %d); for T from -PI to PI step %s draw (T, tan(T));"
                    .formatted(scale, step);
            BufferedImage picture = picture(Job.of(tan).with(WINDOW), SMOOTH);
            // On the axis, ink belongs only around the zeros.
            for (int pole : new int[] {137, 263}) {
                assertThat(IntStream.range(pole - 12, pole + 12).map(x -> picture.getRGB(x, 150)))
                        .as(tan)
                        .containsOnly(WHITE);
            }
            assertThat(picture.getRGB(200, 150)).isNotEqualTo(WHITE);
        }
    }

    @ParameterizedTest
    @EnumSource(TierChoice.class)
    void aLineJoinsOnlyThePointsOfOneRunOfALoop(TierChoice tier) throws IOException {
        Map<String, Boolean> joined = Map.of(
                "for T from 0 to 40 step 40 draw (T, 5);", true,
                "def id(x) { for i from 1 to 2 step 1 {} return x; } def dot(x) { draw (id(x), 5); } while T < 41 { dot(T); T = T + 40; }",
                        true,
                "def g() { for i from 0 to 1 step 1 { yield 40*i; } } for x in g() draw (x, 5);", true,
                "draw (0, 5); draw (40, 5);", false,
                "for x from 0 to 40 step 40 { for T from 0 to 0 step 1 draw (x, 5); }", false,
                "for T from 0 to 40 step 40 { rot is 0; draw (T, 5); }", false,
                "for T from 0 to 40 step 20 draw (T, 5 + 0/(T - 20));", false,
                "for T from 0 to 19 step 1 draw (T + 21*floor(T/10), 5);", false,
                "def r(x) { for i from 0 to 0 step 1 { draw (x, 5); if x == 0 { r(40); } } } r(0);", false);
        for (Map.Entry<String, Boolean> program : joined.entrySet()) {
            BufferedImage picture =
                    picture(Job.of(program.getKey()).with(WINDOW).with(tier), SMOOTH);
            assertThat(picture.getRGB(15, 5)).as(program.getKey()).isEqualTo(program.getValue() ? 0xFF000000 : WHITE);
            assertThat(picture.getRGB(40, 5)).as(program.getKey()).isEqualTo(0xFF000000);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 10, 14, 30})
    void aLineBreaksAtASmallJump(int height) throws IOException {
        String steps =
                "origin is (0, 50); for T from 1 to 199 step 2 draw (T, T/10 + %d*floor(T/100));".formatted(height);
        BufferedImage picture = picture(Job.of(steps).with(WINDOW), SMOOTH);
        assertThat(IntStream.range(95, 105).map(x -> picture.getRGB(x, 60 + height / 2)))
                .containsOnly(WHITE);
        assertThat(picture.getRGB(50, 55)).isNotEqualTo(WHITE);
    }

    @Test
    void aSteepCurveIsNotBroken() throws IOException {
        String root = "origin is (200, 150); for T from -99 to 99 step 2 draw (T, 12*T/abs(T)**(2/3));";
        assertThat(picture(Job.of(root).with(WINDOW), SMOOTH).getRGB(200, 150)).isNotEqualTo(WHITE);
    }

    @Test
    void aStarKeepsEveryEdgeAndItsEdgesAreSoft() throws IOException {
        BufferedImage star = picture(
                Job.of("for T from 0 to 5 step 1 draw (150 + 100*cos(T*0.8*PI), 150 + 100*sin(T*0.8*PI));")
                        .with(WINDOW),
                SMOOTH);
        for (int edge = 0; edge < 5; edge++) {
            double x = 150 + 50 * (Math.cos(edge * 0.8 * Math.PI) + Math.cos((edge + 1) * 0.8 * Math.PI));
            double y = 150 + 50 * (Math.sin(edge * 0.8 * Math.PI) + Math.sin((edge + 1) * 0.8 * Math.PI));
            assertThat(star.getRGB((int) Math.round(x), (int) Math.round(y))).isNotEqualTo(WHITE);
        }
        assertThat(Arrays.stream(pixels(star)).distinct().count()).isGreaterThan(10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1e-9", "1", "1e5", "1e307"})
    void aFitShowsAllOfADrawingOfAnySizeInTheMiddle(String size) throws IOException {
        String ring =
                "draw (1e308, 0); clear; size is 9; scale is (%1$s, %1$s); for T from 0 to 7 step 0.001 draw (9*cos(T) + 3, 9*sin(T));"
                        .formatted(size);
        Job job = Job.of(ring).with(WINDOW.fitted());
        BufferedImage picture = picture(job, Look.DEFAULT);
        IntSummaryStatistics xs = IntStream.range(0, 400)
                .filter(x -> picture.getRGB(x, 150) != WHITE)
                .summaryStatistics();
        IntSummaryStatistics ys = IntStream.range(0, 300)
                .filter(y -> picture.getRGB(200, y) != WHITE)
                .summaryStatistics();
        assertThat(ys.getMin()).isBetween(9, 12);
        assertThat(ys.getMax()).isBetween(287, 290);
        assertThat(xs.getMin() + xs.getMax()).isBetween(398, 400);
        assertThat(xs.getCount()).isBetween(18L, 20L);
        Outcome fitted =
                IsolatePool.runAlone(interpreter -> interpreter.render(job)).outcome();
        assertThat(fitted.diagnostics()).isEmpty();
        assertThat(fitted.steps()).isEqualTo(Trace.of(ring).steps());
    }

    @Test
    void upMirrorsTheFinishedPicture() throws IOException {
        Job job = Job.of("size is 4; for T from 0 to 60 step 1 draw (T, T*T/40);");
        BufferedImage down = picture(job, Look.DEFAULT);
        BufferedImage up = picture(job, new Look(Look.Style.DOTS, Look.YAxis.UP, Look.Format.PNG));
        int width = down.getWidth();
        for (int y = 0; y < down.getHeight(); y++) {
            assertThat(up.getRGB(0, y, width, 1, null, 0, width))
                    .isEqualTo(down.getRGB(0, down.getHeight() - 1 - y, width, 1, null, 0, width));
        }
    }

    @Test
    void aSmoothPictureIsTheSameOnEveryTier() {
        for (int seed = 0; seed < 25; seed++) {
            Job job = Job.of(ProgramGenerator.program(new Random(seed * 7_919L)))
                    .with(Viewport.window(64, 64))
                    .with(Limits.DEFAULT.withTimeMs(60_000));
            List<Integer> pictures = Arrays.stream(TierChoice.values())
                    .map(tier -> IsolatePool.runAlone(interpreter -> interpreter.render(job.with(tier), SMOOTH))
                            .picture())
                    .map(picture -> picture == null ? 0 : Arrays.hashCode(picture.bytes()))
                    .toList();
            assertThat(pictures).as("seed %d", seed).containsOnly(pictures.get(0));
        }
    }

    static BufferedImage picture(Job job, Look look) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(IsolatePool.runAlone(interpreter -> interpreter.render(job, look))
                .picture()
                .bytes()));
    }

    static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    @Test
    void wideLinesCheckTheTimeBetweenThemThoughTheyTakeFewSteps() {
        int[] checks = {0};
        Job job = Job.of("size is 256; for T from 1 to 20 step 1 draw (2000*sin(T), 2000*cos(T));");
        // This clock passes the limit at the tenth check. The run's few steps alone would never lead to so many.
        Interpreter interpreter = new Interpreter(new Supervisor() {
            @Override
            public void inspect(long comingBytes) {}

            @Override
            public long nanoTime() {
                return ++checks[0] < 10 ? 0 : Long.MAX_VALUE;
            }
        });
        Outcome outcome = interpreter
                .render(job, new Look(Look.Style.SMOOTH, Look.YAxis.DOWN, Look.Format.PNG))
                .outcome();
        assertThat(outcome.diagnostics())
                .singleElement()
                .extracting(
                        Diagnostic::code,
                        error -> job.source().column(error.span().start()))
                .containsExactly(Code.TIME_LIMIT_EXCEEDED, 14);
    }
}
