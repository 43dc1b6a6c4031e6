package dev.locus.parser;

import dev.locus.lexer.Token;
import dev.locus.lexer.TokenKind;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Dialect;
import dev.locus.source.Hint;
import dev.locus.source.Hint.Kind;
import dev.locus.source.Span;
import dev.locus.source.Spelling;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Words a syntax error at the cursor, with a hint for the mistakes that real files have. */
final class Mistakes {
    private static final List<String> COURSE_STATEMENTS = List.of("FOR", "ORIGIN", "SCALE", "ROT");
    private static final List<String> STATEMENTS =
            List.of("FOR", "ORIGIN", "SCALE", "ROT", "COLOR", "BACKGROUND", "DRAW", "CLEAR", "SIZE", "WIDTH");
    private static final Set<TokenKind> OPERAND_ENDS =
            EnumSet.of(TokenKind.NUM, TokenKind.CONST_ID, TokenKind.T, TokenKind.ID, TokenKind.R_BRACKET);
    private static final Set<TokenKind> OPERAND_STARTS =
            EnumSet.of(TokenKind.CONST_ID, TokenKind.T, TokenKind.ID, TokenKind.FUNC, TokenKind.L_BRACKET);

    private final Cursor cursor;
    private final Dialect dialect;

    Mistakes(Cursor cursor, Dialect dialect) {
        this.cursor = cursor;
        this.dialect = dialect;
    }

    void expect(TokenKind kind) {
        if (!cursor.accept(kind)) {
            throw expected(kind);
        }
    }

    SyntaxError expected(TokenKind kind) {
        Hint hint = kind.isKeyword() ? keywordHint(List.of(kind.text())) : null;
        if (kind == TokenKind.STEP && cursor.at(TokenKind.DRAW)) {
            hint = Kind.ADD_STEP.with();
        } else if (kind == TokenKind.IS && cursor.at(TokenKind.ASSIGN)) {
            hint = Kind.SET_WITH_IS.with(cursor.peek(-1).text());
        } else if (kind == TokenKind.L_BRACKET && cursor.kind(-1) == TokenKind.FUNC) {
            hint = Kind.ADD_BRACKETS.with(cursor.peek(-1).text(), "T");
        } else if (kind == TokenKind.SEMICOLON && cursor.at(TokenKind.R_BRACKET)) {
            hint = Kind.EXTRA_BRACKET.with();
        } else if (kind == TokenKind.SEMICOLON && cursor.at(TokenKind.MINUS)) {
            hint = Kind.COMMENT_MARK.with();
        }
        return error(Code.EXPECTED_TOKEN, hint != null ? hint : multiplyHint(), kind.text(), found());
    }

    SyntaxError expectedExpression() {
        return error(Code.EXPECTED_EXPRESSION, null, found());
    }

    SyntaxError expectedName() {
        return error(Code.EXPECTED_NAME, reservedHint(), found());
    }

    SyntaxError expectedColour() {
        Hint hint = Spelling.suggest(cursor.peek(0).text(), ColourNames.RGB.keySet());
        if (hint == null) {
            hint = Kind.COLOR_NAMES.with(String.join(", ", ColourNames.RGB.keySet()));
        }
        return error(Code.EXPECTED_COLOR, hint, found());
    }

    SyntaxError expectedStatement() {
        return error(Code.EXPECTED_STATEMENT, statementHint(), found());
    }

    private @Nullable Hint statementHint() {
        Token token = cursor.peek(0);
        if (cursor.kind(1) == TokenKind.ASSIGN && reservedHint() != null) {
            return reservedHint();
        }
        if (isWord(token)) {
            Hint hint = Spelling.foreignStatement(token.text());
            if (hint == null) {
                hint = keywordHint(dialect == Dialect.COURSE ? COURSE_STATEMENTS : STATEMENTS);
            }
            boolean assigns = cursor.kind(1) == TokenKind.IS && dialect == Dialect.STANDARD;
            return hint == null && assigns ? Kind.ASSIGN_WITH_EQUALS.with(token.text()) : hint;
        }
        return switch (token.kind()) {
            case MINUS, DIV -> Kind.COMMENT_MARK.with();
            case SEMICOLON -> Kind.EXTRA_SEMICOLON.with();
            case L_BRACE -> cursor.peek(1).text().startsWith("\"") ? Kind.LOOKS_LIKE_JSON.with() : null;
            default -> null;
        };
    }

    // forT and to300 lack a space; FOM and POR are misspelt.
    private @Nullable Hint keywordHint(List<String> keywords) {
        Token token = cursor.peek(0);
        if (!isWord(token) || token.kind() == TokenKind.T) {
            return null;
        }
        for (String keyword : keywords) {
            int length = keyword.length();
            if (token.text().regionMatches(true, 0, keyword, 0, length)
                    && token.word().substring(length).matches("t|e|pi|is|\\d+")) {
                return Kind.ADD_SPACE.with(
                        token.text().substring(0, length), token.text().substring(length));
            }
        }
        return Spelling.suggest(token.text(), keywords);
    }

    private @Nullable Hint multiplyHint() {
        boolean adjacent = OPERAND_ENDS.contains(cursor.kind(-1))
                && OPERAND_STARTS.contains(cursor.kind())
                && !cursor.atLineStart();
        return adjacent
                ? Kind.ADD_MULTIPLY.with(cursor.peek(-1).text(), cursor.peek(0).text())
                : null;
    }

    private @Nullable Hint reservedHint() {
        TokenKind kind = cursor.kind();
        boolean reserved =
                (kind.isKeyword() && kind != TokenKind.T) || kind == TokenKind.FUNC || kind == TokenKind.CONST_ID;
        return reserved ? Kind.RESERVED_WORD.with(cursor.peek(0).text()) : null;
    }

    // Whatever the grammar wanted, an error token is the real cause.
    private SyntaxError error(Code code, @Nullable Hint hint, Object... args) {
        Token token = cursor.peek(0);
        if (token.kind() != TokenKind.ERR_TOKEN) {
            return new SyntaxError(Diagnostic.of(code, place(code), args).withHint(hint));
        }
        if (token.text().startsWith("/*")) {
            int start = token.span().start();
            return new SyntaxError(Diagnostic.of(Code.UNCLOSED_COMMENT, new Span(start, start + 2)));
        }
        return new SyntaxError(Diagnostic.of(Code.INVALID_TOKEN, token.span(), token.text())
                .withHint(isWord(token) ? hint : characterHint(token.text())));
    }

    // A statement that just stops is wrong where it stops, not where the next one begins.
    private Span place(Code code) {
        boolean cutShort = cursor.at(TokenKind.NON_TOKEN) || (cursor.atLineStart() && Recovery.atClearStart(cursor));
        return cutShort && code != Code.EXPECTED_STATEMENT
                ? cursor.afterPrevious()
                : cursor.peek(0).span();
    }

    private Object found() {
        return cursor.at(TokenKind.NON_TOKEN)
                ? Diagnostic.Phrase.END_OF_PROGRAM
                : cursor.peek(0).text();
    }

    private static @Nullable Hint characterHint(String text) {
        if (text.indexOf(0xFFFD) >= 0 || text.indexOf(0) >= 0) {
            return Kind.ENCODING.with();
        }
        char first = text.charAt(0);
        return switch (first) {
            case '‘', '’', '“', '”', '‐', '‑', '‒', '–', '—', '―', '−' -> Kind.WORD_PROCESSOR.with();
            case '"', '\'' -> Kind.NO_STRINGS.with();
            case '#' -> Kind.COMMENT_MARK.with();
            case '[', ']' -> Kind.ROUND_BRACKETS.with();
            case '%' -> Kind.USE_MOD.with();
            case 'π' -> Kind.DID_YOU_MEAN.with("PI");
            case '×' -> Kind.DID_YOU_MEAN.with("*");
            case '÷' -> Kind.DID_YOU_MEAN.with("/");
            default -> first > 127 ? Kind.NOT_ASCII.with() : null;
        };
    }

    // In the course dialect an unknown word is an error token.
    private static boolean isWord(Token token) {
        return switch (token.kind()) {
            case ID, T -> true;
            case ERR_TOKEN ->
                token.text().charAt(0) < 128 && Character.isLetter(token.text().charAt(0));
            default -> false;
        };
    }
}
