package dev.locus.tier.lanes;

import static java.util.Objects.requireNonNullElseGet;

import dev.locus.operation.OperationSink;
import dev.locus.runtime.Loops;
import dev.locus.source.RunContext;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Has idle isolates compute a long loop's blocks ahead of it. The run's own thread still draws them all, in order, so the result
 * is the same. It computes any stretch that nobody else has finished in time, so it depends on no helper.
 */
final class SharedLoop {
    // Waking a thread takes about as long as this many points do.
    private static final int LEAST_TURNS = 16_000;
    // A helper is given up between two stretches, so these keep a stretch to a few milliseconds at worst.
    private static final int INSTRUCTIONS_A_STRETCH = 512;
    private static final int MOST_BLOCKS_A_STRETCH = 16;
    private static final int MOST_RESULTS = 16;
    private static final int STRETCHES_AHEAD = 8;
    private static final long PATIENCE_NANOS = 300_000;

    /** Some whole blocks of the loop. The thread that claims it computes it. */
    private final class Stretch implements Runnable {
        final double first;
        final AtomicBoolean claimed = new AtomicBoolean();
        volatile double @Nullable [][][] results;

        Stretch(double first) {
            this.first = first;
        }

        @Override
        public void run() {
            if (!claimed.getAndSet(true)) {
                BlockMachine machine = requireNonNullElseGet(spareMachines.poll(), BlockMachine::new);
                results = compute(first, machine);
                spareMachines.add(machine);
            }
        }
    }

    private final Schedule schedule;
    private final double[] unvarying;
    private final double to;
    private final double step;
    private final int blocksAStretch;
    private final Queue<BlockMachine> spareMachines = new ConcurrentLinkedQueue<>();
    private final Queue<double[][][]> spareResults = new ConcurrentLinkedQueue<>();

    SharedLoop(Schedule schedule, double[] unvarying, double to, double step) {
        this.schedule = schedule;
        this.unvarying = unvarying;
        this.to = to;
        this.step = step;
        blocksAStretch = Math.min(MOST_BLOCKS_A_STRETCH, INSTRUCTIONS_A_STRETCH / schedule.instructions.size());
    }

    /** A loop of mere operators spends most of its time in drawing, which cannot be shared. */
    static boolean suits(Schedule schedule, double turns) {
        return turns >= LEAST_TURNS
                && schedule.instructions.size() <= INSTRUCTIONS_A_STRETCH
                && schedule.results.length <= MOST_RESULTS
                && schedule.instructions.stream().anyMatch(RecentBlocks::suits);
    }

    /** Draws whole stretches for as long as an isolate is idle. Returns the counter of the first iteration that is left. */
    double run(double from, long mostTurns, BlockMachine own, Consumer<double[][]> draw, RunContext context) {
        Deque<Stretch> ahead = new ArrayDeque<>();
        int turns = blocksAStretch * OperationSink.BLOCK;
        long affordable = mostTurns / turns;
        double next = from;
        try {
            do {
                while (ahead.size() < STRETCHES_AHEAD && affordable > 0 && context.hasIdleCore()) {
                    double last = after(next, turns - 1);
                    affordable = Loops.runsAndMoves(last, to, step) ? affordable - 1 : -1;
                    if (affordable >= 0) {
                        ahead.add(new Stretch(next));
                        context.offer(ahead.getLast());
                        next = last + step;
                    }
                }
                if (!ahead.isEmpty()) {
                    double[][][] blocks = finishFirst(ahead, own);
                    Stream.of(blocks).forEach(draw);
                    spareResults.add(blocks);
                }
            } while (!ahead.isEmpty());
        } finally {
            ahead.forEach(unwanted -> unwanted.claimed.set(true));
        }
        return next;
    }

    // By adding each step, as the loop does, because a product would round differently.
    private double after(double first, int turns) {
        double counter = first;
        for (int i = 0; i < turns; i++) {
            counter += step;
        }
        return counter;
    }

    /** While a helper is at the first stretch, this thread does later ones. */
    private double[][][] finishFirst(Deque<Stretch> ahead, BlockMachine own) {
        Stretch first = ahead.getFirst();
        for (Iterator<Stretch> each = ahead.iterator(); first.results == null && each.hasNext(); ) {
            Stretch stretch = each.next();
            if (!stretch.claimed.getAndSet(true)) {
                stretch.results = compute(stretch.first, own);
            }
        }
        ahead.removeFirst();
        for (long since = System.nanoTime(); first.results == null && System.nanoTime() - since < PATIENCE_NANOS; ) {
            Thread.onSpinWait();
        }
        return requireNonNullElseGet(first.results, () -> compute(first.first, own));
    }

    private double[][][] compute(double first, BlockMachine machine) {
        double[][][] blocks = requireNonNullElseGet(
                spareResults.poll(), () -> new double[blocksAStretch][schedule.results.length][OperationSink.BLOCK]);
        machine.makeRoomFor(schedule);
        double counter = first;
        for (double[][] block : blocks) {
            counter = machine.count(counter, step, OperationSink.BLOCK);
            for (Schedule.Instruction instruction : schedule.instructions) {
                machine.execute(instruction, unvarying, OperationSink.BLOCK);
            }
            for (int i = 0; i < block.length; i++) {
                System.arraycopy(machine.registers[schedule.results[i]], 0, block[i], 0, OperationSink.BLOCK);
            }
        }
        return blocks;
    }
}
