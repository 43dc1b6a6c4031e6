package dev.locus.tier.jit;

import dev.locus.runtime.Loops;
import dev.locus.runtime.Run;
import dev.locus.runtime.TierLog;
import dev.locus.source.Span;

/**
 * A function or a loop as a JVM class, with its own copy of every function that it calls. The code has no side effects,
 * so only the total of its steps matters: it adds them up, and charges them at returns and between iterations. Its
 * guards are inlined, because a new class runs in the JVM's interpreter for its first milliseconds, and calls are slow
 * there.
 */
public abstract class Unit {
    static final int SLICE = 1 << 14;

    /** A guard failed. Nothing has been written, so a lower tier can run the same code from its start. */
    public static final class Bailout extends RuntimeException {
        private static final long serialVersionUID = 1;
        private final TierLog.Reason reason;

        Bailout(TierLog.Reason reason) {
            super(reason.name(), null, false, false);
            this.reason = reason;
        }

        public TierLog.Reason reason() {
            return reason;
        }
    }

    final double[] globals;
    private final Run run;
    private final Span span;
    private final int deepest;
    /** Compiled code counts this down itself, and calls {@link #refuel} when it is negative. */
    long fuel;

    private long reserve;

    Unit(Run run, Span span, int deepest) {
        this.run = run;
        this.span = span;
        this.deepest = deepest;
        globals = run.stack().globals();
    }

    /** Runs on a frame's slots, and says whether the frame returned. If it throws, the frame and the budget are as they were. */
    public final boolean runOn(double[] slots) {
        long remaining = run.budget().remaining();
        fuel = Math.min(remaining, SLICE);
        reserve = remaining - fuel;
        boolean returned = enter(slots, Math.min(deepest, run.stack().room()));
        run.budget().charge(remaining - fuel - reserve, span);
        return returned;
    }

    /** {@code room} is how many calls may still nest. */
    abstract boolean enter(double[] slots, int room);

    final void pay(long steps) {
        fuel -= steps;
        refuel();
    }

    static RuntimeException tooDeep() {
        return new Bailout(TierLog.Reason.CALL_DEPTH);
    }

    static boolean begin(double from, double to, double step) {
        if (!Double.isFinite(from) || !Double.isFinite(to) || !Double.isFinite(step)) {
            throw new Bailout(TierLog.Reason.BAD_LOOP);
        }
        return Loops.hasFirstIteration(from, to, step);
    }

    /** Called when a step did not change the counter. A zero step just ends the loop; any other step is an error. */
    static void stalled(double step) {
        if (step != 0) {
            throw new Bailout(TierLog.Reason.BAD_LOOP);
        }
    }

    final void refuel() {
        long remaining = fuel + reserve;
        if (remaining < 0) {
            throw new Bailout(TierLog.Reason.STEP_LIMIT);
        }
        run.budget().context().check(span);
        fuel = Math.min(remaining, SLICE);
        reserve = remaining - fuel;
    }
}
