package dev.locus.lexer;

import dev.locus.source.Dialect;
import dev.locus.source.RunContext;
import dev.locus.source.Span;
import org.jspecify.annotations.Nullable;

/** Runs a dialect's DFAs and takes the longest match. The source may arrive in pieces, cut anywhere. */
public final class Lexer {
    private static final int PIECE = 1 << 14;

    private final Lexicon lexicon;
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
        Lexer lexer = new Lexer(dialect);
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
        tokens.append(TokenKind.NON_TOKEN, start, start);
        return tokens;
    }

    private void advance() {
        while (position < text.length()) {
            state = table.next(state, text.charAt(position++));
            if (state == DfaTable.DEAD) {
                endMatch();
            } else if (table.accepted(state) != null) {
                longest = table.accepted(state);
                longestEnd = position;
            }
        }
    }

    private void endMatch() {
        if (longest == null) {
            table = lexicon.errors();
        } else {
            TokenKind kind = longest.kind();
            if (kind == TokenKind.ID) {
                kind = lexicon.classify(text.substring(start, longestEnd));
            }
            if (kind != null) {
                tokens.append(kind, start, longestEnd);
            }
            start = longestEnd;
            table = lexicon.tokens();
            longest = null;
        }
        position = start;
        state = DfaTable.START;
    }
}
