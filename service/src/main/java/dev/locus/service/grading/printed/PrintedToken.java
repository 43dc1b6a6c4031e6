package dev.locus.service.grading.printed;

import dev.locus.lexer.Token;
import dev.locus.lexer.TokenKind;
import dev.locus.source.RunContext;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line of printed tokens.
 *
 * @param kinds what its first column may mean
 * @param rest the line from its second column on
 */
record PrintedToken(Set<TokenKind> kinds, String rest, String line) {
    private static final String SEPARATORS = " \t,";
    // A line may be numbered or bracketed, and a kind may have its enum's name before it.
    private static final Pattern KIND =
            Pattern.compile("[\\s\\d.:,<(\\[\"']*+(?:[A-Za-z_]++(?:\\.|::)(?=[A-Za-z]))?([A-Za-z_]++)[\"':]?");
    private static final Pattern PREFIX = Pattern.compile("^(?:TOKEN|TOK|TK|KW)_");
    private static final Map<String, Set<TokenKind>> NAMES = names();

    /** The tokens that were printed, without headings, separator lines, comments and the end token. */
    static List<PrintedToken> parse(String printed, RunContext context) {
        List<PrintedToken> tokens = new ArrayList<>();
        for (String line : (Iterable<String>) PrintedLines.of(printed, context)::iterator) {
            Matcher kind = KIND.matcher(line);
            if (!kind.lookingAt()) {
                continue;
            }
            String name = PREFIX.matcher(kind.group(1).toUpperCase(Locale.ROOT))
                    .replaceFirst("")
                    .replace("_", "");
            Set<TokenKind> kinds = NAMES.getOrDefault(name, Set.of());
            boolean heading = name.isEmpty() || (kinds.isEmpty() && tokens.isEmpty());
            if (kinds.contains(TokenKind.NON_TOKEN)) {
                break;
            } else if (!heading && !kinds.contains(TokenKind.COMMENT)) {
                tokens.add(new PrintedToken(kinds, line.substring(kind.end()), line.strip()));
            }
        }
        return tokens;
    }

    static boolean isKind(String word) {
        return NAMES.containsKey(word.toUpperCase(Locale.ROOT).replace("_", ""));
    }

    boolean is(Token token) {
        if (!kinds.contains(token.kind())) {
            return false;
        }
        int start = 0;
        while (start < rest.length() && SEPARATORS.indexOf(rest.charAt(start)) >= 0) {
            start++;
        }
        if (token.text().equals(",") && rest.lastIndexOf(',', start) >= 0) {
            return true;
        }
        boolean quoted = rest.startsWith("\"", start) || rest.startsWith("'", start);
        return hasAt(start, token, "") || (quoted && hasAt(start + 1, token, rest.substring(start, start + 1)));
    }

    // An error token may contain a comma, so the line cannot be split into columns. Look for the expected text instead.
    private boolean hasAt(int start, Token token, String quote) {
        String text = token.kind() == TokenKind.ERR_TOKEN
                ? token.text().lines().findFirst().orElse("")
                : token.text();
        int end = start + text.length();
        if (rest.regionMatches(true, start, text, 0, text.length())
                && rest.startsWith(quote, end)
                && endsColumn(end + quote.length())) {
            return true;
        }
        PrintedNumber number = token.kind() == TokenKind.NUM
                ? PrintedNumber.parse(rest.substring(start).split("[\\s,\"'>)\\]]", 2)[0])
                : null;
        return number != null && number.value() == Double.parseDouble(token.text());
    }

    private boolean endsColumn(int at) {
        boolean closesLine = at == rest.stripTrailing().length() - 1
                && ">)]".indexOf(rest.charAt(at)) >= 0
                && "<([".indexOf(line.charAt(0)) >= 0;
        return at == rest.length() || SEPARATORS.indexOf(rest.charAt(at)) >= 0 || closesLine;
    }

    private static Map<String, Set<TokenKind>> names() {
        Map<TokenKind, String> aliases = Map.ofEntries(
                Map.entry(
                        TokenKind.NUM,
                        "CONSTID CONST CONSTANT NUMBER NUMERIC DIGIT FLOAT DOUBLE REAL INT INTEGER LITERAL"),
                Map.entry(TokenKind.CONST_ID, "CONST CONSTANT PI E"),
                Map.entry(TokenKind.FUNC, "FUNCTION SIN COS TAN SQRT EXP LN"),
                Map.entry(TokenKind.T, "PARAM PARAMETER VAR VARIABLE"),
                Map.entry(TokenKind.ID, "IDENT IDENTIFIER NAME VAR VARIABLE"),
                Map.entry(TokenKind.SEMICOLON, "SEMICO SEMI"),
                Map.entry(TokenKind.L_BRACKET, "LPAREN LEFTPAREN LEFTBRACKET LPAR LP"),
                Map.entry(TokenKind.R_BRACKET, "RPAREN RIGHTPAREN RIGHTBRACKET RPAR RP"),
                Map.entry(TokenKind.PLUS, "ADD"),
                Map.entry(TokenKind.MINUS, "SUB"),
                Map.entry(TokenKind.MUL, "MULT MULTIPLY TIMES STAR"),
                Map.entry(TokenKind.DIV, "DIVIDE SLASH"),
                Map.entry(TokenKind.POWER, "POW"),
                Map.entry(TokenKind.ERR_TOKEN, "ERROR ERR ERRORTOKEN INVALID ILLEGAL UNKNOWN"),
                Map.entry(TokenKind.NON_TOKEN, "EOF END NONE NONETOKEN"));
        Map<String, Set<TokenKind>> names = new HashMap<>();
        for (TokenKind kind : TokenKind.values()) {
            String all = kind.name().replace("_", "") + " " + aliases.getOrDefault(kind, "");
            for (String name : all.strip().split(" ", -1)) {
                names.computeIfAbsent(name, unused -> EnumSet.noneOf(TokenKind.class))
                        .add(kind);
            }
        }
        return Map.copyOf(names);
    }
}
