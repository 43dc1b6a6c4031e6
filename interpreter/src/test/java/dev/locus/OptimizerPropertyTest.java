package dev.locus;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.actuator.Look;
import dev.locus.actuator.Viewport;
import dev.locus.operation.Op;
import dev.locus.operation.OperationPage;
import dev.locus.optimizer.Savings;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;

@Tag("slow")
class OptimizerPropertyTest {
    private static final List<Viewport> VIEWPORTS = List.of(
            Viewport.AUTOMATIC, Viewport.window(24, 20), Viewport.window(40, 30).fitted());
    private static final Map<Op, String> STATEMENTS = Map.of(
            Op.SET_ORIGIN,
            "origin is",
            Op.SET_SCALE,
            "scale is",
            Op.SET_ROT,
            "rot is",
            Op.SET_COLOR,
            "color is",
            Op.SET_BG,
            "background is",
            Op.SET_SIZE,
            "size is",
            Op.DRAW,
            "draw");

    @Property(tries = 200, seed = "6")
    void whatIsLeftDrawsTheSamePictureAndAllElseIsCounted(@ForAll long seed, @ForAll boolean largeDots)
            throws IOException {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        Viewport viewport = VIEWPORTS.get(random.nextInt(VIEWPORTS.size()));
        Job job = Job.of(program(random, largeDots)).with(viewport);
        OperationPage page = new OperationPage(0, Integer.MAX_VALUE);
        Savings saved = IsolatePool.runAlone(interpreter -> interpreter.optimize(job, false, page))
                .savings();
        String replay = page.operations().stream()
                .map(op -> Arrays.stream(op.args())
                        .mapToObj(Double::toString)
                        .collect(joining(", ", STATEMENTS.get(op.op()) + " (", ");")))
                .collect(joining("\n"));
        BufferedImage full = LooksTest.picture(job, Look.DEFAULT);
        BufferedImage lean = LooksTest.picture(Job.of(replay).with(viewport), Look.DEFAULT);
        assertThat(lean.getWidth()).isEqualTo(full.getWidth());
        assertThat(Arrays.mismatch(LooksTest.pixels(lean), LooksTest.pixels(full)))
                .as(job.source().text())
                .isEqualTo(-1);
        assertThat(page.total()
                        + saved.repeated()
                        + saved.covered()
                        + saved.offCanvas()
                        + saved.cleared()
                        + saved.settings())
                .isEqualTo(Trace.of(job).operations().size());
        if (!largeDots && !viewport.fit()) {
            int paper = LooksTest.picture(Job.of(job.source().text() + "clear;"), Look.DEFAULT)
                    .getRGB(0, 0);
            assertThat(page.operations().stream()
                            .filter(op -> op.op() == Op.DRAW)
                            .count())
                    .isEqualTo(Arrays.stream(LooksTest.pixels(full))
                            .filter(rgb -> rgb != paper)
                            .count());
        }
    }

    @Example
    void eachRuleCountsWhatItRemoved() {
        Job job = Job.of(
                "draw (1, 1); clear; rot is 1; rot is 0; draw (5, 5); draw (5.5, 5); draw (9999, 0); draw (5, 6); draw (5, 5); size is 3;");
        OperationPage page = new OperationPage(0, 9);
        assertThat(IsolatePool.runAlone(interpreter -> interpreter.optimize(job, false, page))
                        .savings())
                .isEqualTo(new Savings(1, 1, 1, 2, 3));
        assertThat(page.total()).isEqualTo(2);
    }

    // No ink has a background's colour, so that inked pixels can be counted.
    private static String program(Random random, boolean largeDots) {
        StringBuilder text = new StringBuilder();
        for (int i = random.nextInt(25); i > 0; i--) {
            int a = random.nextInt(4);
            int b = random.nextInt(30) - 5;
            text.append(
                    switch (random.nextInt(14)) {
                        case 0 -> "origin is (%d, %d);".formatted(b, 5 * a);
                        case 1 -> "scale is (%d, %s);".formatted(a, b / 8.0);
                        case 2 -> "rot is %d;".formatted(a);
                        case 3, 4 -> "color is (%d, 0, 0);".formatted(60 * a);
                        case 5 -> "background is (0, 99, %d);".formatted(60 * a);
                        case 6 -> "size is %d;".formatted(largeDots ? 1 + 2 * a + b % 2 : 1);
                        case 7 -> a == 0 ? "clear;" : "draw (%d, 9999) of blue;".formatted(b);
                        case 8 -> "draw (%d, %d);".formatted(a, b);
                        default -> "for T from 0 to %d step 0.07 draw (%d*cos(T) + T, %d*sin(T));".formatted(b, a, b);
                    });
        }
        return text.toString();
    }
}
