package dev.locus.service.interpreters.check;

import static dev.locus.service.interpreters.check.Fragment.fill;
import static dev.locus.service.interpreters.check.Fragment.lines;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Texts for the lexer. They need not parse. Words are in capitals, except where case is the topic. */
final class TokenPrograms {
    private static final List<String> KEYWORDS =
            List.of("ORIGIN", "SCALE", "ROT", "IS", "FOR", "FROM", "TO", "STEP", "DRAW", "T");
    private static final List<String> BUILT_INS = List.of("SIN", "COS", "TAN", "SQRT", "EXP", "LN", "PI", "E");

    private TokenPrograms() {}

    static List<Fragment> words(SeededChoices random) {
        return List.of(lines(row(random, KEYWORDS)), lines(row(random, BUILT_INS)));
    }

    static List<Fragment> numbers(SeededChoices random) {
        return List.of(
                lines(row(random, List.of(0, random.between(1, 9), random.between(100, 9999)))),
                lines(row(
                        random,
                        List.of(random.decimal(0, 0), random.decimal(10, 99) + "5", random.between(1, 99) + "."))));
    }

    static List<Fragment> symbols(SeededChoices random) {
        return List.of(
                lines(row(random, List.of("+", "-", "*", "/", "(", ")", ",", ";"))),
                lines(row(
                        random,
                        Stream.of("+", "-", "*", "/")
                                .map(operator -> random.between(1, 9) + operator + random.between(1, 9))
                                .toList())));
    }

    static List<Fragment> power(SeededChoices random) {
        Fragment power = Fragment.of("**");
        return List.of(
                lines(fill("%s**%s", random.between(2, 9), random.between(2, 9)).or(power)),
                lines(row(random, List.of(power, "* *", random.between(2, 9)))));
    }

    static List<Fragment> letterCase(SeededChoices random) {
        List<String> words =
                Stream.concat(KEYWORDS.stream(), BUILT_INS.stream()).toList();
        return List.of(
                lines(row(
                        random,
                        words.stream()
                                .map(word -> word.toLowerCase(Locale.ROOT))
                                .toList())),
                lines(row(random, words.stream().map(random::mixedCase).toList())));
    }

    static List<Fragment> comments(SeededChoices random) {
        Stream<Fragment> ended = Stream.of("--", "//")
                .flatMap(mark -> Stream.of(
                        lines(
                                fill(
                                        "%s %s %s",
                                        random.between(1, 99), mark, random.pick("a note", "ROT IS 1", "2 * (3")),
                                random.between(1, 99)),
                        lines(mark + " a heading", fill("%s%s%s", random.between(1, 9), mark, random.between(1, 9)))));
        // No line end follows this comment.
        Fragment last = fill("%s %s the end", random.between(1, 99), random.pick("--", "//"));
        return Stream.concat(ended, Stream.of(last)).toList();
    }

    static List<Fragment> spacing(SeededChoices random) {
        return List.of(
                lines(
                        fill("\tROT\tIS   %s ;  ", random.between(1, 9)),
                        "",
                        fill("SCALE IS(%s,2);", random.between(1, 9))),
                // The text ends with its last token, and not with a line end.
                Fragment.list(" ", List.of("STEP", random.between(10, 99))),
                Fragment.list(" ", List.of(random.between(10, 99), "DRAW")),
                lines(fill("DRAW(T,%s);", random.between(1, 9))));
    }

    // These avoid extensions that many interpreters accept, such as COLOR, ^ or #.
    static List<Fragment> errors(SeededChoices random) {
        return List.of(
                lines(row(random, List.of(random.between(1, 99), random.pick("@", "$"), "TO", random.pick("?", "~")))),
                lines(row(
                        random, List.of(random.pick("FOO", "QUUX"), random.pick("ROTS", "PIE", "SINE", "TOP"), "IS"))));
    }

    private static Fragment row(SeededChoices random, List<?> items) {
        return Fragment.list(" ", random.shuffled(items));
    }
}
