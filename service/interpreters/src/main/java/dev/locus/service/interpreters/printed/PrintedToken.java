package dev.locus.service.interpreters.printed;

import dev.locus.lexer.Token;
import dev.locus.lexer.TokenKind;
import java.util.regex.Pattern;

/**
 * A printed token.
 *
 * @param kind a name, a symbol or a number
 * @param rest what was printed from its text on
 * @param line what to quote in a message
 */
record PrintedToken(String kind, String rest, String line) {
    private static final String SEPARATORS = " \t,|";
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,9}");
    // Where the text is empty, the next thing on the line is the token's value, which is zero or null.
    private static final Pattern NO_TEXT =
            Pattern.compile("(?i)[\\s,|]*+(?:$|''|\"\"|[>)\\]}]\\s*+$|(?:0(?:\\.0*+)?|\\(?null|none)(?![\\w.]))");
    private static final Pattern END_TEXT = Pattern.compile("(?i)[\\s,|\"'<]*+(?:eof|end|non_?token|#)");
    private static final Pattern COMMENT_TEXT = Pattern.compile("[\\s,|\"']*+(?:--|//)");

    boolean isNumbered() {
        return NUMBER.matcher(kind).matches();
    }

    boolean isNamed(TokenKind expected) {
        return KindNames.meanings(kind).contains(expected);
    }

    boolean hasTextOfEnd() {
        return NO_TEXT.matcher(rest).lookingAt() || END_TEXT.matcher(rest).lookingAt();
    }

    boolean hasTextOfComment() {
        return COMMENT_TEXT.matcher(rest).lookingAt();
    }

    /**
     * The course's own scanner does not save the second star of a power, or an illegal character. The kind says all
     * that matters about these, so their text may be as short as it is there.
     */
    boolean hasTextOf(Token token) {
        return switch (token.kind()) {
            case POWER -> has(token.text()) || has("*");
            case NUM -> has(token.text()) || hasValue(token.text());
            case COMMA -> has(token.text()) || rest.lastIndexOf(',', start()) >= 0;
            case ERR_TOKEN ->
                has(token.text().lines().findFirst().orElse(""))
                        || (isIllegalCharacter(token.text())
                                && NO_TEXT.matcher(rest).lookingAt());
            default -> has(token.text());
        };
    }

    private static boolean isIllegalCharacter(String text) {
        return text.codePointCount(0, text.length()) == 1 && !Character.isLetterOrDigit(text.codePointAt(0));
    }

    private int start() {
        int start = 0;
        while (start < rest.length() && SEPARATORS.indexOf(rest.charAt(start)) >= 0) {
            start++;
        }
        return start;
    }

    private String quoteAt(int at) {
        return rest.startsWith("\"", at) || rest.startsWith("'", at) ? rest.substring(at, at + 1) : "";
    }

    // An error token may contain a comma, so the line cannot be split into columns. Look for the expected text instead.
    private boolean has(String text) {
        int start = start();
        String quote = quoteAt(start);
        return hasAt(start, text) || (!quote.isEmpty() && hasAt(start, quote + text + quote));
    }

    private boolean hasAt(int start, String text) {
        return rest.regionMatches(true, start, text, 0, text.length()) && endsColumn(start + text.length());
    }

    private boolean hasValue(String text) {
        int start = start();
        PrintedNumber number = PrintedNumber.parse(
                rest.substring(start + quoteAt(start).length()).split("[\\s,|\"'>)\\]}]", 2)[0]);
        return number != null && number.value() == Double.parseDouble(text);
    }

    private boolean endsColumn(int at) {
        boolean closesLine = at == rest.stripTrailing().length() - 1
                && ">)]}".indexOf(rest.charAt(at)) >= 0
                && "<([{".indexOf(line.charAt(0)) >= 0;
        return at == rest.length() || SEPARATORS.indexOf(rest.charAt(at)) >= 0 || closesLine;
    }
}
