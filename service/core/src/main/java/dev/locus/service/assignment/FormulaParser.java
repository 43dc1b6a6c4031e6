package dev.locus.service.assignment;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.commonmark.node.Text;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineParserState;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Position;
import org.commonmark.parser.beta.Scanner;
import org.jspecify.annotations.Nullable;

/** Keeps a formula in TeX as it is written. CommonMark would drop its backslashes, and take its stars and underscores for emphasis. */
final class FormulaParser implements InlineContentParser {
    private static final int MOST_CHARACTERS = 2_000;
    // A single dollar clings to its formula and has no digit after it, unlike the signs of "$5 or $10".
    // Escaped square brackets are only brackets, unless what they hold looks like a formula.
    private static final Pattern FORMULA = Pattern.compile(
            "\\$\\$.+?\\$\\$|\\$(?=\\S)[^$`]++(?<![\\s\\\\])\\$(?!\\d)|\\\\\\(.+?\\\\\\)|\\\\\\[[^\\\\^_=]*+(?!\\\\]).+?\\\\]",
            Pattern.DOTALL);

    @Override
    public @Nullable ParsedInline tryParse(InlineParserState state) {
        Scanner scanner = state.scanner();
        Position start = scanner.position();
        StringBuilder ahead = new StringBuilder();
        for (; scanner.hasNext() && ahead.length() < MOST_CHARACTERS; scanner.next()) {
            ahead.append(scanner.peek());
        }
        Matcher formula = FORMULA.matcher(ahead);
        if (!formula.lookingAt()) {
            return ParsedInline.none();
        }
        scanner.setPosition(start);
        IntStream.range(0, formula.end()).forEach(unused -> scanner.next());
        return ParsedInline.of(new Text(formula.group()), scanner.position());
    }
}
