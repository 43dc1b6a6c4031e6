package dev.locus.runtime;

import dev.locus.semantic.Action;
import dev.locus.semantic.CheckedProgram;

/** Tells a sink where one run of a loop stops drawing and another starts. It does nothing unless the sink asks. */
public final class Strokes {
    public final boolean wanted;
    private final CheckedProgram program;
    private final CallStack stack;
    private final Pen pen;
    // Which run each loop is in. Recursion has a loop in several at once, which the frame's depth tells apart.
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

    /** Hears that the running frame is about to draw, inside this loop of its own or {@link Action.Loop#NONE}. */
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
