package dev.locus.service.interpreters.printed;

import dev.locus.source.RunContext;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads tokens that are printed as rows of a table or as tuples: the kind first, and then the text. */
final class TokenColumns {
    // A line may be numbered or bracketed, and a kind may have its enum's name before it.
    private static final Pattern NAME = Pattern.compile(
            "[\\s\\d.:,|<(\\[{\"']*+(?:[A-Za-z_]++(?:\\.|::)(?=[A-Za-z]))?(_*+[A-Za-z][A-Za-z_]*+)[\"':]?");
    // A symbol is a kind if the text repeats it. A third one makes the line a rule, as in "- - - -".
    private static final Pattern SYMBOL = Pattern.compile("\\s*+(\\*\\*|[-+*/;,()])(?=\\s++\\1(?:\\s|$)(?!\\s*+\\1))");
    private static final String KIND_NUMBER = "[\\s|<(\\[{]*+(-?\\d{1,9}+)(?::|(?=[\\s,|]|$))";
    private static final Pattern NUMBER = Pattern.compile(KIND_NUMBER);
    private static final Pattern COUNTED_NUMBER = Pattern.compile("[\\s|(\\[]*+\\d++[\\s.:,|)\\]]++" + KIND_NUMBER);
    private static final Pattern CLASS_NAME = Pattern.compile("(?i)^\\s*+token\\s*+(?::|(?=[(\\[{<]))");
    private static final Pattern PYTHON_ENUM = Pattern.compile("<\\w++\\.(\\w++): (?:'[^']*+'|[^<>]*+)>");
    private static final Pattern LIST = Pattern.compile("\\s*+\\[(\\w*+[(\\[<].*)]\\s*+");
    private static final Pattern BETWEEN_ITEMS = Pattern.compile("(?<=[)\\]>]), ?(?=\\w*+[(\\[<])");

    private TokenColumns() {}

    /** Lines before the first token are a heading. After it, a line that starts with any word is taken for a token. */
    static List<PrintedToken> named(String printed, RunContext context) {
        List<PrintedToken> tokens = new ArrayList<>();
        rows(printed, context).forEachOrdered(row -> {
            Matcher symbol = SYMBOL.matcher(row);
            Matcher kind = symbol.lookingAt() ? symbol : NAME.matcher(row);
            if (kind.lookingAt()
                    && (!tokens.isEmpty() || !KindNames.meanings(kind.group(1)).isEmpty())) {
                tokens.add(token(row, kind));
            }
        });
        return tokens;
    }

    /** For kinds that are numbers, in the first column. */
    static List<PrintedToken> numbered(String printed, RunContext context) {
        return starting(NUMBER, printed, context);
    }

    /** For kinds that are numbers, after a column that counts the tokens or the lines. */
    static List<PrintedToken> countedAndNumbered(String printed, RunContext context) {
        return starting(COUNTED_NUMBER, printed, context);
    }

    private static List<PrintedToken> starting(Pattern start, String printed, RunContext context) {
        List<PrintedToken> tokens = new ArrayList<>();
        rows(printed, context).forEachOrdered(row -> {
            Matcher kind = start.matcher(row);
            if (kind.lookingAt()) {
                tokens.add(token(row, kind));
            }
        });
        return tokens;
    }

    private static PrintedToken token(String row, Matcher kind) {
        return new PrintedToken(kind.group(1), row.substring(kind.end()), row.strip());
    }

    private static Stream<String> rows(String printed, RunContext context) {
        return PrintedLines.of(printed, context)
                .filter(line -> !PrintedLines.isTrace(line))
                .flatMap(TokenColumns::items)
                .map(row -> {
                    // One line may hold a list of millions of tokens.
                    context.poll();
                    return PYTHON_ENUM
                            .matcher(CLASS_NAME.matcher(row).replaceFirst(""))
                            .replaceFirst("$1");
                });
    }

    private static Stream<String> items(String line) {
        Matcher list = LIST.matcher(line);
        return list.matches() ? BETWEEN_ITEMS.splitAsStream(list.group(1)) : Stream.of(line);
    }
}
