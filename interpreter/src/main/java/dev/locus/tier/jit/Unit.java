package dev.locus.tier.jit;

import dev.locus.operation.Op;
import dev.locus.runtime.CallStack;
import dev.locus.runtime.Frame;
import dev.locus.runtime.Loops;
import dev.locus.runtime.Pen;
import dev.locus.runtime.Run;
import dev.locus.runtime.TierLog;
import dev.locus.source.Span;
import java.util.List;

/**
 * A function or a loop as a JVM class, with its own copy of every function that it calls. Between two operations only
 * the total of its steps matters, so it adds them up, and charges them at each operation, at returns and between
 * iterations. Its guards are inlined, because a new class runs in the JVM's interpreter for its first milliseconds, and
 * calls are slow there.
 */
public abstract class Unit {
    /** What {@link #enter} returns if no frame has returned. */
    static final int LOOP_ENDED = -1;

    static final int SLICE = 1 << 14;

    /**
     * A guard failed. The frames and the budget are as they were, and the pen will pass over the operations that were
     * already made, so a lower tier can run the same code from its start.
     */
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

    /**
     * What an instance needs beside its numbers.
     *
     * @param deepest how many of its calls fit on the Java stack
     * @param spans the places of its effects
     * @param writesGlobals whether it changes the top level's frame while it runs, and not only when it has ended
     */
    record Setup(Run run, HotCode code, int deepest, List<Span> spans, boolean writesGlobals) {}

    final double[] globals;
    /** The slots of the frame that it runs on, and of each frame that the one before it yields to. */
    final double[][] frames;
    /** Compiled code counts this down itself, and calls {@link #refuel} when it is negative. */
    long fuel;

    private final Run run;
    private final Pen pen;
    private final Span span;
    private final Span[] spans;
    private final int deepest;
    private final boolean writesGlobals;
    private long reserve;
    private double heldX;
    private double heldY;

    Unit(Setup setup) {
        run = setup.run();
        pen = run.pen();
        span = setup.code().span();
        spans = setup.spans().toArray(Span[]::new);
        deepest = setup.deepest();
        writesGlobals = setup.writesGlobals();
        globals = run.stack().globals();
        frames = new double[setup.code().routines().size()][];
    }

    /** Runs on a frame, and says whether it, or a generator that it yields to, returned. That one is then the running frame. */
    public final boolean runOn(Frame frame) {
        CallStack stack = run.stack();
        Frame at = frame;
        for (int level = 0; level < frames.length; level++, at = stack.frames[at.caller]) {
            frames[level] = at.slots;
        }
        long remaining = run.budget().remaining();
        fuel = Math.min(remaining, SLICE);
        reserve = remaining - fuel;
        int returned = enterOrRewind(Math.min(deepest, stack.room()));
        run.budget().charge(remaining - fuel - reserve, span);
        for (int level = 0; level < returned; level++) {
            stack.running = stack.frames[stack.running].caller;
        }
        return returned != LOOP_ENDED;
    }

    private int enterOrRewind(int room) {
        double[] globalsBefore = writesGlobals ? globals.clone() : null;
        Pen.Mark mark = spans.length > 0 ? pen.mark() : null;
        try {
            return enter(room);
        } catch (Bailout bailout) {
            if (globalsBefore != null) {
                System.arraycopy(globalsBefore, 0, globals, 0, globals.length);
            }
            if (mark != null) {
                pen.rewind(mark);
            }
            throw bailout;
        }
    }

    /** {@code room} is how many calls may still nest. Returns the index in {@link #frames} of the last that returned. */
    abstract int enter(int room);

    /**
     * Draws a point in the usual case, and otherwise holds it for {@link #drawHeld} and returns false. Were the rare cases
     * in this method, it would be too large for the JVM to inline.
     */
    final boolean tryDraw(double x, double y, int at, long owed) {
        long left = fuel - owed - pen.dotCost();
        if (left >= 0 && Double.isFinite(x + y) && pen.tryDraw(x, y, spans[at])) {
            fuel = left;
            return true;
        }
        fuel -= owed;
        heldX = x;
        heldY = y;
        return false;
    }

    final void drawHeld(int at, long owed) {
        if (Double.isFinite(heldX) && Double.isFinite(heldY)) {
            settle(owed + pen.dotCost());
            pen.drawPaid(heldX, heldY, spans[at]);
        } else {
            settle(owed);
            pen.draw(heldX, heldY, spans[at]);
        }
    }

    final void set(Op op, double a, double b, double c, int at, long owed) {
        settle(owed);
        requireFinite(a, b, c, TierLog.Reason.BAD_SETTING);
        pen.set(op, a, b, c, spans[at]);
    }

    final double tint(double red, double green, double blue, int at, long owed) {
        settle(owed);
        requireFinite(red, green, blue, TierLog.Reason.BAD_SETTING);
        return pen.tint(red, green, blue, spans[at]);
    }

    final void untint(double previous, int at, long owed) {
        settle(owed);
        pen.untint((int) previous, spans[at]);
    }

    // If the code is run again after a bailout, the same warning is merged with this one.
    final void neverRuns(double from, double to, double step, int at, long owed) {
        settle(owed);
        Loops.warnNeverRuns(run, from, to, step, spans[at]);
    }

    private void settle(long steps) {
        fuel -= steps;
        if (fuel < 0) {
            refuel();
        }
    }

    final void pay(long steps) {
        fuel -= steps;
        refuel();
    }

    static RuntimeException tooDeep() {
        return new Bailout(TierLog.Reason.CALL_DEPTH);
    }

    /** Checks a loop's header, and returns the last value that the loop may reach. */
    final double end(double from, double to, double step) {
        requireFinite(from, to, step, TierLog.Reason.BAD_LOOP);
        return run.loopEnd().applyAsDouble(to, step);
    }

    private static void requireFinite(double a, double b, double c, TierLog.Reason reason) {
        if (!Double.isFinite(a) || !Double.isFinite(b) || !Double.isFinite(c)) {
            throw new Bailout(reason);
        }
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
