package dev.locus.service.checking;

import static dev.locus.service.checking.Piece.fill;
import static dev.locus.service.checking.Piece.lines;

import java.util.List;

/** Programs for the parser, right and wrong. */
final class TreePrograms {
    private TreePrograms() {}

    static List<Piece> of(List<List<Piece>> expressions) {
        return expressions.stream()
                .map(some ->
                        lines(some.stream().map(it -> fill("ROT IS %s;", it)).toArray()))
                .toList();
    }

    static List<Piece> statements(Dice dice) {
        return List.of(
                lines(pair(dice, "ORIGIN"), pair(dice, "SCALE"), rot(dice)),
                lines(loop(dice), rot(dice)),
                lines(Piece.list(" ", List.of(rot(dice), fill("SCALE IS\n(%s,\n%s);", number(dice), number(dice))))));
    }

    static List<Piece> missingSemicolon(Dice dice) {
        // With no line end after it, the end of the text is on the statement's own line for everyone.
        return List.of(
                Piece.list("\n", List.of(pair(dice, "SCALE"), gap(dice), fill("ROT IS %s", number(dice)))),
                Piece.list("\n", List.of(rot(dice), gap(dice), fill("ORIGIN IS (%s, 40)", number(dice)), rot(dice))));
    }

    static List<Piece> syntaxErrors(Dice dice) {
        return List.of(
                around(dice, dice.pick("ROT IS (%s + 20;", "ROT IS %s + 20);")),
                around(dice, dice.pick("ROT IS %s +;", "ROT IS * %s;", "ROT IS %s 20;")),
                around(
                        dice,
                        dice.pick("ORIGIN (%s, 20);", "SCALE IS (%s 20);", "FOR T %s TO 99 STEP 20 DRAW (T, T);")));
    }

    static List<Piece> lexicalErrors(Dice dice) {
        return List.of(
                around(dice, "ROT IS %s " + dice.pick("@", "$", "?") + ";"),
                around(dice, "ROT IS %s * " + dice.pick("FOO", "QUUX", "PIE") + ";"));
    }

    private static Piece around(Dice dice, String wrong) {
        return lines(pair(dice, "ORIGIN"), gap(dice), fill(wrong, number(dice)), rot(dice));
    }

    /** One to five empty lines, so that the line of an error cannot be guessed. */
    private static String gap(Dice dice) {
        return "\n".repeat(dice.between(0, 4));
    }

    private static Piece pair(Dice dice, String setting) {
        return fill("%s IS (%s, %s);", setting, number(dice), number(dice));
    }

    private static Piece rot(Dice dice) {
        return fill("ROT IS %s;", number(dice));
    }

    private static Piece loop(Dice dice) {
        return fill("FOR T FROM %s TO 200 STEP %s DRAW (T, T + %s);", number(dice), number(dice), number(dice));
    }

    // Above every line number, so that a tree printed before an error cannot pass for the error's line.
    private static int number(Dice dice) {
        return dice.between(20, 99);
    }
}
