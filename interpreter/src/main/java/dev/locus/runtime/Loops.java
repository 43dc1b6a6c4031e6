package dev.locus.runtime;

import dev.locus.semantic.Action;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Dialect;
import dev.locus.source.Halt;
import dev.locus.source.Hint;
import dev.locus.source.Span;

/** The rules of {@code FOR ... FROM}, which every tier follows. */
public final class Loops {
    // The offsets of a loop's other state slots from the slot of its counter.
    public static final int TO = 1;
    public static final int STEP = 2;
    public static final int COLOUR = 3;

    private static final int POINTS_FOR_LANES = 48;

    private Loops() {}

    /** Checks a loop's header, and returns whether the body runs at least once. */
    public static boolean begin(Run run, Action.For loop, double[] slots) {
        double from = slots[loop.counter()];
        double to = slots[loop.counter() + TO];
        double step = slots[loop.counter() + STEP];
        Pen.requireFinite(from, loop.span());
        Pen.requireFinite(to, loop.span());
        Pen.requireFinite(step, loop.span());
        boolean course = run.program().dialect() == Dialect.COURSE;
        if (course && from <= to && step <= 0) {
            throw new Halt(
                    Diagnostic.of(Code.STEP_NOT_POSITIVE, loop.span(), step).acceptedByStandard());
        }
        to = run.loopEnd().applyAsDouble(to, step);
        slots[loop.counter() + TO] = to;
        boolean runs = course ? from <= to : hasFirstIteration(from, to, step);
        if (!runs && loop.draw() != null) {
            warnNeverRuns(run, from, to, step, loop.span());
        }
        return runs;
    }

    private static void warnNeverRuns(Run run, double from, double to, double step, Span at) {
        Hint.Kind hint =
                run.program().dialect() == Dialect.COURSE ? Hint.Kind.COURSE_LOOPS_UPWARDS : Hint.Kind.REVERSE_STEP;
        run.diagnostics()
                .report(Diagnostic.of(Code.LOOP_NEVER_RUNS, at, from, to, step).withHint(hint.with()));
    }

    /**
     * Lets a faster tier draw the first iterations of a loop that is not empty. Returns whether any iterations are
     * left.
     */
    public static boolean offerIterations(Tiers tiers, Action.For loop, Frame frame) {
        double step = frame.slots[loop.counter() + STEP];
        if (step == 0) {
            return true;
        }
        tiers.drawAhead(loop, frame);
        return continues(frame.slots[loop.counter()], frame.slots[loop.counter() + TO], step);
    }

    /** Whether {@link #begin} would return true, with nothing to report. */
    public static boolean beginsPlainly(double from, double to, double step) {
        return Double.isFinite(from + to + step) && continues(from, to, step);
    }

    /** Whether a loop is long enough for compiled code to gain by handing it to lanes. */
    public static boolean fillsLanes(double from, double to, double step) {
        return (to - from) / step >= POINTS_FOR_LANES;
    }

    public static boolean hasFirstIteration(double from, double to, double step) {
        return step == 0 ? from == to : continues(from, to, step);
    }

    /** About how many iterations a started loop still has. */
    public static double turnsLeft(Action.For loop, double[] slots) {
        return (slots[loop.counter() + TO] - slots[loop.counter()]) / slots[loop.counter() + STEP];
    }

    /** The test before each iteration after the first. A loop with a zero step runs only once. */
    public static boolean continues(double counter, double to, double step) {
        return step > 0 ? counter <= to : step < 0 && counter >= to;
    }

    /** Whether a counter has an iteration, and one that {@link #advance} will not stop at. */
    public static boolean runsAndMoves(double counter, double to, double step) {
        return continues(counter, to, step) && counter + step != counter;
    }

    public static double advance(double counter, double step, Span at) {
        // The step is added repeatedly, as in the course's interpreter. With from + i * step the rounding would differ,
        // and some loops would gain or lose their last point.
        double next = step == 0 ? counter : counter + step;
        if (next == counter && step != 0) {
            throw new Halt(Diagnostic.of(Code.STEP_TOO_SMALL, at, step, counter));
        }
        return next;
    }
}
