package dev.locus.lexer;

import dev.locus.source.Span;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;

/** The tokens of a source. They are kept in arrays and made on demand, as a large source has a million. */
public final class Tokens extends AbstractList<Token> implements RandomAccess {
    private final CharSequence text;
    private TokenKind[] kinds = new TokenKind[64];
    private int[] starts = new int[64];
    private int[] ends = new int[64];
    private int size;

    Tokens(CharSequence text) {
        this.text = text;
    }

    void append(TokenKind kind, int start, int end) {
        if (size == kinds.length) {
            kinds = Arrays.copyOf(kinds, size * 2);
            starts = Arrays.copyOf(starts, size * 2);
            ends = Arrays.copyOf(ends, size * 2);
        }
        kinds[size] = kind;
        starts[size] = start;
        ends[size++] = end;
    }

    public TokenKind kind(int index) {
        return kinds[index];
    }

    public Span span(int index) {
        return new Span(starts[index], ends[index]);
    }

    @Override
    public Token get(int index) {
        Objects.checkIndex(index, size);
        return new Token(
                kinds[index], text.subSequence(starts[index], ends[index]).toString(), span(index));
    }

    @Override
    public int size() {
        return size;
    }
}
