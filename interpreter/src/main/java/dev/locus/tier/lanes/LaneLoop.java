package dev.locus.tier.lanes;

import static java.util.Objects.requireNonNull;

import dev.locus.math.Arithmetic;
import dev.locus.math.ArrayMath;
import dev.locus.math.BlockExp;
import dev.locus.math.BlockPower;
import dev.locus.math.BlockTrig;
import dev.locus.math.Primitive;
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
    private final BlockTrig trig;
    private final BlockExp exp;
    private final BlockPower power;
    private final RecentBlocks recent;
    private final double[] unvarying;
    private final int turnCost;
    private final int callDepth;
    private boolean hasBailedOut;

    public LaneLoop(Run run, Action.For loop, boolean atTopLevel, LaneRegisters buffers, RecentBlocks recent) {
        this.recent = recent;
        trig = buffers.trig;
        exp = buffers.exp;
        power = buffers.power;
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
            int count = count(counters, most, counter, to, step);
            if (count == 0) {
                return counter;
            }
            counter = counters[count - 1] + step;
            compute(count);
            draw(count, pointCost);
        }
    }

    /** Writes the counter's next values, and returns how many of them belong to iterations that can be run. */
    private static int count(double[] counters, int most, double first, double to, double step) {
        // The estimate may be too low, which only makes the block shorter.
        int count = (int) Math.min(most, (to - first) / step + 2);
        double counter = first;
        for (int i = 0; i < count; i++) {
            counters[i] = counter;
            counter += step;
        }
        // Once a counter has passed its end or stopped moving, all the later ones have too.
        while (count > 0
                && !(Loops.continues(counters[count - 1], to, step)
                        && counters[count - 1] + step != counters[count - 1])) {
            count--;
        }
        return Math.max(0, count);
    }

    private void hoist(double[] slots) {
        for (Graph.Node node : graph.nodes) {
            if (!node.varying) {
                unvarying[node.id] = switch (node.kind) {
                    case SLOT -> slots[node.slot];
                    case GLOBAL -> run.stack().globals()[node.slot];
                    case APPLY -> node.primitive.apply(unvarying[node.left.id], unvarying[node.right.id]);
                    case SELECT ->
                        unvarying[(Arithmetic.isTrue(unvarying[node.condition.id]) ? node.left : node.right).id];
                    case CONSTANT, COUNTER -> node.constant;
                };
            }
        }
    }

    private void compute(int count) {
        List<Schedule.Instruction> instructions = schedule.instructions;
        for (int i = 0; i < instructions.size(); i++) {
            Schedule.Instruction instruction = instructions.get(i);
            if (!RecentBlocks.suits(instruction)) {
                execute(instruction, count);
            } else if (!recent.recall(instruction, registers, count)) {
                execute(instruction, count);
                recent.offer(instruction, registers, count);
            }
            if (i % POLL_EVERY == POLL_EVERY - 1) {
                run.budget().context().check(loop.span());
            }
        }
    }

    private void execute(Schedule.Instruction instruction, int count) {
        double[] out = registers[instruction.out()];
        if (instruction.form() == Schedule.Form.FILL) {
            Arrays.fill(out, 0, count, unvarying[instruction.a()]);
            return;
        }
        double[] a = registers[instruction.a()];
        double[] b = registers[instruction.b()];
        if (instruction.form() == Schedule.Form.SELECT) {
            ArrayMath.select(registers[instruction.condition()], a, b, out, count);
        } else if (instruction.form() == Schedule.Form.SIN_COS) {
            trig.compute(a, out, b, count);
        } else if (instruction.primitive() == Primitive.SIN) {
            trig.compute(a, out, null, count);
        } else if (instruction.primitive() == Primitive.COS) {
            trig.compute(a, null, out, count);
        } else if (instruction.primitive() == Primitive.EXP) {
            exp.compute(a, out, count);
        } else if (instruction.primitive() == Primitive.POWER) {
            power.compute(a, b, out, count);
        } else {
            ArrayMath.apply(instruction.primitive(), a, b, out, count);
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
            // Zero times a number is zero, unless the number is infinite or NaN.
            if (xs[i] * 0 + ys[i] * 0 != 0) {
                return false;
            }
        }
        return true;
    }
}
