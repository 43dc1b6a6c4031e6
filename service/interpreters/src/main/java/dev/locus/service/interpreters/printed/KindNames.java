package dev.locus.service.interpreters.printed;

import dev.locus.lexer.TokenKind;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The names that interpreters give to the kinds of token. */
final class KindNames {
    private static final Pattern PREFIX = Pattern.compile("^(?:TOKEN|TOK|TK|TT|KW)_");
    private static final Map<String, Set<TokenKind>> NAMES = names();

    private KindNames() {}

    /** The kinds that a name may mean, which are none if it is unknown. */
    static Set<TokenKind> meanings(String name) {
        String bare = PREFIX.matcher(name.toUpperCase(Locale.ROOT)).replaceFirst("");
        return NAMES.getOrDefault(bare.replace("_", ""), Set.of());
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
                Map.entry(TokenKind.NON_TOKEN, "EOF END NON NONE NONETOKEN"));
        Map<String, Set<TokenKind>> names = new HashMap<>();
        for (TokenKind kind : TokenKind.values()) {
            String all = kind.name().replace("_", "") + " " + aliases.getOrDefault(kind, "");
            if (!kind.text().equals(kind.name())) {
                // An enum's value may be the symbol itself.
                all = kind.text() + " " + all;
            }
            for (String name : all.strip().split(" ", -1)) {
                names.computeIfAbsent(name, unused -> EnumSet.noneOf(TokenKind.class))
                        .add(kind);
            }
        }
        return Map.copyOf(names);
    }
}
