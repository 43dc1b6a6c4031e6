package dev.locus.lexer;

import dev.locus.source.Dialect;
import dev.locus.source.Span;
import dev.locus.source.Spelling;

/** One token, with its text as it was written. */
public record Token(TokenKind kind, String text, Span span) {
    /** The text in lower case, as names are compared. */
    public String word() {
        return Spelling.lower(text);
    }

    /** The value of a {@code NUM} or a {@code CONST_ID}. It is infinite if the number is too large. */
    public double value(Dialect dialect) {
        if (kind == TokenKind.CONST_ID) {
            return text.length() == 1 ? dialect.e() : dialect.pi();
        }
        return Double.parseDouble(text);
    }
}
