package dev.locus.service.interpreters.check;

import static dev.locus.service.interpreters.check.Fragment.fill;
import static dev.locus.service.interpreters.check.Fragment.lines;

import java.util.List;
import java.util.stream.Stream;

/** Programs for the parser, right and wrong. */
final class TreePrograms {
    private TreePrograms() {}

    static List<Fragment> of(List<List<Fragment>> expressions) {
        return expressions.stream()
                .map(some ->
                        lines(some.stream().map(it -> fill("ROT IS %s;", it)).toArray()))
                .toList();
    }

    static List<Fragment> statements(SeededChoices random) {
        return List.of(
                lines(pair(random, "ORIGIN"), pair(random, "SCALE"), rot(random)),
                lines(loop(random), rot(random)),
                lines(Fragment.list(
                        " ", List.of(rot(random), fill("SCALE IS\n(%s,\n%s);", number(random), number(random))))));
    }

    static List<Fragment> missingSemicolon(SeededChoices random) {
        // No line end follows the statement, so every interpreter reports the end of the text on the statement's own
        // line.
        return List.of(
                Fragment.list("\n", List.of(before(random), fill("ROT IS %s", number(random)))),
                Fragment.list("\n", List.of(before(random), fill("ORIGIN IS (%s, 40)", number(random)), rot(random))));
    }

    static List<Fragment> syntaxErrors(SeededChoices random) {
        return List.of(
                around(random, random.pick("ROT IS (%s + 20;", "ROT IS %s + 20);")),
                around(random, random.pick("ROT IS %s +;", "ROT IS * %s;", "ROT IS %s 20;")),
                around(
                        random,
                        random.pick("ORIGIN (%s, 20);", "SCALE IS (%s 20);", "FOR T %s TO 99 STEP 20 DRAW (T, T);")),
                // Empty lines count as lines.
                lines(rot(random), "\n".repeat(random.between(0, 4)), fill("ROT %s;", number(random))));
    }

    static List<Fragment> lexicalErrors(SeededChoices random) {
        return List.of(
                around(random, "ROT IS %s " + random.pick("@", "$", "?") + ";"),
                around(random, "ROT IS %s * " + random.pick("FOO", "QUUX", "PIE") + ";"));
    }

    static List<Fragment> firstWord(SeededChoices random) {
        return List.of(
                lines(before(random), fill(random.pick("TURN", "SPIN", "ROTS") + " IS %s;", number(random))),
                around(random, random.pick("IS %s;", "STEP %s;", "%s;")),
                lines(fill(random.pick("ORIGN", "SCAL") + " IS (%s, 40);", number(random)), rot(random)));
    }

    static List<Fragment> statementEnd(SeededChoices random) {
        return List.of(
                around(random, random.pick("ORIGIN", "SCALE") + " IS (%s, 40) 30 40;"),
                around(random, "FOR T FROM 20 TO 45 STEP 20 DRAW (T, %s) 30;"));
    }

    private static Fragment around(SeededChoices random, String wrong) {
        return lines(before(random), fill(wrong, number(random)), rot(random));
    }

    /** One to five plain statements, so that the line of an error cannot be guessed. */
    private static Fragment before(SeededChoices random) {
        return Fragment.list(
                "\n",
                Stream.generate(() -> rot(random)).limit(random.between(1, 5)).toList());
    }

    private static Fragment pair(SeededChoices random, String setting) {
        return fill("%s IS (%s, %s);", setting, number(random), number(random));
    }

    private static Fragment rot(SeededChoices random) {
        return fill("ROT IS %s;", number(random));
    }

    private static Fragment loop(SeededChoices random) {
        return fill("FOR T FROM %s TO 200 STEP %s DRAW (T, T + %s);", number(random), number(random), number(random));
    }

    // Larger than any line number, so that a number in a printed tree cannot be mistaken for the line of an error.
    private static int number(SeededChoices random) {
        return random.between(20, 99);
    }
}
