package dev.locus.service.toy;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a program into tokens. */
final class ToyScanner {
    private static final Pattern PIECE =
            Pattern.compile("(?<newline>\\r\\n?|\\n)|(?<blank>\\h)|(?<comment>(?:--|//)[^\\r\\n]*)"
                    + "|(?<number>\\d+(?:\\.\\d*)?)|(?<word>[A-Za-z_]\\w*)|\\*\\*|(?s:.)");
    private static final Set<String> KEYWORDS =
            Set.of("ORIGIN", "SCALE", "ROT", "IS", "FOR", "FROM", "TO", "STEP", "DRAW", "T");
    private static final Set<String> FUNCTIONS = Set.of("SIN", "COS", "TAN", "SQRT", "EXP", "LN");
    private static final Map<String, Double> CONSTANTS = Map.of("PI", 3.1415926, "E", 2.71828);
    private static final Map<String, String> SYMBOLS = Map.of(
            ";",
            "SEMICO",
            "(",
            "L_BRACKET",
            ")",
            "R_BRACKET",
            ",",
            "COMMA",
            "+",
            "PLUS",
            "-",
            "MINUS",
            "*",
            "MUL",
            "/",
            "DIV",
            "**",
            "POWER");

    private ToyScanner() {}

    static List<Lexeme> scan(String source, Set<Fault> faults) {
        List<Lexeme> tokens = new ArrayList<>();
        Matcher piece = PIECE.matcher(source);
        int line = 1;
        int at = 0;
        while (piece.find(at)) {
            String text = piece.group();
            if ((text.equals("**") && faults.contains(Fault.POWER_AS_TWO_STARS))
                    || (text.startsWith("//") && faults.contains(Fault.SLASHES_NOT_A_COMMENT))) {
                text = text.substring(0, 1);
                tokens.add(symbol(text, line));
            } else if (faults.contains(Fault.DRAW_NEEDS_SPACE) && source.startsWith("DRAW(", at)) {
                text = "DRAW(";
                tokens.add(symbol(text, line));
            } else if (piece.group("comment") != null
                    && (faults.contains(Fault.PARSER_SEES_COMMENTS)
                            || (faults.contains(Fault.LAST_COMMENT_NEEDS_LINE_END)
                                    && piece.end() == source.length()))) {
                tokens.add(new Lexeme(
                        faults.contains(Fault.PARSER_SEES_COMMENTS) ? "COMMENT" : "ERRTOKEN", text, 0, line));
            } else if (piece.group("newline") != null) {
                line++;
            } else if (piece.group("number") != null) {
                tokens.add(new Lexeme("CONST_ID", text, Double.parseDouble(text), line));
            } else if (piece.group("word") != null) {
                tokens.add(word(faults.contains(Fault.CASE_SENSITIVE) ? text : text.toUpperCase(Locale.ROOT), line));
            } else if (piece.group("blank") == null && piece.group("comment") == null) {
                tokens.add(symbol(text, line));
            }
            at += text.length();
        }
        tokens.add(new Lexeme("NONTOKEN", "", 0, line));
        return tokens;
    }

    private static Lexeme symbol(String text, int line) {
        return new Lexeme(SYMBOLS.getOrDefault(text, "ERRTOKEN"), text, 0, line);
    }

    private static Lexeme word(String text, int line) {
        Double constant = CONSTANTS.get(text);
        if (constant != null) {
            return new Lexeme("CONST_ID", text, constant, line);
        }
        return new Lexeme(
                KEYWORDS.contains(text) ? text : FUNCTIONS.contains(text) ? "FUNC" : "ERRTOKEN", text, 0, line);
    }
}
