package dev.locus.tier.jit;

import static java.util.Objects.requireNonNull;

import dev.locus.operation.Block;
import dev.locus.operation.Plotter;
import dev.locus.runtime.Budget;
import dev.locus.runtime.CallStack;
import dev.locus.runtime.Frame;
import dev.locus.runtime.Pen;
import dev.locus.runtime.Run;
import dev.locus.runtime.Strokes;
import dev.locus.runtime.Tiers;
import dev.locus.semantic.Action;
import dev.locus.semantic.Routine;
import dev.locus.source.Span;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function or a loop as a JVM class, with its own copy of every function that it calls. Its code calls these methods, which are
 * small enough for the JVM to inline.
 *
 * <p>The code keeps the budget's fuel in a local. A method that takes {@code left} is given that fuel less the {@link Debt}, and
 * {@code at} is the number of its {@link Place}.
 */
public abstract class Unit {
    /** What an entry gives if no frame has returned. */
    public static final int LOOP_ENDED = -1;
    /** What it gives if its loop has taken the turns that it may, and has more. */
    public static final int PAUSED = -2;

    static final int NO_CALL = -1;
    static final int NO_BLOCK = -2;

    // Fuel is an int, and is topped up long before it could fall this far.
    private static final int LOWEST_FUEL = -(1 << 30);
    // A turn that draws takes at least four steps, unless it only draws a constant.
    private static final int POINTS_A_SLICE = Budget.SLICE / 4;
    private static final MethodHandle RUN_ERRAND = findErrands();

    /** What an instance needs beside its numbers. */
    record Setup(Run run, Tiers tiers, HotCode code, List<Place> places) {}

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
    /** The call whose points may go straight into the block. */
    int callOfBlock;
    /** While a {@code BREAK} or a {@code RETURN} unwinds called generators, the depth of the outermost that ends. Otherwise 0. */
    int dropped;

    // An errand's operands. The first is also its result.
    double a;
    double b;
    double c;
    double d;
    double e;
    double[] values = {};

    private final Run run;
    private final CallStack stack;
    private final Routine[] routines;
    private final int depthLimit;
    private final Block block;
    private final @Nullable Plotter plotter;
    private final Errands errands;
    // The JVM cannot inline through a handle that is not a constant. With errands inlined, a unit takes it several
    // times as long to compile, and its loops run short of registers.
    private final MethodHandle runErrand = RUN_ERRAND;
    private final WarmUp warmUp;
    private final Span span;
    // With less fuel than this, the steps have run out.
    private int floor;

    private long statements;

    Unit(Setup setup, WarmUp warmUp) {
        this.warmUp = warmUp;
        run = setup.run();
        stack = run.stack();
        routines = run.program().routines().toArray(Routine[]::new);
        depthLimit = stack.depth + stack.room();
        block = run.pen().block();
        plotter = run.pen().plotter();
        strokes = run.strokes();
        globals = stack.globals();
        span = setup.code().span();
        frames = new Frame[setup.code().routines().size()];
        errands = new Errands(this, setup);
    }

    private static MethodHandle findErrands() {
        try {
            return MethodHandles.lookup()
                    .findVirtual(Errands.class, "run", MethodType.methodType(int.class, int.class, int.class));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the errands are in this package", e);
        }
    }

    /** Runs on a frame, and says whether it, or a generator that it yields to, returned. That one is then the running frame. */
    public final boolean runOn(Frame frame) {
        int returned;
        do {
            returned = enterOn(frame, stack.room(), warmUp.turns());
        } while (returned == PAUSED);
        for (int level = 0; level < returned; level++) {
            stack.running = stack.frames[stack.running].caller;
        }
        return returned != LOOP_ENDED;
    }

    /** The same for at most so many turns and nested calls. Returns how many generators out the frame that returned is. */
    public final int enterOn(Frame frame, int room, int turns) {
        Frame at = frame;
        for (int level = 0; level < frames.length; level++, at = stack.frames[at.caller]) {
            frames[level] = at;
        }
        if (strokes.wanted) {
            loopOutside = strokes.around(frames[frames.length - 1], Action.Loop.NONE);
        }
        call = 0;
        callOfBlock = NO_BLOCK;
        makeRoom();
        int returned = enter(takeFuel(), room, turns);
        if (dropped != 0) {
            returned = 0;
            for (at = frame; at.depth != dropped; at = stack.frames[at.caller]) {
                returned++;
            }
            dropped = 0;
        }
        run.budget().setFuel(fuel);
        run.budget().charge(0, span);
        return returned;
    }

    /** {@code room} is how many calls may still nest. Returns the index in {@link #frames} of the last that returned. */
    abstract int enter(int left, int room, int turns);

    /**
     * Lets the plotter take the points of a whole slice of steps. A loop that draws then makes no call from one slice to the next,
     * and the JVM keeps its variables in registers.
     */
    final void makeRoom() {
        if (plotter != null) {
            plotter.makeRoom(POINTS_A_SLICE);
        }
    }

    final int takeFuel() {
        Budget budget = run.budget();
        floor = (int) Math.max(LOWEST_FUEL, budget.fuel() - budget.remaining());
        return (int) budget.fuel();
    }

    final double[] slotsOfGiven(int level) {
        return frames[level].slots;
    }

    final int depthOfGiven(int level) {
        return frames[level].depth;
    }

    final int depthWith(int room) {
        return depthLimit - room;
    }

    /** Gives a called generator its frame. */
    final void open(int room, int routine, int site, int caller) {
        Frame frame = stack.frameAt(depthWith(room));
        frame.routine = routine;
        frame.site = site;
        frame.caller = caller;
    }

    /** After a called generator has ended. */
    final void close(int room) {
        if (dropped == depthWith(room)) {
            dropped = 0;
        }
    }

    final int siteAt(int depth) {
        return stack.frames[depth].site;
    }

    final int callerAt(int depth) {
        return stack.frames[depth].caller;
    }

    final double[] slotsAt(int depth) {
        return stack.frames[depth].slots;
    }

    /** The same for a frame that may not have enough yet. */
    final double[] slotsMadeAt(int depth, int routine) {
        return stack.frameAt(depth, routines[routine]).slots;
    }

    final double[] lend(int depth, int room, int routine) {
        return errands.lend(depth, depthWith(room), routine);
    }

    /** How many it has run in all, if it was compiled to count them. */
    public final long statements() {
        return statements;
    }

    final void count(int more) {
        statements += more;
    }

    final int covered(int left) {
        if (left < floor) {
            throw errands.limitMet(left, floor);
        }
        return left;
    }

    final int coveredFor(int left, int room) {
        if (left < floor || room < 0) {
            throw errands.limitMet(left, floor);
        }
        return left;
    }

    final int refuelledFor(int left, int room, int at) throws Throwable {
        return (left | room) < 0 ? errand(coveredFor(left, room), at) : left;
    }

    final int errand(int left, int at) throws Throwable {
        return (int) runErrand.invokeExact(errands, left, at);
    }

    final void hold(double first, double second, double third) {
        a = first;
        b = second;
        c = third;
    }

    /** Draws a point in the usual case, and otherwise holds it for an errand and returns false. */
    final boolean tryPlot(double x, double y) {
        if (requireNonNull(plotter).tryPlot(x, y)) {

            return true;
        }
        hold(x, y, 0);
        return false;
    }

    /** The same for a point with an {@code OF}. */
    final boolean tryPlot(double red, double green, double blue, double x, double y) {
        if (Double.isFinite(red + green + blue) && requireNonNull(plotter).tryPlot(x, y, Pen.rgb(red, green, blue))) {
            return true;
        }
        hold(red, green, blue);
        d = x;
        e = y;
        return false;
    }

    /** The same for a {@code COLOR}, which like a point leaves no trace if the run then fails. */
    final boolean tryColour(double red, double green, double blue) {
        if (Double.isFinite(red + green + blue)) {
            run.pen().colour(Pen.rgb(red, green, blue), span);
            return true;
        }
        hold(red, green, blue);
        return false;
    }

    /** Draws a point for a sink that has no plotter, in the same way. */
    final boolean tryDraw(double x, double y, int draw) {
        if (call == callOfBlock && Double.isFinite(x + y) && block.tryAdd(x, y, draw)) {
            return true;
        }
        hold(x, y, 0);
        return false;
    }
}
