package dev.locus.tier.jit;

import dev.locus.semantic.Action;
import dev.locus.semantic.Routine;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/**
 * One FML frame inside a compiled method: the method's own, that of an inlined generator, or one that the unit was
 * entered with.
 *
 * @param base the number of its first slot in {@link Locals}
 * @param level its place in {@link Unit#frames}, or {@link #NOT_GIVEN} if the call stack does not have it
 * @param opened how many generators the method has started, up to this one
 * @param finished where a generator's code goes when it ends. It is null for a function and for the top level.
 * @param receiver null unless it is an inlined generator
 * @param loopEnds where a {@code BREAK} goes, innermost first
 */
record Activation(
        Routine routine,
        int base,
        int level,
        int opened,
        @Nullable Label finished,
        @Nullable Receiver receiver,
        Deque<Label> loopEnds) {
    static final int NOT_GIVEN = -1;

    /** The loop that takes a generator's values, and the frame that it is in. */
    record Receiver(Action.ForIn loop, Activation frame) {
        int site() {
            return loop.generator().site();
        }
    }

    Activation(Routine routine, int base, int level, int opened, @Nullable Receiver receiver) {
        this(routine, base, level, opened, routine.generator() ? new Label() : null, receiver, new ArrayDeque<>());
    }

    boolean isGiven() {
        return level != NOT_GIVEN;
    }
}
