package dev.locus.lexer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Several DFAs run side by side, merged into one dense table by the product construction. */
final class DfaTable {
    static final int DEAD = 0;
    static final int START = 1;

    private final int[] next;
    private final @Nullable Dfa[] accepted;

    /** Where two DFAs accept the same text, the earlier wins. */
    DfaTable(List<Dfa> dfas) {
        // A merged state is a string with a character for each DFA: that DFA's state plus 1, or 0 once it is stuck.
        List<String> states = new ArrayList<>(List.of("\0".repeat(dfas.size()), "\1".repeat(dfas.size())));
        Map<String, Integer> numbers = new HashMap<>(Map.of(states.get(DEAD), DEAD, states.get(START), START));
        int[] table = new int[0];
        for (int state = 0; state < states.size(); state++) {
            table = Arrays.copyOf(table, (state + 1) * Alphabet.SIZE);
            char[][] successors = successors(dfas, states.get(state));
            for (int symbol = 0; symbol < Alphabet.SIZE; symbol++) {
                if (successors[symbol] != null) {
                    String successor = new String(successors[symbol]);
                    if (numbers.putIfAbsent(successor, states.size()) == null) {
                        states.add(successor);
                    }
                    table[state * Alphabet.SIZE + symbol] = requireNonNull(numbers.get(successor));
                }
            }
        }
        next = table;
        accepted = new Dfa[states.size()];
        for (int state = 0; state < states.size(); state++) {
            for (int i = dfas.size() - 1; i >= 0; i--) {
                if (dfas.get(i).accepting().contains(states.get(state).charAt(i) - 1)) {
                    accepted[state] = dfas.get(i);
                }
            }
        }
    }

    /** The number of states, with the dead one. */
    int size() {
        return accepted.length;
    }

    int next(int state, char c) {
        return onSymbol(state, Alphabet.symbol(c));
    }

    int onSymbol(int state, int symbol) {
        return next[state * Alphabet.SIZE + symbol];
    }

    @Nullable
    Dfa accepted(int state) {
        return accepted[state];
    }

    private static char[][] successors(List<Dfa> dfas, String state) {
        char[][] successors = new char[Alphabet.SIZE][];
        for (int i = 0; i < dfas.size(); i++) {
            for (Dfa.Edge edge : dfas.get(i).edges()) {
                if (edge.from() != state.charAt(i) - 1) {
                    continue;
                }
                BitSet symbols = edge.symbols();
                for (int symbol = symbols.nextSetBit(0); symbol >= 0; symbol = symbols.nextSetBit(symbol + 1)) {
                    if (successors[symbol] == null) {
                        successors[symbol] = new char[dfas.size()];
                    }
                    successors[symbol][i] = (char) (edge.to() + 1);
                }
            }
        }
        return successors;
    }
}
