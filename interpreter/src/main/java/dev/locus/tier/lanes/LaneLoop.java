package dev.locus.tier.lanes;

import dev.locus.math.Arithmetic;
import dev.locus.math.ArrayMath;
import dev.locus.operation.OperationSink;
import dev.locus.runtime.Loops;
import dev.locus.runtime.Run;
import dev.locus.runtime.TierLog;
import dev.locus.semantic.Action;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A drawing loop that runs each instruction over a block of iterations, so that one dispatch serves 256 points. */
public final class LaneLoop {
    private static final int POLL_EVERY = 1 << 8;
    private static final int BLOCKS_BETWEEN_ASKING = 64;

    private final Run run;
    private final Action.For loop;
    private final Graph graph;
    private final Schedule schedule;
    private final BlockMachine machine;
    private final RecentBlocks recent;
    private final double[] unvarying;
    // The schedule's results are the x and the y of each draw, and then the last value of each of these slots.
    private final List<Action.Draw> draws = new ArrayList<>();
    private final List<Integer> assigned;
    private final double[][] results;
    private final int turnCost;
    private final int callCost;
    private final int callDepth;
    private boolean hasBailedOut;

    public LaneLoop(Run run, Action.For loop, boolean atTopLevel, BlockMachine machine, RecentBlocks recent) {
        this.run = run;
        this.loop = loop;
        this.machine = machine;
        this.recent = recent;
        GraphBuilder builder = new GraphBuilder(run.program(), loop, atTopLevel);
        List<Graph.Node> wanted = new ArrayList<>();
        Map<Integer, Graph.Node> lastValues = new LinkedHashMap<>();
        int cost = 1;
        for (Action action : loop.body()) {
            cost += action.cost();
            if (action instanceof Action.Assign assign) {
                lastValues.put(assign.slot(), builder.assign(assign));
            } else if (action instanceof Action.Draw draw) {
                draws.add(draw);
                wanted.add(builder.node(draw.x()));
                wanted.add(builder.node(draw.y()));
            }
        }
        assigned = List.copyOf(lastValues.keySet());
        wanted.addAll(lastValues.values());
        graph = builder.graph;
        schedule = new Schedule(graph, wanted);
        machine.makeRoomFor(schedule);
        results = new double[wanted.size()][];
        for (int i = 0; i < results.length; i++) {
            results[i] = machine.registers[schedule.results[i]];
        }
        unvarying = new double[graph.nodes.size()];
        callCost = builder.callCost;
        turnCost = cost + callCost;
        callDepth = builder.callDepth;
    }

    public int size() {
        return graph.nodes.size();
    }

    /**
     * Runs iterations from the counter's value, and leaves the counter at the first one that it did not run. It stops before an
     * iteration that would exceed a limit or fail to advance, so that the caller reports that error at its exact place.
     */
    public void run(double[] slots) {
        if (callDepth > run.stack().room()) {
            return;
        }
        run.log().entered(TierLog.Tier.LANES);
        run.drawsIn(loop.id());
        hoist(slots);
        for (int blocks = 0; ; blocks++) {
            if (blocks % BLOCKS_BETWEEN_ASKING == 0
                    && SharedLoop.suits(schedule, Loops.turnsLeft(loop, slots))
                    && run.budget().context().hasIdleCore()) {
                share(slots);
            }
            int count = count(slots);
            if (count == 0) {
                return;
            }
            compute(count);
            draw(results, count, slots);
        }
    }

    /** Computes a block of the first draw's points from a value of the counter on, and draws nothing. */
    void sample(double[] slots, double first, double step, double[] xs, double[] ys) {
        hoist(slots);
        machine.count(first, step, xs.length);
        compute(xs.length);
        System.arraycopy(results[0], 0, xs, 0, xs.length);
        System.arraycopy(results[1], 0, ys, 0, ys.length);
    }

    /** Charges the calls of one turn, unless they would meet a limit. */
    boolean tryChargeCalls() {
        boolean fits =
                callDepth <= run.stack().room() && callCost <= run.budget().remaining();
        if (fits) {
            run.budget().charge(callCost, loop.span());
        }
        return fits;
    }

    private void share(double[] slots) {
        SharedLoop shared = new SharedLoop(
                schedule, unvarying.clone(), slots[loop.counter() + Loops.TO], slots[loop.counter() + Loops.STEP]);
        slots[loop.counter()] = shared.run(
                slots[loop.counter()],
                affordableTurns(),
                machine,
                block -> draw(block, OperationSink.BLOCK, slots),
                run.budget().context());
    }

    private long affordableTurns() {
        return run.budget().remaining() / costWithDots();
    }

    private long costWithDots() {
        return turnCost + (long) draws.size() * run.pen().dotCost();
    }

    /** Moves the counter past the next block, and returns how many iterations that has. */
    private int count(double[] slots) {
        double to = slots[loop.counter() + Loops.TO];
        double step = slots[loop.counter() + Loops.STEP];
        // The estimate may be too low, which only makes the block shorter.
        int count = (int)
                Math.min((int) Math.min(OperationSink.BLOCK, affordableTurns()), Loops.turnsLeft(loop, slots) + 2);
        machine.count(slots[loop.counter()], step, count);
        double[] counters = machine.registers[Schedule.COUNTER_REGISTER];
        // Once a counter has passed its end or stopped moving, all the later ones have too.
        while (count > 0 && !Loops.runsAndMoves(counters[count - 1], to, step)) {
            count--;
        }
        if (count > 0) {
            slots[loop.counter()] = counters[count - 1] + step;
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
                machine.execute(instruction, unvarying, count);
            } else if (!recent.recall(instruction, machine.registers, count)) {
                machine.execute(instruction, unvarying, count);
                recent.offer(instruction, machine.registers, count);
            }
            if (i % POLL_EVERY == POLL_EVERY - 1) {
                run.budget().context().check(loop.span());
            }
        }
    }

    private void draw(double[][] block, int count, double[] slots) {
        if (allFinite(block, count)) {
            run.budget().charge(count * costWithDots(), loop.span());
            run.pen().drawTurns(block, count, draws);
        } else {
            drawWithUndefined(block, count);
        }
        for (int i = 0; i < assigned.size(); i++) {
            slots[assigned.get(i)] = block[2 * draws.size() + i][count - 1];
        }
    }

    private void drawWithUndefined(double[][] block, int count) {
        run.log()
                .bailedOut(
                        TierLog.Tier.LANES, TierLog.LOOP, loop.span(), TierLog.Reason.UNDEFINED_POINT, !hasBailedOut);
        hasBailedOut = true;
        for (int i = 0; i < count; i++) {
            run.budget().charge(turnCost, loop.span());
            for (int draw = 0; draw < draws.size(); draw++) {
                run.pen().draw(block[2 * draw][i], block[2 * draw + 1][i], draws.get(draw));
            }
        }
    }

    private boolean allFinite(double[][] block, int count) {
        for (int draw = 0; draw < draws.size(); draw++) {
            if (!ArrayMath.allFinite(block[2 * draw], block[2 * draw + 1], machine.scratch, count)) {
                return false;
            }
        }
        return true;
    }
}
