package dev.locus.engine;

import dev.locus.runtime.Frame;
import dev.locus.runtime.Loops;
import dev.locus.runtime.Refusal;
import dev.locus.runtime.Run;
import dev.locus.runtime.TierLog;
import dev.locus.semantic.Action;
import dev.locus.semantic.Routine;
import dev.locus.tier.lanes.BlockMachine;
import dev.locus.tier.lanes.LaneLoop;
import dev.locus.tier.lanes.RecentBlocks;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The drawing loops that a run has compiled to lanes, and those that lanes have refused. */
final class LaneCache {
    // Below this many points in all, compiling a loop costs more than lanes save.
    private static final int POINTS_TO_COMPILE = 32;
    // With fewer points than this in one execution of a loop, setting up a block costs more than lanes save.
    private static final int POINTS_TO_ENTER = 8;
    // Inlining makes a loop larger than its source, so the limit on the source's size does not bound this cache.
    private static final int MAX_KEPT_NODES = 1 << 17;

    private final Run run;
    private final BlockMachine machine;
    private final @Nullable LaneLoop[] compiled;
    private final double[] points;
    private final RecentBlocks recent = new RecentBlocks();
    private final BitSet declined = new BitSet();
    private int keptNodes;

    LaneCache(Run run, BlockMachine machine) {
        this.run = run;
        this.machine = machine;
        compiled = new LaneLoop[run.program().loopCount()];
        points = new double[compiled.length];
    }

    void offer(Action.For loop, Frame frame, boolean forced) {
        double[] slots = frame.slots;
        double iterations = Loops.turnsLeft(loop, slots);
        points[loop.id()] += iterations;
        if (declined.get(loop.id())
                || (!forced && (iterations < POINTS_TO_ENTER || points[loop.id()] < POINTS_TO_COMPILE))) {
            return;
        }
        try {
            LaneLoop lanes = compiled[loop.id()];
            (lanes == null ? compile(loop, frame) : lanes).run(slots);
        } catch (Refusal refusal) {
            declined.set(loop.id());
            run.log().refused(TierLog.Tier.LANES, TierLog.LOOP, loop.span(), refusal.reason());
        }
    }

    private LaneLoop compile(Action.For loop, Frame frame) {
        LaneLoop lanes = new LaneLoop(run, loop, frame.routine == Routine.TOP_LEVEL, machine, recent);
        run.log().took(TierLog.Tier.LANES, TierLog.LOOP, loop.span());
        if (keptNodes < MAX_KEPT_NODES) {
            keptNodes += lanes.size();
            compiled[loop.id()] = lanes;
        }
        return lanes;
    }
}
