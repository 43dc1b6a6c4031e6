package dev.locus.tier.jit;

import static java.util.Objects.requireNonNull;

import dev.locus.math.Arithmetic;
import dev.locus.runtime.Budget;
import dev.locus.runtime.CallStack;
import dev.locus.runtime.Frame;
import dev.locus.runtime.Loops;
import dev.locus.runtime.Pen;
import dev.locus.runtime.Run;
import dev.locus.runtime.Tiers;
import dev.locus.semantic.Action;
import dev.locus.source.Halt;
import org.jspecify.annotations.Nullable;

/**
 * What compiled code leaves to plain Java: effects, the rare cases of loops and points, and errors. A run that fails in compiled
 * code ends here, with the place, the steps and the calls that the walker would report.
 */
final class Errands {
    private final Unit unit;
    private final Run run;
    private final Budget budget;
    private final CallStack stack;
    private final Pen pen;
    private final Tiers tiers;
    private final Place[] places;
    private double[] header = {};
    private @Nullable Frame lent;
    private int depthOfLender;

    Errands(Unit unit, Unit.Setup setup) {
        this.unit = unit;
        run = setup.run();
        budget = run.budget();
        stack = run.stack();
        pen = run.pen();
        tiers = setup.tiers();
        places = setup.places().toArray(Place[]::new);
    }

    /** Returns the new fuel. */
    int run(int left, int at) {
        Place place = places[at];
        budget.setFuel(unit.covered(left));
        try {
            budget.charge(0, place.span());
            carryOut(place);
        } catch (Halt halt) {
            throw stop(new Backtrace(places), halt);
        }
        return unit.takeFuel();
    }

    private void carryOut(Place place) {
        switch (place.errand()) {
            case REFUEL, YIELD -> unit.makeRoom();
            case DRAW -> {
                noteCall();
                pen.draw(unit.a, unit.b, (Action.Draw) requireNonNull(place.action()));
                unit.callOfBlock = pen.dotCost() == 0 ? unit.call : Unit.NO_BLOCK;
            }
            case DRAW_TINTED -> drawTinted((Action.Draw) requireNonNull(place.action()));
            case SET -> {
                pen.set(((Action.Setting) requireNonNull(place.action())).op(), unit.a, unit.b, unit.c, place.span());
                unit.callOfBlock = Unit.NO_BLOCK;
            }
            case TINT -> unit.a = pen.tint(unit.a, unit.b, unit.c, place.span());
            case UNTINT -> pen.colour((int) unit.a, place.span());
            case PRINT -> unit.a = run.output().print(unit.values, 0, unit.values.length, place.span());
            case BEGIN -> unit.a = Arithmetic.truth(begins((Action.For) requireNonNull(place.action())));
            case STALL -> Loops.advance(unit.a, unit.c, place.span());
            case OFFER -> offerIterations((Action.For) requireNonNull(place.action()));
        }
    }

    private void drawTinted(Action.Draw draw) {
        requireNonNull(pen.plotter()).expectTints();
        int previous = pen.tint(unit.a, unit.b, unit.c, draw.span());
        pen.draw(unit.d, unit.e, draw);
        pen.colour(previous, draw.span());
    }

    private void noteCall() {
        if (pen.wantsCalls()) {
            if (unit.call != Unit.NO_CALL && stack.depth == 0) {
                stack.frameAt(1).site = unit.call;
            }
            pen.calledFrom(
                    unit.call == Unit.NO_CALL
                            ? null
                            : run.program()
                                    .callSites()
                                    .get(stack.frames[1].site)
                                    .span());
        }
    }

    private boolean begins(Action.For loop) {
        if (header.length <= loop.counter() + Loops.STEP) {
            header = new double[loop.counter() + Loops.STEP + 1];
        }
        header[loop.counter()] = unit.a;
        header[loop.counter() + Loops.TO] = unit.b;
        header[loop.counter() + Loops.STEP] = unit.c;
        return Loops.begin(run, loop, header);
    }

    /** The slots of the frame at a depth, to hold a curve's variables while calls nest as deep as {@code deepest}. */
    double[] lend(int depth, int deepest, int routine) {
        lent = stack.frameAt(depth, run.program().routines().get(routine));
        lent.routine = routine;
        depthOfLender = deepest;
        return lent.slots;
    }

    private void offerIterations(Action.For loop) {
        Frame frame = requireNonNull(lent);
        int depth = stack.depth;
        int running = stack.running;
        noteCall();
        unit.callOfBlock = Unit.NO_BLOCK;
        stack.depth = depthOfLender;
        stack.running = frame.depth;
        try {
            Loops.offerIterations(tiers, loop, frame);
        } finally {
            stack.depth = depth;
            stack.running = running;
        }
    }

    /** For fuel that is below {@code floor}, or else for a call that does not fit. */
    Halt limitMet(int left, int floor) {
        Backtrace trace = new Backtrace(places);
        if (left >= floor) {
            budget.setFuel(left);
            return stop(
                    trace,
                    stack.tooDeep(requireNonNull(trace.innermost().call()).site()));
        }
        Debt debt = trace.innermost().debt();
        long before = (long) left + debt.steps();
        Debt failed = debt.firstBeyond(before - floor);
        Debt paid = requireNonNull(failed.earlier());
        budget.setFuel(before - paid.steps());
        pen.takeBack(debt.points() - paid.points());
        trace.restore(run, unit.frames, requireNonNull(failed.frame()));
        return budget.exceeded(failed.at());
    }

    private Halt stop(Backtrace trace, Halt halt) {
        trace.restore(run, unit.frames, trace.innermost().frame());
        return halt;
    }
}
