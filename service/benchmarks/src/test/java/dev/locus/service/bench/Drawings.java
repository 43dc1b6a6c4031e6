package dev.locus.service.bench;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.stream.IntStream;

/** The benchmark's programs. */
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

    static final Map<String, String> DENSE = Map.of(
            "disc", DISC,
            "butterfly", """
            origin is (300, 330); scale is (70, -70);
            def r(t) = exp(cos(t)) - 2*cos(4*t) - sin(t/12)**5;
            for T from 0 to 24*PI step PI/20000 draw (sin(T)*r(T), cos(T)*r(T));
            """,
            "harmonograph", """
            origin is (320, 320); scale is (150, 150);
            for T from 0 to 300 step 0.0005 draw (
                sin(2.01*T + 1)*exp(-0.008*T) + sin(3*T)*exp(-0.005*T),
                sin(3.003*T)*exp(-0.006*T) + cos(2*T + 2)*exp(-0.009*T));
            """);

    static final Map<String, String> WITH_FUNCTIONS = Map.of(
            "recursive fractal", """
            origin is (20, 250);
            def side(x, y, dx, dy, n) {
                if n == 0 { draw (x, y); return; }
                dx = dx/3; dy = dy/3;
                ux = dx/2 + dy*0.8660254; uy = dy/2 - dx*0.8660254;
                side(x, y, dx, dy, n - 1);
                side(x + dx, y + dy, ux, uy, n - 1);
                side(x + dx + ux, y + dy + uy, dx - ux, dy - uy, n - 1);
                side(x + 2*dx, y + 2*dy, dx, dy, n - 1);
            }
            side(0, 0, 800, 0, 10);
            """,
            "attractor", """
            origin is (400, 250); scale is (280, 550);
            def orbit(n) {
                for i from 1 to n step 1 { next = 1 - 1.4*x*x + y; y = 0.3*x; x = next; yield x, y; }
            }
            for x, y in orbit(1000000) draw (x, y);
            """,
            "escape time", """
            origin is (400, 230);
            def inside(cx, cy) {
                x = 0; y = 0;
                for n from 1 to 50 step 1 {
                    if x*x + y*y > 4 { return 0; }
                    next = x*x - y*y + cx; y = 2*x*y + cy; x = next;
                }
                return 1;
            }
            for row from -220 to 220 step 1 {
                for column from -390 to 120 step 1 { if inside(column/190, row/190) { draw (column, row); } }
            }
            """,
            "curve with if", """
            origin is (260, 260); scale is (120, 120);
            def r(t) = if sin(7*t) > 0 then 1 + sin(7*t) else 1 - t/40;
            for T from 0 to 10*PI step PI/50000 draw (r(T)*cos(T), r(T)*sin(T));
            """);

    private Drawings() {}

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
}
