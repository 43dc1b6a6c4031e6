package dev.locus.trace;

import dev.locus.lexer.Lexer;
import dev.locus.lexer.TokenKind;
import dev.locus.source.Span;
import org.jspecify.annotations.Nullable;

/** Turns the lexer's moves into events. */
public final class LexerEvents implements Lexer.Listener {
    private final String text;
    private final EventPage page;
    // The lexer reads a character outside the Basic Multilingual Plane in two halves, which are one event.
    private int beforeFirstHalf = -1;

    public LexerEvents(String text, EventPage page) {
        this.text = text;
        this.page = page;
    }

    @Override
    public void read(int offset, int from, int to) {
        if (beforeFirstHalf >= 0) {
            page.offer(new Event.Read(new Span(offset - 1, offset + 1), beforeFirstHalf, to), 0);
            beforeFirstHalf = -1;
        } else if (to != 0 && isFirstHalf(offset)) {
            beforeFirstHalf = from;
        } else {
            page.offer(new Event.Read(whole(offset, offset + 1), from, to), 0);
        }
    }

    @Override
    public void back(int start, int end) {
        page.offer(new Event.Back(whole(start, end)), 0);
    }

    @Override
    public void accept(@Nullable TokenKind kind, int start, int end) {
        page.offer(new Event.Accept(new Span(start, end), kind), 0);
    }

    private Span whole(int start, int end) {
        return new Span(start, isFirstHalf(end - 1) ? end + 1 : end);
    }

    private boolean isFirstHalf(int offset) {
        return Character.isSupplementaryCodePoint(text.codePointAt(offset));
    }
}
