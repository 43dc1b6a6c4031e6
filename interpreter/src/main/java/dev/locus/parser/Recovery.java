package dev.locus.parser;

import dev.locus.lexer.TokenKind;
import java.util.Set;

/** Finds the next statement after a syntax error. It skips too much rather than report one mistake twice. */
final class Recovery {
    private Recovery() {}

    /** Moves past the broken statement that began at position {@code start}, and adds its names to {@code names}. */
    static void skipStatement(Cursor cursor, int start, Set<String> names) {
        // A line that does not even begin as a statement is most often prose, or a comment with the wrong mark.
        boolean prose = cursor.position() == start && !cursor.at(TokenKind.ID) && !cursor.at(TokenKind.SEMICOLON);
        boolean unknownStart = cursor.position() == start;
        while (!cursor.at(TokenKind.NON_TOKEN)
                && (cursor.position() == start || !atNextStatement(cursor, prose, unknownStart))) {
            cursor.skip();
        }
        for (int behind = start - cursor.position(); behind < 0; behind++) {
            if (cursor.kind(behind) == TokenKind.ID) {
                names.add(cursor.peek(behind).word());
            }
        }
    }

    /** Whether the next tokens can be nothing but the start of a statement. */
    static boolean atClearStart(Cursor cursor) {
        TokenKind second = cursor.kind(1);
        return switch (cursor.kind()) {
            case ORIGIN, SCALE, ROT, COLOR, BACKGROUND -> second == TokenKind.IS;
            case FOR -> second == TokenKind.T || second == TokenKind.ID;
            case CLEAR -> second == TokenKind.SEMICOLON;
            case ID, T -> cursor.atLineStart() && (second == TokenKind.IS || second == TokenKind.ASSIGN);
            default -> false;
        };
    }

    private static boolean atNextStatement(Cursor cursor, boolean prose, boolean unknownStart) {
        // An error token runs to the next white space, so it may have swallowed the semicolon.
        boolean ended = cursor.kind(-1) == TokenKind.SEMICOLON
                || (cursor.kind(-1) == TokenKind.ERR_TOKEN
                        && cursor.peek(-1).text().endsWith(";"));
        if (cursor.atLineStart()) {
            return ended || atClearStart(cursor) || (unknownStart && !continuesLoop(cursor.kind()));
        }
        // In mid-line a semicolon may be a slip for a comma.
        return ended ? atLikelyStart(cursor) : !prose && atClearStart(cursor);
    }

    private static boolean atLikelyStart(Cursor cursor) {
        TokenKind second = cursor.kind(1);
        return switch (cursor.kind()) {
            case ORIGIN, SCALE, ROT, COLOR, BACKGROUND, FOR, CLEAR, DRAW -> true;
            case ID, T -> second == TokenKind.IS || second == TokenKind.ASSIGN || second == TokenKind.T;
            default -> false;
        };
    }

    private static boolean continuesLoop(TokenKind kind) {
        return switch (kind) {
            case FROM, TO, STEP, DRAW, OF, L_BRACKET, R_BRACKET, COMMA, NUM, PLUS, MUL, FUNC, T, SEMICOLON -> true;
            default -> false;
        };
    }
}
