package dev.locus.service.checking;

import static dev.locus.service.checking.Piece.fill;
import static dev.locus.service.checking.Piece.lines;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Texts for the lexer. They need not parse. Words are in capitals, except where case is the topic. */
final class TokenPrograms {
    private static final List<String> KEYWORDS =
            List.of("ORIGIN", "SCALE", "ROT", "IS", "FOR", "FROM", "TO", "STEP", "DRAW", "T");
    private static final List<String> BUILT_INS = List.of("SIN", "COS", "TAN", "SQRT", "EXP", "LN", "PI", "E");

    private TokenPrograms() {}

    static List<Piece> words(Dice dice) {
        return List.of(lines(row(dice, KEYWORDS)), lines(row(dice, BUILT_INS)));
    }

    static List<Piece> numbers(Dice dice) {
        return List.of(
                lines(row(dice, List.of(0, dice.between(1, 9), dice.between(100, 9999)))),
                lines(row(dice, List.of(dice.decimal(0, 0), dice.decimal(10, 99) + "5", dice.between(1, 99) + "."))));
    }

    static List<Piece> symbols(Dice dice) {
        return List.of(
                lines(row(dice, List.of("+", "-", "*", "/", "(", ")", ",", ";"))),
                lines(row(
                        dice,
                        Stream.of("+", "-", "*", "/")
                                .map(operator -> dice.between(1, 9) + operator + dice.between(1, 9))
                                .toList())));
    }

    static List<Piece> power(Dice dice) {
        Piece power = Piece.of("**");
        return List.of(
                lines(fill("%s**%s", dice.between(2, 9), dice.between(2, 9)).or(power)),
                lines(row(dice, List.of(power, "* *", dice.between(2, 9)))));
    }

    static List<Piece> letterCase(Dice dice) {
        List<String> words =
                Stream.concat(KEYWORDS.stream(), BUILT_INS.stream()).toList();
        return List.of(
                lines(row(
                        dice,
                        words.stream()
                                .map(word -> word.toLowerCase(Locale.ROOT))
                                .toList())),
                lines(row(dice, words.stream().map(dice::mixedCase).toList())));
    }

    static List<Piece> comments(Dice dice) {
        return Stream.of("--", "//")
                .flatMap(mark -> Stream.of(
                        lines(
                                fill("%s %s %s", dice.between(1, 99), mark, dice.pick("a note", "ROT IS 1", "2 * (3")),
                                dice.between(1, 99)),
                        lines(mark + " a heading", fill("%s%s%s", dice.between(1, 9), mark, dice.between(1, 9)))))
                .toList();
    }

    static List<Piece> spacing(Dice dice) {
        return List.of(
                lines(fill("\tROT\tIS   %s ;  ", dice.between(1, 9)), "", fill("SCALE IS(%s,2);", dice.between(1, 9))),
                // The text ends with its last token, and not with a line end.
                Piece.list(" ", List.of("STEP", dice.between(10, 99))),
                Piece.list(" ", List.of(dice.between(10, 99), "DRAW")));
    }

    // Nothing that interpreters commonly add to the language, such as COLOR, ^ or #.
    static List<Piece> errors(Dice dice) {
        return List.of(
                lines(row(dice, List.of(dice.between(1, 99), dice.pick("@", "$"), "TO", dice.pick("?", "~")))),
                lines(row(dice, List.of(dice.pick("FOO", "QUUX"), dice.pick("ROTS", "PIE", "SINE", "TOP"), "IS"))));
    }

    private static Piece row(Dice dice, List<?> items) {
        return Piece.list(" ", dice.shuffled(items));
    }
}
