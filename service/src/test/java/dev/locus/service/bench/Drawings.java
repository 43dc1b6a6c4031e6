package dev.locus.service.bench;

import static java.util.stream.Collectors.joining;

import dev.locus.actuator.Box;
import dev.locus.actuator.Png;
import dev.locus.source.RunContext;
import dev.locus.source.Supervisor;
import java.util.stream.IntStream;

/** The benchmark's programs, each with the Java loop that someone would write for it alone. */
final class Drawings {
    static final String LINES = """
            origin is (20, 20);
            for T from 0 to 199 step 1 draw (T, 0);
            for T from 0 to 199 step 1 draw (0, T);
            for T from 0 to 199 step 1 draw (T, T);
            for T from 0 to 199 step 1 draw (T, 199 - T);
            """;
    static final String ROSE = rose(2_000);
    static final String DISC = disc(200, 3_000);

    private final int side;
    private final byte[] pixels;

    private Drawings(int side) {
        this.side = side;
        pixels = new byte[side * side];
    }

    static String rose(int stepsInHalfTurn) {
        return "origin is (200, 200); scale is (190, 190);\nfor T from 0 to 2*PI step PI/%d draw (cos(4*T)*cos(T), cos(4*T)*sin(T));\n"
                .formatted(stepsInHalfTurn);
    }

    static String disc(int circles, int stepsInHalfTurn) {
        return IntStream.range(0, circles)
                .mapToObj(i -> "scale is (%1$d, %1$d); for T from 0 to 2*PI step PI/%2$d draw (cos(T), sin(T));\n"
                        .formatted(1 + i % 200, stepsInHalfTurn))
                .collect(joining("", "origin is (210, 210);\n", ""));
    }

    static byte[] linesByHand() {
        Drawings page = new Drawings(240);
        for (int t = 0; t < 200; t++) {
            page.plot(20 + t, 20);
            page.plot(20, 20 + t);
            page.plot(20 + t, 20 + t);
            page.plot(20 + t, 219 - t);
        }
        return page.png();
    }

    static byte[] roseByHand() {
        Drawings page = new Drawings(411);
        for (double t = 0; t <= 2 * Math.PI; t += Math.PI / 2_000) {
            double radius = 190 * Math.cos(4 * t);
            page.plot(200 + radius * Math.cos(t), 200 + radius * Math.sin(t));
        }
        return page.png();
    }

    static byte[] discByHand() {
        Drawings page = new Drawings(431);
        for (int radius = 1; radius <= 200; radius++) {
            for (double t = 0; t <= 2 * Math.PI; t += Math.PI / 3_000) {
                page.plot(210 + radius * Math.cos(t), 210 + radius * Math.sin(t));
            }
        }
        return page.png();
    }

    private void plot(double x, double y) {
        pixels[((int) y + 11) * side + (int) x + 11] = 1;
    }

    private byte[] png() {
        return Png.indexed(
                new Box(0, 0, side - 1, side - 1),
                new int[] {0xFFFFFF, 0},
                (y, row) -> System.arraycopy(pixels, y * side, row, 0, side),
                new RunContext(60_000, Supervisor.NONE));
    }
}
