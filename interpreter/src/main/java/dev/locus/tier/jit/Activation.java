package dev.locus.tier.jit;

import dev.locus.semantic.Action;
import dev.locus.semantic.Routine;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/**
 * One FML frame inside a compiled method: the method's own, that of an inlined generator, or that of a loop which takes
 * the values of a generator that was already running.
 *
 * @param base the number of its first slot in {@link Locals}
 * @param finished where a generator's code goes when it ends. It is null for a function and for the top level.
 * @param receiver null unless it is a generator
 * @param loopEnds where a {@code BREAK} goes, innermost first
 */
record Activation(
        Routine routine,
        int base,
        @Nullable Label finished,
        @Nullable Receiver receiver,
        Deque<Label> loopEnds) {
    /** The loop that takes a generator's values, and the frame that it is in. */
    record Receiver(Action.ForIn loop, Activation frame) {}

    Activation(Routine routine, int base, @Nullable Label finished, @Nullable Receiver receiver) {
        this(routine, base, finished, receiver, new ArrayDeque<>());
    }

    /** Whether this is a frame of that routine, or yields to one, directly or not. */
    boolean isWithin(Routine other) {
        return routine.index() == other.index()
                || (receiver != null && receiver.frame().isWithin(other));
    }
}
