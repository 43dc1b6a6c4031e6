package dev.locus.engine;

import static java.util.Objects.requireNonNullElseGet;

import dev.locus.semantic.Action;
import dev.locus.semantic.CheckedProgram;
import dev.locus.semantic.Routine;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What the jit compiled in the last programs that needed it. A program is mostly run again with a changed number. Its classes
 * are then at hand, so its code need not get hot on the slower tiers first.
 */
final class HotShapes {
    private static final int MOST = 32;

    // The values are keys of a JitCache.
    private final Map<Long, BitSet> byShape = new LinkedHashMap<>();

    /** It is the same for programs that differ only in their numbers. It is for others too at times, which only costs time. */
    static long shapeOf(CheckedProgram program) {
        long shape = program.loopCount();
        for (Routine routine : program.routines()) {
            shape = with(31 * shape + routine.frameSize(), routine.body());
        }
        return shape;
    }

    private static long with(long before, List<Action> actions) {
        long shape = 31 * before + actions.size();
        for (Action action : actions) {
            shape = 31 * shape + action.cost();
            for (List<Action> block : action.blocks()) {
                shape = with(shape, block);
            }
        }
        return shape;
    }

    /** It is forgotten until it is {@link #put} back. */
    BitSet take(long shape) {
        return requireNonNullElseGet(byShape.remove(shape), BitSet::new);
    }

    void put(long shape, BitSet compiled) {
        if (!compiled.isEmpty()) {
            byShape.put(shape, compiled);
        }
        if (byShape.size() > MOST) {
            byShape.remove(byShape.keySet().iterator().next());
        }
    }
}
