package dev.locus.parser;

import dev.locus.lexer.TokenKind;
import java.util.EnumSet;
import java.util.Set;

/** Judges from the next few tokens whether a statement starts at the cursor. */
final class Starts {
    private static final Set<TokenKind> CONDITION_ENDS =
            EnumSet.of(TokenKind.L_BRACE, TokenKind.THEN, TokenKind.IF, TokenKind.SEMICOLON, TokenKind.NON_TOKEN);

    private Starts() {}

    /** Whether the next tokens are certainly the start of a statement. */
    static boolean clear(Cursor cursor) {
        TokenKind second = cursor.kind(1);
        return switch (cursor.kind()) {
            case ORIGIN, SCALE, ROT, COLOR, BACKGROUND -> second == TokenKind.IS;
            case FOR -> second == TokenKind.T || second == TokenKind.ID;
            case CLEAR, BREAK -> second == TokenKind.SEMICOLON;
            case DEF -> second == TokenKind.ID;
            case WHILE, RETURN, YIELD -> cursor.atLineStart();
            case IF -> cursor.atLineStart() && cursor.kind(-1) != TokenKind.ELSE && conditionOpensBlock(cursor);
            case ID, T -> cursor.atLineStart() && (second == TokenKind.IS || second == TokenKind.ASSIGN);
            default -> false;
        };
    }

    /** Whether the next tokens would be taken for a statement if one had just ended. */
    static boolean likely(Cursor cursor) {
        TokenKind second = cursor.kind(1);
        return switch (cursor.kind()) {
            case ORIGIN, SCALE, ROT, COLOR, BACKGROUND, FOR, CLEAR, DRAW, DEF, WHILE, BREAK, RETURN, YIELD -> true;
            case IF -> conditionOpensBlock(cursor);
            case ID, T -> second == TokenKind.IS || second == TokenKind.ASSIGN || second == TokenKind.T;
            default -> false;
        };
    }

    /** Whether the next token can only follow a whole statement. */
    static boolean afterStatement(Cursor cursor) {
        return cursor.at(TokenKind.NON_TOKEN)
                || cursor.at(TokenKind.R_BRACE)
                || cursor.at(TokenKind.DRAW)
                || clear(cursor);
    }

    // The search stops at the next IF. Otherwise many IFs could scan the same tokens, which takes quadratic time.
    private static boolean conditionOpensBlock(Cursor cursor) {
        int ahead = 1;
        while (!CONDITION_ENDS.contains(cursor.kind(ahead))) {
            ahead++;
        }
        return cursor.kind(ahead) == TokenKind.L_BRACE;
    }
}
