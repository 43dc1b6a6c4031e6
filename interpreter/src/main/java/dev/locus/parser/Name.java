package dev.locus.parser;

import dev.locus.lexer.Token;
import dev.locus.source.Span;

/** A name as it was written, and in the lower case in which names are compared. */
public record Name(String text, String key, Span span) {
    static Name of(Token token) {
        return new Name(token.text(), token.word(), token.span());
    }
}
