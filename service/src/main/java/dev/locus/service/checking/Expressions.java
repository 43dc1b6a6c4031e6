package dev.locus.service.checking;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Constant expressions for each rule of the grammar, a list for each program. Each value is within
 * {@link Formula#LARGEST} of 0, and the likely wrong reading changes it by a half or more.
 */
final class Expressions {
    private Expressions() {}

    static List<List<Piece>> precedence(Dice dice) {
        return List.of(
                each(dice, "%s + %s * %s", "%s * %s - %s", "(%s + %s) * %s"),
                each(dice, "%s - 12 / %s", "%s * %s**2", "%s**2 + %s"));
    }

    static List<List<Piece>> leftGrouping(Dice dice) {
        return List.of(
                each(dice, "%s - %s - %s", "%s - %s + %s", "%s - (%s - %s)"),
                each(dice, "90 / %s / %s", "15 / %s * %s"));
    }

    static List<List<Piece>> powerGrouping(Dice dice) {
        return List.of(
                List.of(Piece.of("2**2**" + dice.pick("0.5", "0.25", "2.5"))),
                List.of(Piece.fill("%s**1**%s", dice.between(2, 4), dice.between(2, 3))));
    }

    static List<List<Piece>> signs(Dice dice) {
        return List.of(each(dice, "-%s**2"), each(dice, "-%s + %s", "%s * -%s", "+%s - -%s"));
    }

    static List<List<Piece>> functions(Dice dice) {
        return List.of(
                each(dice, "20 * SIN(%s)", "20 * COS(%s)", "20 * TAN(1 / %s)"),
                each(dice, "SQRT(50 * %s)", "EXP(%s - 1)", "20 * LN(%s)"),
                each(dice, "%s * PI", "%s * E"));
    }

    static List<List<Piece>> mixed(Dice dice) {
        return Stream.of(2, 3, 4)
                .map(depth -> List.of(Formula.random(dice, depth).piece()))
                .toList();
    }

    private static List<Piece> each(Dice dice, String... templates) {
        return Arrays.stream(templates)
                .map(template -> Piece.fill(template, dice.between(2, 5), dice.between(2, 4), dice.between(2, 5)))
                .toList();
    }
}
