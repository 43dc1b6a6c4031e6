package dev.locus.runtime;

import dev.locus.semantic.Action;

/** How one tier offers work to another without knowing it. The engine decides who takes it. */
public interface Tiers {
    /**
     * Offers the turns of a loop that has begun. Any number of them may be run and paid for, and the caller goes on
     * from the counter that is returned.
     */
    double drawAhead(Action.For loop, double[] slots, double counter, double to, double step);
}
