package dev.locus.runtime;

import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Halt;
import dev.locus.source.Hint;
import dev.locus.source.RunContext;
import dev.locus.source.Span;

/**
 * The steps and the time that a run has left. Steps are handed out a slice at a time, so that a charge is one
 * subtraction and one test, and the clock is read only between slices.
 */
public final class Budget {
    public static final int SLICE = 1 << 14;

    private static final int SLICES_A_CHECK = 4;

    private final long limit;
    private final RunContext context;
    private long fuel;
    private long reserve;
    private int slices;

    public Budget(long limit, RunContext context) {
        this.limit = limit;
        this.context = context;
        this.reserve = limit;
    }

    /** A full budget with the same limit, which ends at the same time. */
    public Budget another() {
        return new Budget(limit, context);
    }

    /** Leaves it with as many steps as another has. */
    public void match(Budget other) {
        fuel = 0;
        reserve = other.remaining();
    }

    /**
     * Charges the steps of work that is about to be done. If too few steps are left, none are taken and the run ends.
     */
    public void charge(long steps, Span at) {
        if (steps > fuel) {
            refuel(steps, at);
        }
        fuel -= steps;
    }

    /** The steps left in this slice, for a tier that counts them down in a register of its own. */
    public long fuel() {
        return fuel;
    }

    /** It may be negative, until the next charge takes that much from the steps that are left. */
    public void setFuel(long left) {
        fuel = left;
    }

    public long remaining() {
        return fuel + reserve;
    }

    public long used() {
        return limit - remaining();
    }

    public RunContext context() {
        return context;
    }

    public Halt exceeded(Span at) {
        return new Halt(Diagnostic.of(Code.STEP_LIMIT_EXCEEDED, at, limit).withHint(Hint.Kind.FEWER_POINTS.with()));
    }

    private void refuel(long steps, Span at) {
        long remaining = remaining();
        if (steps > remaining) {
            throw exceeded(at);
        }
        // Compiled code uses up a slice in a few microseconds, and the supervisor takes a good part of one.
        if (slices++ % SLICES_A_CHECK == 0) {
            context.check(at);
        }
        fuel = Math.min(remaining, steps + SLICE);
        reserve = remaining - fuel;
    }
}
