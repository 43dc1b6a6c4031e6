package dev.locus.service.interpreters.check;

import static dev.locus.service.interpreters.check.Fragment.fill;
import static dev.locus.service.interpreters.check.Fragment.lines;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * Plain programs, written in the ways that people write them, for both the parser and the drawing. An interpreter may
 * read its file differently in those stages than when it only lists tokens.
 */
final class LayoutPrograms {
    private LayoutPrograms() {}

    static List<Fragment> comments(SeededChoices random) {
        return List.of(
                lines("-- a heading", loop(random) + " -- 2 * (3", loop(random)),
                lines(loop(random) + " // a note", "// ROT IS 1;", loop(random)),
                // No line end follows the comment.
                fill("%s %s the end", loop(random), random.pick("--", "//")));
    }

    static List<Fragment> spacing(SeededChoices random) {
        return List.of(
                lines(loop(random).replace("DRAW (", "DRAW(").replace(", ", ",")),
                lines("", loop(random), "", " \t", loop(random), ""),
                lines(loop(random).replace(" DRAW", "\n\tDRAW") + " " + loop(random)));
    }

    static List<Fragment> letterCase(SeededChoices random) {
        return List.of(
                lines(loop(random).toLowerCase(Locale.ROOT)),
                lines(Arrays.stream(loop(random).split(" ", -1))
                        .map(random::mixedCase)
                        .collect(Collectors.joining(" "))));
    }

    // T is multiplied by 0, because interpreters differ on its value before and after a loop.
    static List<Fragment> parameter(SeededChoices random) {
        return List.of(lines("ROT IS 0 * T;", loop(random)), lines(loop(random), "ROT IS T * 0;", loop(random)));
    }

    private static String loop(SeededChoices random) {
        return PointPrograms.line(random).text();
    }
}
