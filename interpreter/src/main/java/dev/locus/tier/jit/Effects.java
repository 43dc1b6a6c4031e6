package dev.locus.tier.jit;

import dev.locus.semantic.Routine;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Which of a unit's methods draw or set, themselves or through the functions that they call. */
final class Effects {
    /** Stands for the unit's entry method, in place of a routine's index. */
    static final int ENTRY = Routine.TOP_LEVEL;

    private final BitSet present = new BitSet();
    private final Map<Integer, BitSet> callers = new HashMap<>();

    void call(int caller, int callee) {
        callers.computeIfAbsent(callee, unused -> new BitSet()).set(caller);
        if (present.get(callee)) {
            add(caller);
        }
    }

    void add(int method) {
        if (!present.get(method)) {
            present.set(method);
            callers.getOrDefault(method, new BitSet()).stream().forEach(this::add);
        }
    }

    boolean in(int method) {
        return present.get(method);
    }
}
