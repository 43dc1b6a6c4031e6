package dev.locus.tier.lanes;

import dev.locus.operation.OperationSink;
import dev.locus.runtime.Loops;
import dev.locus.runtime.Run;
import dev.locus.semantic.Action;
import java.util.ArrayList;
import java.util.List;

/** The points of one draw at a loop's own steps, for a caller that asks for them in turn. They are computed a block ahead. */
public final class CurveAhead {
    private final LaneLoop lanes;
    private final double[] slots;
    private final double step;
    private final double[] xs = new double[OperationSink.BLOCK];
    private final double[] ys = new double[OperationSink.BLOCK];
    private int next = OperationSink.BLOCK;
    private double expected;

    /**
     * It throws a {@link dev.locus.runtime.Refusal} for a loop that lanes cannot run.
     *
     * @param slots those of the started loop. The ones that it only reads must not change
     */
    public CurveAhead(
            Run run, Action.For loop, int drawIndex, boolean atTopLevel, double[] slots, BlockMachine machine) {
        List<Action> body = new ArrayList<>(loop.body().subList(0, drawIndex));
        body.removeIf(Action.Draw.class::isInstance);
        body.add(loop.body().get(drawIndex));
        lanes = new LaneLoop(run, loop.withBody(body), atTopLevel, machine, new RecentBlocks());
        this.slots = slots;
        step = slots[loop.counter() + Loops.STEP];
        expected = slots[loop.counter()];
    }

    /** Stores the point and charges the steps of its calls, if the value is the loop's next. Says whether it did. */
    public boolean tryAt(double value, double[] xy) {
        if (Double.compare(value, expected) != 0 || !lanes.tryChargeCalls()) {
            return false;
        }
        if (next == xs.length) {
            lanes.sample(slots, value, step, xs, ys);
            next = 0;
        }
        xy[0] = xs[next];
        xy[1] = ys[next++];
        expected += step;
        return true;
    }
}
