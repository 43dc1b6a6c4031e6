package dev.locus.tier.jit;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Which of a unit's functions call which. The compiler's first pass fills it. */
final class CallGraph {
    private final Map<Integer, BitSet> callees = new HashMap<>();
    private final BitSet callers = new BitSet();

    void add(int caller, int callee) {
        callees.computeIfAbsent(caller, unused -> new BitSet()).set(callee);
        callers.set(caller);
    }

    boolean isLeaf(int function) {
        return !callers.get(function);
    }

    /** If so, the function has no part in any recursion. */
    boolean callsOnlyLeaves(int function) {
        return isLeaf(function) || !requireNonNull(callees.get(function)).intersects(callers);
    }
}
