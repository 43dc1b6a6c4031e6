package dev.locus.runtime;

import dev.locus.semantic.Routine;

/** A function as one run sees it: which tier has it, and how soon it is due for the next. */
public final class Callee {
    public final Routine routine;
    /** Calls until {@link Tiers#promote}. */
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
