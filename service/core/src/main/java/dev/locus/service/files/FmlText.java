package dev.locus.service.files;

import static dev.locus.lexer.TokenKind.ASSIGN;
import static dev.locus.lexer.TokenKind.BACKGROUND;
import static dev.locus.lexer.TokenKind.COLOR;
import static dev.locus.lexer.TokenKind.COMMENT;
import static dev.locus.lexer.TokenKind.CONST_ID;
import static dev.locus.lexer.TokenKind.DEF;
import static dev.locus.lexer.TokenKind.DRAW;
import static dev.locus.lexer.TokenKind.ERR_TOKEN;
import static dev.locus.lexer.TokenKind.FOR;
import static dev.locus.lexer.TokenKind.FROM;
import static dev.locus.lexer.TokenKind.ID;
import static dev.locus.lexer.TokenKind.IS;
import static dev.locus.lexer.TokenKind.L_BRACE;
import static dev.locus.lexer.TokenKind.L_BRACKET;
import static dev.locus.lexer.TokenKind.NON_TOKEN;
import static dev.locus.lexer.TokenKind.NUM;
import static dev.locus.lexer.TokenKind.ORIGIN;
import static dev.locus.lexer.TokenKind.ROT;
import static dev.locus.lexer.TokenKind.SCALE;
import static dev.locus.lexer.TokenKind.SEMICOLON;
import static dev.locus.lexer.TokenKind.STEP;
import static dev.locus.lexer.TokenKind.T;
import static dev.locus.lexer.TokenKind.TO;
import static dev.locus.lexer.TokenKind.WHILE;

import dev.locus.lexer.Lexer;
import dev.locus.lexer.TokenKind;
import dev.locus.lexer.Tokens;
import dev.locus.source.Dialect;
import dev.locus.source.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Tells an attempt at a program, which may be full of errors, from a note, a build file or code in another language. It
 * weighs the lines that read like FML against those that cannot be FML. A doubtful text is taken for a note, because a
 * person then looks at it, whereas a note that is taken for a program earns a 0.
 */
final class FmlText {
    private static final Set<TokenKind> SETTINGS = EnumSet.of(ORIGIN, SCALE, ROT, COLOR, BACKGROUND);
    private static final Set<TokenKind> LOOP_WORDS = EnumSet.of(FOR, T, FROM, TO, STEP, DRAW);
    private static final Set<TokenKind> VALUES = EnumSet.of(NUM, CONST_ID, L_BRACKET);
    // The tokens of a draw, a setting and a loop, wherever they stand.
    private static final List<List<TokenKind>> TELLING =
            List.of(List.of(DRAW, L_BRACKET, SEMICOLON), List.of(IS, SEMICOLON), List.of(WHILE, L_BRACE));
    private static final int LEAST_LOOP_WORDS = 3;
    // Students write the comments of other languages by mistake. Such a line says nothing either way.
    private static final Pattern FOREIGN_COMMENT = Pattern.compile("#(?!include)|%");
    private static final Pattern SENTENCE_END = Pattern.compile("[.。!?]\\z");
    // A Markdown document quotes a program between lines that start with this.
    private static final String FENCE = "```";

    private int fmlLines;
    private int otherLines;
    private boolean fenced;
    private final Set<TokenKind> seen = EnumSet.noneOf(TokenKind.class);

    private FmlText() {}

    static boolean isAttempt(String text) {
        FmlText tally = new FmlText();
        tally.addText(text);
        // A program can be laid out so that no line shows it by itself.
        boolean allFml = tally.otherLines == 0 && TELLING.stream().anyMatch(tally.seen::containsAll);
        return (allFml || tally.fmlLines > tally.otherLines) && !tally.fenced;
    }

    private void addText(String text) {
        Lexer lexer = new Lexer(Dialect.STANDARD);
        lexer.append(text);
        Tokens tokens = lexer.finish();
        List<TokenKind> line = new ArrayList<>();
        int lineStart = 0;
        int lineEnd = 0;
        for (int i = 0; i < tokens.size(); i++) {
            Span span = tokens.span(i);
            TokenKind kind = tokens.kind(i);
            if (kind == COMMENT) {
                continue;
            }
            if (!line.isEmpty() && (kind == NON_TOKEN || hasLineBreak(text.substring(lineEnd, span.start())))) {
                addLine(line, text.substring(lineStart, lineEnd));
                line.clear();
            }
            if (kind == ERR_TOKEN && text.startsWith("/*", span.start())) {
                // A comment that is never closed is one token, and the program is inside it.
                addText(text.substring(span.start()).replace("/*", "  "));
            } else {
                lineStart = line.isEmpty() ? span.start() : lineStart;
                lineEnd = span.end();
                line.add(kind);
            }
        }
    }

    private static boolean hasLineBreak(String gap) {
        return gap.contains("\n") || gap.contains("\r");
    }

    private void addLine(List<TokenKind> tokens, String line) {
        if (FOREIGN_COMMENT.matcher(line).lookingAt()) {
            return;
        }
        seen.addAll(tokens);
        fenced |= line.startsWith(FENCE);
        boolean ended = tokens.get(tokens.size() - 1) == SEMICOLON;
        // FML never has two names in a row, and most sentences do.
        boolean prose = Collections.indexOfSubList(tokens, List.of(ID, ID)) >= 0
                || SENTENCE_END.matcher(line).find();
        // Nor does it have strings. Another language may hold a statement of FML in one.
        boolean quoted = line.contains("\"") && !SETTINGS.contains(tokens.get(0));
        if (isStatement(tokens, ended) && (ended || !prose) && !quoted) {
            fmlLines++;
        } else if (prose || quoted || (tokens.contains(ERR_TOKEN) && !ended)) {
            otherLines++;
        }
    }

    private static boolean isStatement(List<TokenKind> tokens, boolean ended) {
        if (tokens.size() < 2) {
            return false;
        }
        TokenKind first = tokens.get(0);
        boolean hasValue = ended || !Collections.disjoint(tokens, VALUES);
        boolean setting = SETTINGS.contains(first)
                ? hasValue || (tokens.get(1) == IS && tokens.contains(ERR_TOKEN))
                : tokens.get(1) == IS && (ended || tokens.indexOf(L_BRACKET) == 2);
        boolean loop = LOOP_WORDS.stream().filter(tokens::contains).count() >= LEAST_LOOP_WORDS;
        boolean definition =
                first == DEF && (tokens.contains(ASSIGN) || tokens.contains(L_BRACE)) && !tokens.contains(ERR_TOKEN);
        return setting || loop || definition || Collections.indexOfSubList(tokens, List.of(DRAW, L_BRACKET)) >= 0;
    }
}
