package dev.locus.engine;

import dev.locus.runtime.Refusal;
import dev.locus.runtime.Run;
import dev.locus.runtime.TierLog;
import dev.locus.runtime.Tiers;
import dev.locus.semantic.Action;
import dev.locus.tier.lanes.LaneLoop;
import dev.locus.tier.lanes.LaneRegisters;
import dev.locus.tier.walker.Walker;

/** Runs a checked program, and decides which tier runs each part. */
public final class Engine implements Tiers {
    // Below this, compiling a loop costs more than lanes save.
    private static final int LANE_POINTS = 100;

    private final Run run;
    private final TierChoice choice;
    private final LaneRegisters laneRegisters;

    public Engine(Run run, TierChoice choice, LaneRegisters laneRegisters) {
        this.run = run;
        this.choice = choice;
        this.laneRegisters = laneRegisters;
    }

    /** Runs to the end, or to a {@link Halt}. Either way the sink has heard every operation that was made. */
    public void run() {
        try {
            new Walker(run, this).run();
        } finally {
            run.pen().flush();
        }
    }

    @Override
    public double drawAhead(Action.For loop, double[] slots, double counter, double to, double step) {
        if (choice == TierChoice.WALKER || (choice == TierChoice.AUTO && (to - counter) / step < LANE_POINTS)) {
            return counter;
        }
        try {
            LaneLoop lanes = new LaneLoop(run, loop, laneRegisters);
            run.log().took(TierLog.Tier.LANES, "loop", loop.span());
            run.log().entered(TierLog.Tier.LANES);
            return lanes.run(slots, counter, to, step);
        } catch (Refusal refusal) {
            run.log().refused(TierLog.Tier.LANES, "loop", loop.span(), refusal.reason());
            return counter;
        }
    }
}
