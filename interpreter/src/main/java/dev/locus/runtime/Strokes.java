package dev.locus.runtime;

import dev.locus.semantic.Action;
import dev.locus.semantic.CheckedProgram;

/**
 * Tells a sink when the points start to come from a different execution of a loop, so that it does not join them. It
 * does nothing unless the sink wants strokes.
 */
public final class Strokes {
    public final boolean wanted;
    private final CheckedProgram program;
    private final CallStack stack;
    private final Pen pen;
    // Identifies the current execution of each loop. With recursion a loop has several at once, which are told apart by
    // the depth of their frames.
    private final long[] runOf;
    private long runs;
    private long lastRun;
    private int lastDepth;

    public Strokes(CheckedProgram program, CallStack stack, Pen pen) {
        this.program = program;
        this.stack = stack;
        this.pen = pen;
        wanted = pen.wantsStrokes();
        runOf = new long[wanted ? program.loopCount() : 0];
    }

    public void entered(Action.Loop loop) {
        if (wanted) {
            runOf[loop.id()] = ++runs;
        }
    }

    /**
     * Called before the running frame draws. {@code ownLoop} is its enclosing loop in that frame, or
     * {@link Action.Loop#NONE}.
     */
    public void drawsIn(int ownLoop) {
        if (!wanted) {
            return;
        }
        int loop = ownLoop;
        Frame frame = stack.frames[stack.running];
        while (loop == Action.Loop.NONE && frame.depth > 0) {
            loop = program.callSites().get(frame.site).loop();
            frame = stack.frames[frame.caller];
        }
        long run = loop == Action.Loop.NONE ? ++runs : runOf[loop];
        if (run != lastRun || frame.depth != lastDepth) {
            pen.endStroke();
        }
        lastRun = run;
        lastDepth = frame.depth;
    }
}
