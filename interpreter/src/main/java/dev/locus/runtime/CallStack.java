package dev.locus.runtime;

import dev.locus.semantic.CheckedProgram;
import dev.locus.semantic.Routine;
import dev.locus.source.CallTrace;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Halt;
import dev.locus.source.RunContext;
import dev.locus.source.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The frames of a run. The frame of a suspended generator stays on this stack. That is safe because the loop that uses
 * the generator ends before any frame below it returns, so frames are still removed last in, first out.
 */
public final class CallStack {
    private static final int FIRST_FRAMES = 8;
    // The VM always writes two arguments to a new frame, even if the function has fewer parameters.
    private static final int LEAST_SLOTS = 2;

    /** This array never grows past the depth limit, so a call whose frame already exists needs no depth check. */
    public Frame[] frames = {new Frame(0)};
    /** The deepest frame in use. */
    public int depth;
    /** The frame whose code is running. */
    public int running;
    /** A buffer for passing arguments and yielded values from one frame to another. */
    public double[] transfer = {};

    private final CheckedProgram program;
    private final int limit;
    private final RunContext context;

    public CallStack(CheckedProgram program, int limit, RunContext context) {
        this.context = context;
        this.program = program;
        this.limit = limit;
        frames[0].slots = new double[program.topLevel().frameSize()];
    }

    public double[] globals() {
        return frames[0].slots;
    }

    /** How many more calls may nest. */
    public int room() {
        return limit - depth;
    }

    /** Returns the frame for the next call, or ends the run with an error if the depth limit is reached. */
    public Frame prepare(Routine routine, int site) {
        if (depth == limit) {
            throw tooDeep(site);
        }
        return frameAt(depth + 1, routine);
    }

    public Halt tooDeep(int site) {
        return new Halt(Diagnostic.of(
                Code.CALL_DEPTH_EXCEEDED, program.callSites().get(site).span(), limit));
    }

    /** The frame at a depth within the limit. */
    public Frame frameAt(int wanted) {
        int had = frames.length;
        if (wanted >= had) {
            frames = Arrays.copyOf(frames, Math.min(limit, 2 * wanted + FIRST_FRAMES) + 1);
            for (int i = had; i < frames.length; i++) {
                frames[i] = new Frame(i);
            }
        }
        return frames[wanted];
    }

    /** The same, with enough slots for a routine. */
    public Frame frameAt(int wanted, Routine routine) {
        Frame frame = frameAt(wanted);
        if (frame.slots.length < slotsFor(routine)) {
            context.reserve((long) Double.BYTES * slotsFor(routine));
            frame.slots = new double[slotsFor(routine)];
        }
        return frame;
    }

    public static int slotsFor(Routine routine) {
        return Math.max(LEAST_SLOTS, routine.frameSize());
    }

    /** Adds a frame that holds the arguments, and zero in its other variables. The caller is still the one running. */
    public Frame push(Routine routine, int site, double[] arguments) {
        Frame frame = prepare(routine, site);
        for (int i = 0; i < routine.variables().size(); i++) {
            frame.slots[i] = i < arguments.length ? arguments[i] : 0;
        }
        frame.routine = routine.index();
        frame.site = site;
        frame.caller = running;
        depth++;
        return frame;
    }

    /** Drops a frame, with every generator that it left suspended. */
    public void pop(Frame frame) {
        depth = frame.depth - 1;
        running = frame.caller;
    }

    /** Becomes a copy of another stack, as far as the running code can reach: the globals, its frame, and those that it yields to. */
    public void match(CallStack other) {
        depth = other.depth;
        running = other.running;
        copy(other.frames[0]);
        for (Frame frame = other.frames[running]; copy(frame).generator(); ) {
            frame = other.frames[frame.caller];
        }
    }

    private Routine copy(Frame frame) {
        Routine routine = program.routines().get(frame.routine);
        Frame copy = frame.depth == 0 ? frames[0] : frameAt(frame.depth, routine);
        System.arraycopy(frame.slots, 0, copy.slots, 0, routine.frameSize());
        copy.routine = frame.routine;
        copy.site = frame.site;
        copy.caller = frame.caller;
        return routine;
    }

    public void reserveTransfer(int values) {
        if (transfer.length < values) {
            transfer = Arrays.copyOf(transfer, values);
        }
    }

    /** A call in progress in the top level's current statement, or null if the top level itself is running. */
    public @Nullable Span topLevelCall() {
        return running == 0 ? null : program.callSites().get(frames[1].site).span();
    }

    public CallTrace trace() {
        return traceFrom(frames[running]);
    }

    /** The calls that lead to a frame. */
    public CallTrace traceFrom(Frame innermost) {
        List<CallTrace.Entry> calls = new ArrayList<>();
        for (Frame frame = innermost; frame.depth > 0; frame = frames[frame.caller]) {
            calls.add(new CallTrace.Entry(
                    program.routines().get(frame.routine).name(),
                    program.callSites().get(frame.site).span(),
                    1));
        }
        return CallTrace.shortened(calls);
    }
}
