package dev.locus.lexer;

import dev.locus.source.Dialect;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A dialect's tables as a graph, for people to look at. The dead state, 0, is left out. The second start state is used
 * where no token matches, and leads to an error token.
 */
public record Automaton(List<State> states, List<Edge> edges) {
    /** {@code accepts} is a kind of token, {@code SPACE}, or null. */
    public record State(int id, boolean start, @Nullable String accepts) {}

    public record Edge(int from, int to, String label) {}

    public static Automaton of(Dialect dialect) {
        Lexicon lexicon = Lexicon.of(dialect);
        List<State> states = new ArrayList<>();
        List<Edge> edges = new ArrayList<>();
        for (DfaTable table : List.of(lexicon.tokens(), lexicon.errors())) {
            for (int state = DfaTable.START; state < table.size(); state++) {
                int id = lexicon.number(table, state);
                Dfa accepted = table.accepted(state);
                states.add(new State(
                        id,
                        state == DfaTable.START,
                        accepted == null ? null : Objects.toString(accepted.kind(), "SPACE")));
                Map<Integer, BitSet> targets = new TreeMap<>();
                for (int symbol = 0; symbol < Alphabet.SIZE; symbol++) {
                    targets.computeIfAbsent(table.onSymbol(state, symbol), to -> new BitSet())
                            .set(symbol);
                }
                targets.remove(DfaTable.DEAD);
                targets.forEach((to, symbols) ->
                        edges.add(new Edge(id, lexicon.number(table, to), Alphabet.describe(symbols))));
            }
        }
        return new Automaton(states, edges);
    }
}
