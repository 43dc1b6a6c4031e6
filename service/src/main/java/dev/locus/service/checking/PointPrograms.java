package dev.locus.service.checking;

import static dev.locus.service.checking.Piece.fill;
import static dev.locus.service.checking.Piece.lines;

import java.util.List;
import java.util.stream.Stream;

/**
 * Programs that draw. Except where loop ends are the topic, TO falls between two values of T. Every loop there has
 * several points, off the axes and far apart, so that no two named mistakes give the same output.
 */
final class PointPrograms {
    private PointPrograms() {}

    static List<Piece> of(List<List<Piece>> expressions) {
        return expressions.stream()
                .map(some -> lines(some.stream()
                        .map(it -> fill("FOR T FROM 10 TO 35 STEP 10 DRAW (T, 410 + 4 * (%s));", it))
                        .toArray()))
                .toList();
    }

    static List<Piece> defaults(Dice dice) {
        return List.of(lines(line(dice)), lines(line(dice), line(dice)));
    }

    // Steps are exact in binary, so no rounding decides whether TO is reached.
    static List<Piece> loopEnds(Dice dice) {
        int from = dice.between(1, 4);
        return List.of(
                lines(loop(dice, from, from + dice.between(2, 4), "1")),
                lines(loop(dice, from, from + 1, dice.pick("0.5", "0.25"))),
                lines(loop(dice, from, from + 5, "2")),
                lines(fill("%s\n%s", loop(dice, from + 5, from + 5, "1"), loop(dice, from, from + 2, "1"))),
                lines(loop(dice, from + 3, from, "1"), line(dice)));
    }

    static List<Piece> originAndScale(Dice dice) {
        return List.of(lines(origin(dice), line(dice)), lines(scale(dice), line(dice)));
    }

    static List<Piece> rotation(Dice dice) {
        return List.of(lines(rot(dice), line(dice)), lines(fill("ROT IS -PI / %s;", dice.between(5, 9)), line(dice)));
    }

    static List<Piece> order(Dice dice) {
        return List.of(
                lines(scale(dice), rot(dice), line(dice)),
                lines(rot(dice), scale(dice), line(dice)),
                lines(origin(dice), scale(dice), line(dice)),
                lines(origin(dice), rot(dice), line(dice)));
    }

    static List<Piece> settings(Dice dice) {
        return List.of(
                lines(origin(dice), line(dice), line(dice)),
                lines(line(dice), scale(dice), line(dice)),
                lines(origin(dice), origin(dice), line(dice)),
                lines(scale(dice), scale(dice), line(dice)),
                lines(rot(dice), rot(dice), line(dice)));
    }

    static List<Piece> curves(Dice dice) {
        return Stream.of("COS(T), %s * SIN(T)", "COS(3 * T), %s * SIN(2 * T)")
                .map(curve -> lines(
                        origin(dice),
                        rot(dice),
                        fill(
                                        "FOR T FROM 0 TO 6.29 STEP 0.02 DRAW (%s * " + curve + ");",
                                        dice.between(90, 120),
                                        dice.between(40, 70))
                                .or(line(dice))))
                .toList();
    }

    private static Piece loop(Dice dice, int from, int to, String step) {
        return fill("FOR T FROM %s TO %s STEP %s DRAW (40 * T, %s);", from, to, step, dice.between(50, 200));
    }

    private static Piece line(Dice dice) {
        int from = dice.between(10, 25);
        return fill("FOR T FROM %s TO %s STEP 10 DRAW (T, %s);", from, from + 25, dice.between(60, 95));
    }

    private static Piece origin(Dice dice) {
        return fill("ORIGIN IS (%s, %s);", dice.between(220, 300), dice.between(130, 200));
    }

    // Uneven, or it would not matter whether it comes before the rotation.
    private static Piece scale(Dice dice) {
        return fill("SCALE IS (%s, %s);", dice.decimal(1, 1), dice.between(3, 5));
    }

    private static Piece rot(Dice dice) {
        return fill("ROT IS 0.%s;", dice.between(3, 8));
    }
}
