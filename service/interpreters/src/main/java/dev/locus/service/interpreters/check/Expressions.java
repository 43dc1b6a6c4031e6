package dev.locus.service.interpreters.check;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Constant expressions for each rule of the grammar, a list for each program. Each value is within
 * {@link Formula#LARGEST} of 0, and the likely wrong reading changes it by a half or more.
 */
final class Expressions {
    private Expressions() {}

    static List<List<Fragment>> precedence(SeededChoices random) {
        return List.of(
                each(random, "%s + %s * %s", "%s * %s - %s", "(%s + %s) * %s"),
                each(random, "%s - 12 / %s", "%s * %s**2", "%s**2 + %s"));
    }

    static List<List<Fragment>> leftGrouping(SeededChoices random) {
        return List.of(
                each(random, "%s - %s - %s", "%s - %s + %s", "%s - (%s - %s)"),
                each(random, "90 / %s / %s", "15 / %s * %s"));
    }

    static List<List<Fragment>> powerGrouping(SeededChoices random) {
        return List.of(
                List.of(Fragment.of("2**2**" + random.pick("0.5", "0.25", "2.5"))),
                List.of(Fragment.fill("%s**1**%s", random.between(2, 4), random.between(2, 3))));
    }

    static List<List<Fragment>> signs(SeededChoices random) {
        return List.of(each(random, "-%s**2"), each(random, "-%s + %s", "%s * -%s", "+%s - -%s"));
    }

    static List<List<Fragment>> functions(SeededChoices random) {
        return List.of(
                each(random, "20 * SIN(%s)", "20 * COS(%s)", "20 * TAN(1 / %s)"),
                each(random, "SQRT(50 * %s)", "EXP(%s - 1)", "20 * LN(%s)"),
                each(random, "%s * PI", "%s * E"));
    }

    static List<List<Fragment>> mixed(SeededChoices random) {
        return Stream.of(2, 3, 4)
                .map(depth -> List.of(Formula.random(random, depth).fragment()))
                .toList();
    }

    private static List<Fragment> each(SeededChoices random, String... templates) {
        return Arrays.stream(templates)
                .map(template ->
                        Fragment.fill(template, random.between(2, 5), random.between(2, 4), random.between(2, 5)))
                .toList();
    }
}
