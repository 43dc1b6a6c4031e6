package dev.locus.lexer;

import dev.locus.source.Dialect;
import dev.locus.source.RunContext;
import dev.locus.source.Span;
import org.jspecify.annotations.Nullable;

/** Runs a dialect's DFAs and takes the longest match. The source may arrive in pieces, cut anywhere. */
public final class Lexer {
    private static final int PIECE = 1 << 14;

    /** Is told each move of the lexer. States are numbered as in the {@link Automaton}. */
    public interface Listener {
        void read(int offset, int from, int to);

        /** The characters from {@code start} to {@code end} were read, but are given back. */
        void back(int start, int end);

        /** The kind is null for white space. */
        void accept(@Nullable TokenKind kind, int start, int end);
    }

    private final Lexicon lexicon;
    private @Nullable Listener listener;
    private final StringBuilder text = new StringBuilder();
    private final Tokens tokens = new Tokens(text);

    // The match in progress. It is kept from one piece of input to the next, so that no piece is read twice.
    private DfaTable table;
    private int state = DfaTable.START;
    private int start;
    private int position;
    private @Nullable Dfa longest;
    private int longestEnd;

    public Lexer(Dialect dialect) {
        lexicon = Lexicon.of(dialect);
        table = lexicon.tokens();
    }

    public static Tokens scan(String source, Dialect dialect, RunContext context) {
        return scan(source, dialect, null, context);
    }

    public static Tokens scan(String source, Dialect dialect, @Nullable Listener listener, RunContext context) {
        Lexer lexer = new Lexer(dialect);
        lexer.listener = listener;
        for (int from = 0; from < source.length(); from += PIECE) {
            context.check(new Span(from, from));
            lexer.append(source.substring(from, Math.min(source.length(), from + PIECE)));
        }
        return lexer.finish();
    }

    public void append(String piece) {
        text.append(piece);
        advance();
    }

    public Tokens finish() {
        while (start < text.length()) {
            endMatch();
            advance();
        }
        accept(TokenKind.NON_TOKEN, start);
        return tokens;
    }

    private void advance() {
        while (position < text.length()) {
            int from = state;
            state = table.next(state, text.charAt(position++));
            if (listener != null) {
                listener.read(position - 1, lexicon.number(table, from), lexicon.number(table, state));
            }
            if (state == DfaTable.DEAD) {
                endMatch();
            } else if (table.accepted(state) != null) {
                longest = table.accepted(state);
                longestEnd = position;
            }
        }
    }

    private void accept(@Nullable TokenKind kind, int end) {
        if (kind != null) {
            tokens.append(kind, start, end);
        }
        if (listener != null) {
            listener.accept(kind, start, end);
        }
    }

    private void endMatch() {
        int kept = longest == null ? start : longestEnd;
        if (listener != null && kept < position) {
            listener.back(kept, position);
        }
        if (longest == null) {
            table = lexicon.errors();
        } else {
            TokenKind kind = longest.kind();
            if (kind == TokenKind.ID) {
                kind = lexicon.classify(text.substring(start, longestEnd));
            }
            accept(kind, longestEnd);
            start = longestEnd;
            table = lexicon.tokens();
            longest = null;
        }
        position = start;
        state = DfaTable.START;
    }
}
