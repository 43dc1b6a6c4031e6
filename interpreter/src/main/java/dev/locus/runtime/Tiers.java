package dev.locus.runtime;

import dev.locus.semantic.Action;
import org.jspecify.annotations.Nullable;

/**
 * Lets one tier hand work to another without depending on it. The engine chooses the tier. Code always runs with its
 * frame as the running frame, and a result is stored in the first temporary of the frame that needs it.
 */
public interface Tiers {
    /** How compiled code ended. */
    enum Exit {
        /** Nothing has changed, and the caller must run the code itself. */
        DECLINED,
        LOOP_ENDED,
        /** The running frame has returned. It may now be a generator that the given frame yields to. */
        RETURNED
    }

    Callee callee(int routine);

    /**
     * Called when a function's countdown reaches zero. The function gets a new countdown, and may move to a faster
     * tier.
     */
    void promote(Callee callee, int site);

    /** How many more iterations a loop runs on a tier before it is offered to the next tier. */
    int threshold(Action.Loop loop, TierLog.Tier on);

    /**
     * Lets a faster tier run any number of iterations of a started loop. That tier charges their steps and advances the
     * counter.
     */
    void drawAhead(Action.For loop, Frame frame);

    /**
     * Runs a frame to its end on a tier above the walker, and returns the result. It starts at the frame's beginning,
     * or at the next iteration of the loop {@code from}.
     */
    double finish(Frame frame, Action.@Nullable Loop from);

    /**
     * Whether the walker runs everything that fits on its stack. Only then does it start generators itself, because a
     * started generator cannot move to another tier.
     */
    boolean walkerOnly();

    /** Runs a generator on the VM to its next {@code YIELD}, and says whether there was one. */
    boolean resume(Action.ForIn loop, Frame generator, boolean first);

    /** Tries to run a whole call, or the rest of a loop, as compiled code. */
    Exit runCompiled(Frame frame, Action.@Nullable Loop loop);

    /**
     * For a watched run: runs as much of a whole call, or of the rest of a loop, as its observer can miss. If it declines, a loop may
     * still have moved on to a later iteration. {@code room} is how many more calls the walker could nest.
     */
    Exit skip(Frame frame, Action.@Nullable Loop loop, int room);
}
