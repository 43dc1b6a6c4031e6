package dev.locus.tier.lanes;

import static java.util.Objects.requireNonNull;

import dev.locus.math.ArrayMath;
import dev.locus.math.Trig;
import dev.locus.runtime.Loops;
import dev.locus.runtime.Run;
import dev.locus.runtime.TierLog;
import dev.locus.semantic.Action;
import dev.locus.source.Span;
import java.util.Arrays;
import java.util.List;

/** A drawing loop that runs each instruction over a block of iterations, so that one dispatch serves 256 points. */
public final class LaneLoop {
    private static final int POLL_EVERY = 1 << 8;

    private final Run run;
    private final Action.For loop;
    private final Graph graph;
    private final Schedule schedule;
    private final double[][] registers;
    private final double[] unvarying;
    private final int turnCost;
    private final int callDepth;
    private boolean hasBailedOut;

    public LaneLoop(Run run, Action.For loop, boolean atTopLevel, LaneRegisters buffers) {
        this.run = run;
        this.loop = loop;
        Action.Draw draw = requireNonNull(loop.draw());
        GraphBuilder builder = new GraphBuilder(run.program(), loop.slot(), atTopLevel);
        graph = builder.graph;
        schedule = new Schedule(graph, builder.node(draw.x()), builder.node(draw.y()));
        registers = buffers.atLeast(schedule.registerCount);
        unvarying = new double[graph.nodes.size()];
        turnCost = 1 + draw.cost() + builder.callCost;
        callDepth = builder.callDepth;
    }

    public int size() {
        return graph.nodes.size();
    }

    /**
     * Runs iterations from the counter's value, and leaves the counter at the first one that it did not run. It stops
     * before an iteration that would exceed a limit or fail to advance, so that the caller reports that error at its
     * exact place.
     */
    public void run(double[] slots) {
        if (callDepth <= run.stack().room()) {
            run.log().entered(TierLog.Tier.LANES);
            run.strokes().drawsIn(loop.id());
            int counter = loop.counter();
            slots[counter] = run(slots, slots[counter], slots[counter + Loops.TO], slots[counter + Loops.STEP]);
        }
    }

    private double run(double[] slots, double from, double to, double step) {
        hoist(slots);
        double[] counters = registers[Schedule.COUNTER_REGISTER];
        int pointCost = turnCost + run.pen().dotCost();
        double counter = from;
        while (true) {
            int most = (int) Math.min(counters.length, run.budget().remaining() / pointCost);
            int count = 0;
            while (count < most && Loops.continues(counter, to, step) && counter + step != counter) {
                counters[count++] = counter;
                counter += step;
            }
            if (count == 0) {
                return counter;
            }
            compute(count);
            draw(count, pointCost);
        }
    }

    private void hoist(double[] slots) {
        for (Graph.Node node : graph.nodes) {
            if (!node.varying) {
                unvarying[node.id] = switch (node.kind) {
                    case SLOT -> slots[node.slot];
                    case GLOBAL -> run.stack().globals()[node.slot];
                    case APPLY -> node.primitive.apply(unvarying[node.left.id], unvarying[node.right.id]);
                    case CONSTANT, COUNTER -> node.constant;
                };
            }
        }
    }

    private void compute(int count) {
        List<Schedule.Instruction> instructions = schedule.instructions;
        for (int i = 0; i < instructions.size(); i++) {
            Schedule.Instruction instruction = instructions.get(i);
            double[] out = registers[instruction.out()];
            switch (instruction.form()) {
                case FILL -> Arrays.fill(out, 0, count, unvarying[instruction.a()]);
                case SIN_COS -> Trig.sinCos(registers[instruction.a()], out, registers[instruction.b()], count);
                case APPLY ->
                    ArrayMath.apply(
                            instruction.primitive(),
                            registers[instruction.a()],
                            registers[instruction.b()],
                            out,
                            count);
            }
            if (i % POLL_EVERY == POLL_EVERY - 1) {
                run.budget().context().check(loop.span());
            }
        }
    }

    private void draw(int count, int pointCost) {
        double[] xs = registers[schedule.xRegister];
        double[] ys = registers[schedule.yRegister];
        Span at = loop.span();
        if (allFinite(xs, ys, count)) {
            run.budget().charge((long) count * pointCost, at);
            run.pen().drawBlock(xs, ys, count, at);
            return;
        }
        run.log()
                .bailedOut(
                        TierLog.Tier.LANES, TierLog.LOOP, loop.span(), TierLog.Reason.UNDEFINED_POINT, !hasBailedOut);
        hasBailedOut = true;
        for (int i = 0; i < count; i++) {
            run.budget().charge(turnCost, at);
            run.pen().draw(xs[i], ys[i], at);
        }
    }

    private static boolean allFinite(double[] xs, double[] ys, int count) {
        for (int i = 0; i < count; i++) {
            if (!Double.isFinite(xs[i]) || !Double.isFinite(ys[i])) {
                return false;
            }
        }
        return true;
    }
}
