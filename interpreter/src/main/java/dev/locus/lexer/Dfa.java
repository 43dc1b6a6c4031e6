package dev.locus.lexer;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The automaton of one kind of token, as sparse data. It starts in state 0.
 *
 * @param kind what it recognises, or null for text that gives no token
 */
record Dfa(@Nullable TokenKind kind, Set<Integer> accepting, List<Edge> edges) {
    /** A transition on any of some {@link Alphabet} symbols. */
    record Edge(int from, BitSet symbols, int to) {}

    static Dfa of(@Nullable TokenKind kind, Set<Integer> accepting, Edge... edges) {
        return new Dfa(kind, accepting, List.of(edges));
    }

    static Dfa literal(TokenKind kind, String text) {
        List<Edge> edges = new ArrayList<>();
        for (int i = 0; i < text.length(); i++) {
            edges.add(edge(i, text.substring(i, i + 1), i + 1));
        }
        return new Dfa(kind, Set.of(text.length()), edges);
    }

    static Edge edge(int from, String characters, int to) {
        return new Edge(from, Alphabet.anyOf(characters), to);
    }

    static Edge edge(int from, BitSet symbols, int to) {
        return new Edge(from, symbols, to);
    }
}
