package dev.locus.service.interpreters.check;

import static dev.locus.service.interpreters.check.Fragment.fill;
import static dev.locus.service.interpreters.check.Fragment.lines;

import java.util.List;
import java.util.stream.Stream;

/**
 * Generates programs that draw. TO falls between two values of T, except in the topic that tests loop ends. Each loop
 * has several points, off the axes and far apart, so that no two named mistakes give the same output.
 */
final class PointPrograms {
    private PointPrograms() {}

    static List<Fragment> of(List<List<Fragment>> expressions) {
        return expressions.stream()
                .map(some -> lines(some.stream()
                        .map(it -> fill("FOR T FROM 10 TO 35 STEP 10 DRAW (T, 410 + (4 * (%s)));", it))
                        .toArray()))
                .toList();
    }

    static List<Fragment> defaults(SeededChoices random) {
        return List.of(lines(line(random)), lines(line(random), line(random)));
    }

    // Steps are exact in binary, so no rounding decides whether TO is reached.
    static List<Fragment> loopEnds(SeededChoices random) {
        int from = random.between(1, 4);
        return List.of(
                lines(loop(random, from, from + random.between(2, 4), "1")),
                lines(loop(random, from, from + 1, random.pick("0.5", "0.25"))),
                lines(loop(random, from, from + 5, "2")),
                lines(fill("%s\n%s", loop(random, from + 5, from + 5, "1"), loop(random, from, from + 2, "1"))),
                lines(loop(random, from + 3, from, "1"), line(random)));
    }

    static List<Fragment> originAndScale(SeededChoices random) {
        return List.of(lines(origin(random), line(random)), lines(scale(random), line(random)));
    }

    static List<Fragment> rotation(SeededChoices random) {
        return List.of(
                lines(rot(random), line(random)), lines(fill("ROT IS -PI / %s;", random.between(5, 9)), line(random)));
    }

    static List<Fragment> order(SeededChoices random) {
        return List.of(
                lines(scale(random), rot(random), line(random)),
                lines(rot(random), scale(random), line(random)),
                lines(origin(random), scale(random), line(random)),
                lines(origin(random), rot(random), line(random)));
    }

    static List<Fragment> settings(SeededChoices random) {
        return List.of(
                lines(origin(random), line(random), line(random)),
                lines(line(random), scale(random), line(random)),
                lines(origin(random), origin(random), line(random)),
                lines(scale(random), scale(random), line(random)),
                lines(rot(random), rot(random), line(random)));
    }

    static List<Fragment> curves(SeededChoices random) {
        return Stream.of("COS(T), %s * SIN(T)", "COS(3 * T), %s * SIN(2 * T)")
                .map(curve -> lines(
                        origin(random),
                        fill(
                                        "FOR T FROM 0 TO 6.29 STEP 0.02 DRAW (%s * " + curve + ");",
                                        random.between(90, 120),
                                        random.between(40, 70))
                                .or(line(random))))
                .toList();
    }

    private static Fragment loop(SeededChoices random, int from, int to, String step) {
        return fill("FOR T FROM %s TO %s STEP %s DRAW (40 * T, %s);", from, to, step, random.between(50, 200));
    }

    static Fragment line(SeededChoices random) {
        int from = random.between(10, 25);
        return fill("FOR T FROM %s TO %s STEP 10 DRAW (T, %s);", from, from + 25, random.between(60, 95));
    }

    private static Fragment origin(SeededChoices random) {
        return fill("ORIGIN IS (%s, %s);", random.between(220, 300), random.between(130, 200));
    }

    // The two factors differ, because with equal factors the order of scaling and rotation would not matter.
    private static Fragment scale(SeededChoices random) {
        return fill("SCALE IS (%s, %s);", random.decimal(1, 1), random.between(3, 5));
    }

    private static Fragment rot(SeededChoices random) {
        return fill("ROT IS 0.%s;", random.between(3, 8));
    }
}
