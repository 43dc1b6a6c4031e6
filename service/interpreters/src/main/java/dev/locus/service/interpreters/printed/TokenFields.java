package dev.locus.service.interpreters.printed;

import dev.locus.source.RunContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads tokens whose fields have names, as in JSON, Python's {@code repr} and Java's {@code toString}. A token may take
 * several lines or share one, so it ends where one of its fields appears again.
 */
final class TokenFields {
    // The better name of each list comes first, because "value" is the text only in a token that has no "lexeme".
    private static final List<String> KIND = List.of("type", "kind", "category", "tag", "类别", "类型", "种别");
    private static final List<String> TEXT =
            List.of("lexeme", "text", "string", "str", "raw", "word", "name", "literal", "value", "val", "字符串", "单词");
    private static final Pattern NAME = Pattern.compile("(?i)(?<![\\w.])(?:token[_ ]?|m_?)?(" + String.join("|", KIND)
            + "|" + String.join("|", TEXT) + ")[\"']?\\s*+[:=：](?!:)\\s*+");
    private static final Pattern KIND_VALUE =
            Pattern.compile("[<\"']?(?:[A-Za-z_]\\w*+(?:\\.|::))?(-?\\w++|\\*\\*|[-+*/;,()])");
    // A word that is followed by a colon or an equals sign is the next field's name, after an empty text.
    private static final Pattern TEXT_VALUE =
            Pattern.compile("\"([^\"]*+)\"|'([^']*+)'|([\\w.]++(?![:=])|[^\\s\\w][^\\s\\w,;|)\\]}>]*+)");
    private static final Pattern JSON_ESCAPE = Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|/)");

    private final List<PrintedToken> tokens = new ArrayList<>();
    private final Map<String, String> fields = new HashMap<>();
    private final RunContext context;

    private TokenFields(RunContext context) {
        this.context = context;
    }

    static List<PrintedToken> parse(String printed, RunContext context) {
        TokenFields reader = new TokenFields(context);
        PrintedLines.of(printed, context)
                .filter(line -> !PrintedLines.isTrace(line))
                .forEachOrdered(reader::line);
        reader.endToken();
        return reader.tokens;
    }

    private void line(String line) {
        Matcher field = NAME.matcher(line);
        while (field.find()) {
            context.poll();
            String name = field.group(1).toLowerCase(Locale.ROOT);
            if (fields.containsKey(name)) {
                endToken();
            }
            Matcher value = (KIND.contains(name) ? KIND_VALUE : TEXT_VALUE)
                    .matcher(line)
                    .region(field.end(), line.length());
            fields.put(name, value.lookingAt() ? unescaped(captured(value)) : "");
        }
    }

    private static String captured(Matcher value) {
        int group = 1;
        while (value.group(group) == null) {
            group++;
        }
        return value.group(group);
    }

    private static String unescaped(String text) {
        return JSON_ESCAPE
                .matcher(text)
                .replaceAll(escape -> Matcher.quoteReplacement(
                        escape.group(1) == null ? "/" : Character.toString(Integer.parseInt(escape.group(1), 16))));
    }

    private void endToken() {
        String text = first(TEXT).orElse("");
        first(KIND).ifPresent(kind -> tokens.add(new PrintedToken(kind, text, kind + " " + text)));
        fields.clear();
    }

    private Optional<String> first(List<String> names) {
        return names.stream().filter(fields::containsKey).findFirst().map(fields::get);
    }
}
