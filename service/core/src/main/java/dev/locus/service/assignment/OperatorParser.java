package dev.locus.service.assignment;

import java.util.HashSet;
import java.util.Set;
import org.commonmark.node.Text;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineParserState;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Scanner;
import org.jspecify.annotations.Nullable;

/** Keeps the stars of {@code 2*r*cos(T)} and {@code 2**3**2}, which CommonMark would take for emphasis. One reads one paragraph. */
final class OperatorParser implements InlineContentParser {
    /** The lengths of the runs of stars that have opened an emphasis, such as the first of {@code **60**px}. */
    private final Set<Integer> open = new HashSet<>();

    @Override
    public @Nullable ParsedInline tryParse(InlineParserState state) {
        Scanner scanner = state.scanner();
        int before = scanner.peekPreviousCodePoint();
        int stars = scanner.matchMultiple('*');
        int after = scanner.peekCodePoint();
        if (!isSpace(before) && open.remove(stars)) {
            return ParsedInline.none();
        } else if (isOperand(before, ")]}") && isOperand(after, "([{-.")) {
            return ParsedInline.of(new Text("*".repeat(stars)), scanner.position());
        } else if (!isSpace(after)) {
            open.add(stars);
        }
        return ParsedInline.none();
    }

    private static boolean isSpace(int character) {
        return character == Scanner.END || Character.isWhitespace(character);
    }

    private static boolean isOperand(int character, String signs) {
        Character.UnicodeScript script = Character.UnicodeScript.of(character);
        return Character.isDigit(character)
                || script == Character.UnicodeScript.LATIN
                || script == Character.UnicodeScript.GREEK
                || signs.indexOf(character) >= 0;
    }
}
