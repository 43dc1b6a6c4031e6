package dev.locus.runtime;

import dev.locus.semantic.Action;
import org.jspecify.annotations.Nullable;

/**
 * How one tier offers work to another without knowing it. The engine decides who takes it. Wherever code is run, its
 * frame is the running one, and a result is left in the first temporary of the frame that needs it.
 */
public interface Tiers {
    /** How compiled code ended. */
    enum Exit {
        /** Nothing has changed, and the caller must run the code itself. */
        DECLINED,
        LOOP_ENDED,
        RETURNED
    }

    Callee callee(int routine);

    /** Hears that a function's countdown has run out. It gets a new one, and perhaps a new tier. */
    void promote(Callee callee);

    /** How many more turns a loop takes on a tier before it is offered to the next. */
    int threshold(Action.Loop loop, TierLog.Tier on);

    /** Offers the turns of a loop that has begun. Any number may be run and paid for, which moves its counter. */
    void drawAhead(Action.For loop, Frame frame);

    /** Runs a frame to its end on a tier above the walker, from its start or a loop's next turn, and gives the result. */
    double finish(Frame frame, Action.@Nullable Loop from);

    /** Whether the walker keeps all that it has stack for. Only then does it start generators, which cannot move. */
    boolean walkerOnly();

    /** Runs a generator on the VM to its next {@code YIELD}, and says whether there was one. */
    boolean resume(Action.ForIn loop, Frame generator, boolean first);

    /** Offers compiled code a whole call, or the rest of a loop. */
    Exit runCompiled(Frame frame, Action.@Nullable Loop loop);
}
