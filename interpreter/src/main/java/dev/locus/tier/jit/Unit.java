package dev.locus.tier.jit;

import dev.locus.semantic.Action;
import dev.locus.operation.Block;
import dev.locus.runtime.Budget;
import dev.locus.runtime.CallStack;
import dev.locus.runtime.Frame;
import dev.locus.source.Halt;
import java.util.List;
import dev.locus.runtime.Loops;
import org.jspecify.annotations.Nullable;
import dev.locus.runtime.Pen;
import dev.locus.operation.Plotter;
import dev.locus.semantic.Routine;
import dev.locus.runtime.Run;
import dev.locus.source.Span;
import dev.locus.runtime.Strokes;
import dev.locus.runtime.Tiers;
import static java.util.Objects.requireNonNull;

/**
 * A function or a loop as a JVM class, with its own copy of every function that it calls. These are the methods that its code
 * calls. A run that fails in it ends there, with the place, the steps and the calls that the walker would report.
 *
 * <p>The code keeps the budget's fuel in a local. A method that takes {@code left} is given that fuel less the {@link Debt}, and
 * {@code at} is the number of its {@link Place}.
 */
public abstract class Unit {
    /** What {@link #enter} returns if no frame has returned. */
    static final int LOOP_ENDED = -1;

    static final int PAUSED = -2;
    static final int NO_CALL = -1;

    // Fuel is an int, and is topped up long before it could fall this far.
    private static final int LOWEST_FUEL = -(1 << 30);

    /** What an instance needs beside its numbers. */
    record Setup(Run run, HotCode code, List<Place> places, WarmUp warmUp) {}

    final double[] globals;
    final Strokes strokes;
    /** The frame that it runs on, and each frame that the one before it yields to. */
    final Frame[] frames;
    /** The fuel, as a method that returns a value leaves it. */
    int fuel;
    /** The loop around the last of its frames, for a sink that wants strokes. */
    long loopOutside;
    /** For a sink that wants calls, the site of the top level's call that the code is in. Any will do if the stack has that call. */
    int call;

    private final Run run;
    private final Budget budget;
    private final CallStack stack;
    private final Pen pen;
    private final Block block;
    private final @Nullable Plotter plotter;
    private final Place[] places;
    private final WarmUp warmUp;
    private final Span span;
    private @Nullable Tiers tiers;
    // With less fuel than this, the steps have run out.
    private int floor;
    // The call whose points may go straight into the block. It is none while points cost steps.
    private int callOfBlock;
    private long plotted;
    private long statements;
    private double heldX;
    private double heldY;
    private double[] header = {};
    private @Nullable Frame lent;

    Unit(Setup setup) {
        run = setup.run();
        budget = run.budget();
        stack = run.stack();
        pen = run.pen();
        block = pen.block();
        plotter = pen.plotter();
        strokes = run.strokes();
        globals = stack.globals();
        span = setup.code().span();
        places = setup.places().toArray(Place[]::new);
        warmUp = setup.warmUp();
        frames = new Frame[setup.code().routines().size()];
    }

    /** Runs on a frame, and says whether it, or a generator that it yields to, returned. That one is then the running frame. */
    public final boolean runOn(Frame frame, Tiers lenders) {
        tiers = lenders;
        int returned;
        do {
            returned = enterOn(frame, warmUp.turns());
        } while (returned == PAUSED);
        for (int level = 0; level < returned; level++) {
            stack.running = stack.frames[stack.running].caller;
        }
        return returned != LOOP_ENDED;
    }

    private int enterOn(Frame frame, int turns) {
        Frame at = frame;
        for (int level = 0; level < frames.length; level++, at = stack.frames[at.caller]) {
            frames[level] = at;
        }
        if (strokes.wanted) {
            loopOutside = strokes.around(frames[frames.length - 1], Action.Loop.NONE);
        }
        call = 0;
        callOfBlock = Integer.MIN_VALUE;
        try {
            int returned = enter(takeFuel(), stack.room(), turns);
            budget.setFuel(fuel);
            budget.charge(0, span);
            return returned;
        } finally {
            pen.countPlotted(plotted);
            plotted = 0;
        }
    }

    /** {@code room} is how many calls may still nest. Returns the index in {@link #frames} of the last that returned. */
    abstract int enter(int left, int room, int turns);

    final double[] slotsOfGiven(int level) {
        return frames[level].slots;
    }

    final int depthOfGiven(int level) {
        return frames[level].depth;
    }

    final int depthWith(int room) {
        return stack.depth + stack.room() - room;
    }

    final void count(int more) {
        statements += more;
    }

    final int covered(int left) {
        if (left < floor) {
            throw outOfSteps(left);
        }
        return left;
    }

    final int coveredFor(int left, int room) {
        if (left < floor || room < 0) {
            throw left < floor ? outOfSteps(left) : tooDeep(left);
        }
        return left;
    }

    final int refuelledFor(int left, int room, int at) {
        return (left | room) < 0 ? refuelled(coveredFor(left, room), at) : left;
    }

    /** Takes the next slice of the budget, which looks at the clock. */
    final int refuelled(int left, int at) {
        budget.setFuel(covered(left));
        try {
            budget.charge(0, places[at].span());
        } catch (Halt halt) {
            throw stop(new Backtrace(places), halt);
        }
        return takeFuel();
    }

    private int takeFuel() {
        floor = (int) Math.max(LOWEST_FUEL, budget.fuel() - budget.remaining());
        return (int) budget.fuel();
    }

    /** Draws a point in the usual case, and otherwise holds it for {@link #drawHeld} and returns false. Were the rare cases in this method, it would be too large for the JVM to inline. */
    final boolean tryPlot(double x, double y) {
        if (requireNonNull(plotter).tryPlot(x, y)) {
            plotted++;
            return true;
        }
        return hold(x, y);
    }

    /** The same for a sink that has no plotter. */
    final boolean tryDraw(double x, double y, int draw) {
        return (call == callOfBlock && Double.isFinite(x + y) && block.tryAdd(x, y, draw)) || hold(x, y);
    }

    private boolean hold(double x, double y) {
        heldX = x;
        heldY = y;
        return false;
    }

    final int drawHeld(int left, int at) {
        budget.setFuel(covered(left));
        try {
            noteCall();
            pen.draw(heldX, heldY, (Action.Draw) requireNonNull(places[at].action()));
        } catch (Halt halt) {
            throw stop(new Backtrace(places), halt);
        }
        callOfBlock = pen.dotCost() == 0 ? call : Integer.MIN_VALUE;
        return takeFuel();
    }

    private void noteCall() {
        if (pen.wantsCalls()) {
            if (call != NO_CALL && stack.depth == 0) {
                stack.frameAt(1).site = call;
            }
            pen.calledFrom(call == NO_CALL ? null : run.program().callSites().get(stack.frames[1].site).span());
        }
    }

    final void set(double a, double b, double c, int left, int at) {
        covered(left);
        try {
            pen.set(((Action.Setting) requireNonNull(places[at].action())).op(), a, b, c, places[at].span());
        } catch (Halt halt) {
            throw stop(left, halt);
        }
        if (pen.dotCost() > 0) {
            callOfBlock = Integer.MIN_VALUE;
        }
    }

    final double tint(double red, double green, double blue, int left, int at) {
        covered(left);
        try {
            return pen.tint(red, green, blue, places[at].span());
        } catch (Halt halt) {
            throw stop(left, halt);
        }
    }

    final void untint(double previous, int left, int at) {
        covered(left);
        try {
            pen.colour((int) previous, places[at].span());
        } catch (Halt halt) {
            throw stop(left, halt);
        }
    }

    final double print(double[] values, int left, int at) {
        covered(left);
        return run.output().print(values, 0, values.length, places[at].span());
    }

    /** For a loop that does not begin plainly. */
    final boolean begins(double from, double to, double step, int left, int at) {
        covered(left);
        Action.For loop = (Action.For) requireNonNull(places[at].action());
        if (header.length <= loop.counter() + Loops.STEP) {
            header = new double[loop.counter() + Loops.STEP + 1];
        }
        header[loop.counter()] = from;
        header[loop.counter() + Loops.TO] = to;
        header[loop.counter() + Loops.STEP] = step;
        try {
            return Loops.begin(run, loop, header);
        } catch (Halt halt) {
            throw stop(left, halt);
        }
    }

    /** Called when a step did not change the counter. A zero step just ends the loop; any other step is an error. */
    final void stalled(double counter, double to, double step, int left, int at) {
        covered(left);
        try {
            Loops.advance(counter, step, places[at].span());
        } catch (Halt halt) {
            throw stop(left, halt);
        }
    }

    /** The slots of a frame at this depth, for a curve's variables. */
    final double[] lend(int depth, int at) {
        Routine routine = places[at].frame().routine();
        lent = stack.frameAt(depth, routine);
        lent.routine = routine.index();
        return lent.slots;
    }

    /** See {@link Loops#offerIterations}. For that while, the stack is as deep as the compiled calls are. */
    final int offerIterations(int room, int left, int at) {
        budget.setFuel(left);
        Frame frame = requireNonNull(lent);
        int depth = stack.depth;
        int running = stack.running;
        try {
            budget.charge(0, places[at].span());
            noteCall();
            callOfBlock = Integer.MIN_VALUE;
            stack.depth = depthWith(room);
            stack.running = frame.depth;
            try {
                Loops.offerIterations(requireNonNull(tiers), (Action.For) requireNonNull(places[at].action()), frame);
            } finally {
                stack.depth = depth;
                stack.running = running;
            }
        } catch (Halt halt) {
            throw stop(new Backtrace(places), halt);
        }
        return takeFuel();
    }

    private Halt outOfSteps(int left) {
        Backtrace trace = new Backtrace(places);
        Debt debt = trace.innermost().debt();
        Debt failed = debt.firstBeyond((long) left + debt.steps() - floor);
        Debt paid = requireNonNull(failed.earlier());
        budget.setFuel((long) left + debt.steps() - paid.steps());
        pen.takeBack(debt.points() - paid.points());
        trace.restore(run, frames, requireNonNull(failed.frame()));
        return budget.exceeded(failed.at());
    }

    private Halt tooDeep(int left) {
        Backtrace trace = new Backtrace(places);
        budget.setFuel(left);
        return stop(trace, stack.tooDeep(requireNonNull(trace.innermost().call()).site()));
    }

    private Halt stop(int left, Halt halt) {
        budget.setFuel(left);
        return stop(new Backtrace(places), halt);
    }

    private Halt stop(Backtrace trace, Halt halt) {
        trace.restore(run, frames, trace.innermost().frame());
        return halt;
    }
}
