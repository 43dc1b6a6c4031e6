package dev.locus.service.toy;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Prints tokens as the course's table, or in the form of a habit. */
final class TokenListing {
    private static final List<String> KINDS =
            List.of(("ORIGIN SCALE ROT IS TO STEP DRAW FOR FROM T SEMICO L_BRACKET R_BRACKET"
                            + " COMMA PLUS MINUS MUL DIV POWER FUNC CONST_ID NONTOKEN ERRTOKEN COMMENT")
                    .split(" ", -1));

    private final List<Lexeme> tokens;
    private final Set<Habit> habits;

    TokenListing(List<Lexeme> tokens, Set<Habit> habits) {
        this.tokens = tokens;
        this.habits = habits;
    }

    // In each format the arguments are the kind's name, its number, the text, the value and the line.
    String print() {
        if (habits.contains(Habit.NUMBERED_KINDS)) {
            return "kind text value function\n____________\n" + rows("%2$4d %3$12s %4$12f 0", "\n");
        } else if (habits.contains(Habit.KINDS_NUMBERED_BY_BISON)) {
            return rows("<3%2$02d, '%3$s'>", "\n");
        } else if (habits.contains(Habit.JSON_LINES)) {
            return rows("{\"type\": \"%1$s\", \"lexeme\": \"%3$s\", \"value\": %4$s}", "\n");
        } else if (habits.contains(Habit.JSON_WITH_NUMBERED_KINDS)) {
            return "[" + rows("{\n  \"line\": %5$d,\n  \"text\": \"%3$s\",\n  \"kind\": %2$d\n}", ",\n") + "]";
        } else if (habits.contains(Habit.PYTHON_REPR)) {
            return "[" + rows("Token(type=<TokenType.%1$s: %2$d>, lexeme='%3$s', value=%4$s, func=None)", ", ") + "]";
        } else if (habits.contains(Habit.PYTHON_TUPLES)) {
            return "[" + rows("(<Kind.%1$s: %2$d>, '%3$s', %4$s)", ", ") + "]";
        } else if (habits.contains(Habit.JAVA_TO_STRING)) {
            return rows("Token[type=%1$s, value=%4$s, lexeme=%3$s]", "\n");
        } else if (habits.contains(Habit.TABLE_WITH_BARS)) {
            return rows("TokenType.%1$-10s|%3$-12s|%4$12f|None", "\n");
        }
        return "Type, Lexeme, Value, FuncPtr\n" + rows("%1$s, %3$s, %4$f, NULL", "\n");
    }

    private String rows(String format, String separator) {
        return tokens.stream()
                .map(token -> String.format(
                        Locale.ROOT,
                        format,
                        token.kind(),
                        KINDS.indexOf(token.kind()),
                        text(token),
                        token.value(),
                        token.line()))
                .collect(joining(separator));
    }

    private String text(Lexeme token) {
        if (token.kind().equals("POWER") && habits.contains(Habit.ONE_STAR_FOR_POWER)) {
            return "*";
        }
        boolean illegal = token.kind().equals("ERRTOKEN") && token.text().matches("\\W");
        return illegal && habits.contains(Habit.NO_TEXT_FOR_ILLEGAL_CHARACTER) ? "" : token.text();
    }
}
