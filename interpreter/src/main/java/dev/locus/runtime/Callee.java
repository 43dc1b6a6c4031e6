package dev.locus.runtime;

import dev.locus.semantic.Routine;

/** A function's state in one run: the tier that runs it, and how soon it moves to the next tier. */
public final class Callee {
    public final Routine routine;
    /** The number of calls left before {@link Tiers#promote} is called. */
    public int countdown;

    private TierLog.Tier tier = TierLog.Tier.WALKER;
    private int version;

    public Callee(Routine routine) {
        this.routine = routine;
    }

    public TierLog.Tier tier() {
        return tier;
    }

    /** Changes with the tier, which tells a call site that the code it has cached is stale. */
    public int version() {
        return version;
    }

    public void moveTo(TierLog.Tier next) {
        tier = next;
        version++;
    }
}
