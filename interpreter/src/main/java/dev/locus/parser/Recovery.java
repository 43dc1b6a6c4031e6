package dev.locus.parser;

import dev.locus.lexer.TokenKind;
import dev.locus.source.Dialect;
import java.util.HashSet;
import java.util.Set;

/** Finds the next statement after a syntax error. It prefers skipping too much to reporting one mistake twice. */
final class Recovery {
    /** How the broken statement began, which tells how it is likely to end. */
    private enum Opening {
        STATEMENT,
        UNKNOWN_WORD,
        /** A line that does not even begin with a word is most often prose, or a comment with the wrong mark. */
        PROSE,
        /** {@code for (...; ...; ...)}, whose semicolons do not end a statement. */
        C_LOOP
    }

    private final Cursor cursor;
    private final Dialect dialect;
    private final Set<String> skippedNames = new HashSet<>();
    private boolean everyNameInDoubt;

    Recovery(Cursor cursor, Dialect dialect) {
        this.cursor = cursor;
        this.dialect = dialect;
    }

    /** Moves past the broken statement that began at position {@code start}, and past its blocks. */
    void skipStatement(int start) {
        Opening opening = opening(start);
        int openBraces = 0;
        while (!cursor.at(TokenKind.NON_TOKEN)
                && (cursor.position() == start || openBraces > 0 || !atNextStatement(opening))) {
            openBraces = Math.max(0, openBraces + braceBalance());
            cursor.skip();
        }
        addNames(start - cursor.position(), 0);
    }

    /** Marks every name as possibly defined. Once braces do not match, locals and globals cannot be told apart. */
    void doubtEveryName() {
        everyNameInDoubt = true;
    }

    /** The names that the skipped text may have defined. Call it after the parser has finished. */
    Set<String> doubtfulNames() {
        addNames(everyNameInDoubt ? -cursor.position() : 0, cursor.remaining());
        return skippedNames;
    }

    private void addNames(int from, int to) {
        for (int ahead = from; ahead < to; ahead++) {
            if (cursor.kind(ahead) == TokenKind.ID) {
                skippedNames.add(cursor.peek(ahead).word());
            }
        }
    }

    private Opening opening(int start) {
        if (cursor.position() == start) {
            return cursor.at(TokenKind.ID) || cursor.at(TokenKind.SEMICOLON) ? Opening.UNKNOWN_WORD : Opening.PROSE;
        }
        boolean cLoop =
                dialect == Dialect.STANDARD && cursor.kind(-1) == TokenKind.FOR && cursor.at(TokenKind.L_BRACKET);
        return cLoop ? Opening.C_LOOP : Opening.STATEMENT;
    }

    // An error token extends to the next white space, so it may contain braces.
    private int braceBalance() {
        return switch (cursor.kind()) {
            case L_BRACE -> 1;
            case R_BRACE -> -1;
            case ERR_TOKEN ->
                dialect == Dialect.COURSE ? 0 : braceBalance(cursor.peek(0).text());
            default -> 0;
        };
    }

    private static int braceBalance(String text) {
        return text.chars().map(c -> c == '{' ? 1 : c == '}' ? -1 : 0).sum();
    }

    private boolean atNextStatement(Opening opening) {
        if (cursor.at(TokenKind.R_BRACE)) {
            return true;
        }
        if (cursor.at(TokenKind.L_BRACE)
                || cursor.at(TokenKind.ELSE)
                || (cursor.at(TokenKind.SEMICOLON) && cursor.kind(-1) == TokenKind.R_BRACE)) {
            return false;
        }
        if (cursor.atLineStart()) {
            boolean unknown = opening == Opening.UNKNOWN_WORD || opening == Opening.PROSE;
            return afterEnd() || Starts.clear(cursor) || (unknown && !continuesLoop(cursor.kind()));
        }
        // A semicolon in the middle of a line may be a mistyped comma.
        return opening != Opening.C_LOOP
                && (afterEnd() ? Starts.likely(cursor) : opening != Opening.PROSE && Starts.clear(cursor));
    }

    private boolean afterEnd() {
        return switch (cursor.kind(-1)) {
            case SEMICOLON, R_BRACE -> true;
            case ERR_TOKEN -> {
                String text = cursor.peek(-1).text();
                yield text.endsWith(";") || (text.endsWith("}") && dialect == Dialect.STANDARD);
            }
            default -> false;
        };
    }

    private static boolean continuesLoop(TokenKind kind) {
        return switch (kind) {
            case FROM, TO, STEP, DRAW, OF, L_BRACKET, R_BRACKET, COMMA, NUM, PLUS, MUL, FUNC, T, SEMICOLON -> true;
            case IN, THEN, AND, OR -> true;
            default -> false;
        };
    }
}
