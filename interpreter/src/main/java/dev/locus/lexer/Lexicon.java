package dev.locus.lexer;

import static dev.locus.lexer.Alphabet.anyBut;
import static dev.locus.lexer.Alphabet.anyOf;
import static dev.locus.lexer.Dfa.edge;

import dev.locus.source.Dialect;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * The tokens of a dialect, as data.
 *
 * @param errors runs only where nothing in {@code tokens} accepts. If both ran together, text without spaces would be
 *     read again for each token in it.
 */
record Lexicon(DfaTable tokens, DfaTable errors, Map<String, TokenKind> words, TokenKind otherWord) {
    private static final String DIGITS = "0123456789";
    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_";

    private static final Dfa SPACE =
            Dfa.of(null, Set.of(1), edge(0, Alphabet.spaces(), 1), edge(1, Alphabet.spaces(), 1));

    private static final Dfa WORD = Dfa.of(TokenKind.ID, Set.of(1), edge(0, LETTERS, 1), edge(1, LETTERS + DIGITS, 1));

    private static final Dfa COURSE_NUMBER = Dfa.of(
            TokenKind.NUM, Set.of(1, 2), edge(0, DIGITS, 1), edge(1, DIGITS, 1), edge(1, ".", 2), edge(2, DIGITS, 2));

    private static final Dfa NUMBER = Dfa.of(
            TokenKind.NUM,
            Set.of(1, 2, 6),
            edge(0, DIGITS, 1),
            edge(0, ".", 3),
            edge(1, DIGITS, 1),
            edge(1, ".", 2),
            edge(1, "eE", 4),
            edge(2, DIGITS, 2),
            edge(2, "eE", 4),
            edge(3, DIGITS, 2),
            edge(4, "+-", 5),
            edge(4, DIGITS, 6),
            edge(5, DIGITS, 6),
            edge(6, DIGITS, 6));

    private static final Dfa LINE_COMMENT = Dfa.of(
            TokenKind.COMMENT,
            Set.of(3),
            edge(0, "-", 1),
            edge(0, "/", 2),
            edge(1, "-", 3),
            edge(2, "/", 3),
            edge(3, anyBut(anyOf("\r\n")), 3));

    private static final Dfa BLOCK_COMMENT = Dfa.of(
            TokenKind.COMMENT,
            Set.of(4),
            edge(0, "/", 1),
            edge(1, "*", 2),
            edge(2, anyBut(anyOf("*")), 2),
            edge(2, "*", 3),
            edge(3, anyBut(anyOf("*/")), 2),
            edge(3, "*", 3),
            edge(3, "/", 4));

    // This DFA accepts at every position inside a comment, so it is the longest match only if the comment never closes.
    private static final Dfa UNCLOSED_COMMENT = new Dfa(TokenKind.ERR_TOKEN, Set.of(2, 3), BLOCK_COMMENT.edges());

    private static final Dfa UP_TO_SPACE = Dfa.of(
            TokenKind.ERR_TOKEN,
            Set.of(1),
            edge(0, anyBut(Alphabet.spaces()), 1),
            edge(1, anyBut(Alphabet.spaces()), 1));

    private static final Dfa ONE_CHARACTER = Dfa.of(
            TokenKind.ERR_TOKEN,
            Set.of(1, 2),
            edge(0, anyBut(Alphabet.spaces()), 1),
            edge(1, Alphabet.lowSurrogates(), 2));

    private static final Lexicon STANDARD = standard();
    private static final Lexicon COURSE = course();

    static Lexicon of(Dialect dialect) {
        return dialect == Dialect.COURSE ? COURSE : STANDARD;
    }

    /** A number for a state of either table. Those of the errors' table follow the others, and both share the dead state. */
    @SuppressWarnings("ReferenceEquality") // There are only the two tables.
    int number(DfaTable table, int state) {
        return table == tokens || state == DfaTable.DEAD ? state : tokens.size() - 1 + state;
    }

    TokenKind classify(String word) {
        return words.getOrDefault(word.toUpperCase(Locale.ROOT), otherWord);
    }

    private static Lexicon standard() {
        List<Dfa> dfas = new ArrayList<>(List.of(SPACE, WORD, NUMBER, LINE_COMMENT, BLOCK_COMMENT, UNCLOSED_COMMENT));
        dfas.addAll(symbols(EnumSet.range(TokenKind.SEMICOLON, TokenKind.NE)));
        dfas.add(Dfa.literal(TokenKind.POWER, "^"));
        dfas.add(Dfa.literal(TokenKind.SEMICOLON, "；"));
        dfas.add(Dfa.literal(TokenKind.COMMA, "，"));
        dfas.add(Dfa.literal(TokenKind.L_BRACKET, "（"));
        dfas.add(Dfa.literal(TokenKind.R_BRACKET, "）"));
        Map<String, TokenKind> words = words(EnumSet.range(TokenKind.ORIGIN, TokenKind.CLEAR));
        return new Lexicon(new DfaTable(dfas), new DfaTable(List.of(UP_TO_SPACE)), words, TokenKind.ID);
    }

    private static Lexicon course() {
        List<Dfa> dfas = new ArrayList<>(List.of(SPACE, WORD, COURSE_NUMBER, LINE_COMMENT));
        dfas.addAll(symbols(EnumSet.range(TokenKind.SEMICOLON, TokenKind.POWER)));
        Set<TokenKind> keywords = EnumSet.range(TokenKind.IS, TokenKind.T);
        keywords.addAll(List.of(TokenKind.ORIGIN, TokenKind.SCALE, TokenKind.ROT));
        return new Lexicon(
                new DfaTable(dfas), new DfaTable(List.of(ONE_CHARACTER)), words(keywords), TokenKind.ERR_TOKEN);
    }

    private static List<Dfa> symbols(Set<TokenKind> kinds) {
        List<Dfa> dfas = new ArrayList<>();
        for (TokenKind kind : kinds) {
            dfas.add(Dfa.literal(kind, kind.text()));
        }
        return dfas;
    }

    private static Map<String, TokenKind> words(Set<TokenKind> keywords) {
        Map<String, TokenKind> words = new HashMap<>(Map.of("PI", TokenKind.CONST_ID, "E", TokenKind.CONST_ID));
        for (String function : List.of("SIN", "COS", "TAN", "SQRT", "EXP", "LN")) {
            words.put(function, TokenKind.FUNC);
        }
        for (TokenKind keyword : keywords) {
            words.put(keyword.text(), keyword);
        }
        return Map.copyOf(words);
    }
}
