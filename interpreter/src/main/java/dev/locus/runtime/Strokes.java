package dev.locus.runtime;

import dev.locus.operation.Block;
import dev.locus.semantic.Action;
import dev.locus.semantic.CheckedProgram;

/**
 * Tells a sink when the points start to come from a different execution of a loop, so that it does not join them. It
 * does nothing unless the sink wants strokes.
 */
public final class Strokes {
    /** What {@link #around} gives for code that is in no loop. */
    public static final long IN_NO_LOOP = -1;

    public final boolean wanted;
    private final CheckedProgram program;
    private final CallStack stack;
    private final Block block;
    // Identifies the current execution of each loop. With recursion a loop has several at once, which are told apart by
    // the depth of their frames.
    private final long[] runOf;
    private long runs;
    private long lastRun;
    private long lastLoop;

    public Strokes(CheckedProgram program, CallStack stack, Pen pen) {
        this.program = program;
        this.stack = stack;
        block = pen.block();
        wanted = pen.wantsStrokes();
        runOf = new long[wanted ? program.loopCount() : 0];
    }

    public void entered(int loop) {
        if (wanted) {
            runOf[loop] = ++runs;
        }
    }

    /** A loop and the depth of its frame, as one number. */
    public static long loopAt(int depth, int loop) {
        return (long) depth << Integer.SIZE | loop;
    }

    /** The innermost loop around some code, in its own frame or a caller's. {@code ownLoop} may be {@link Action.Loop#NONE}. */
    public long around(Frame own, int ownLoop) {
        int loop = ownLoop;
        Frame frame = own;
        while (loop == Action.Loop.NONE && frame.depth > 0) {
            loop = program.callSites().get(frame.site).loop();
            frame = stack.frames[frame.caller];
        }
        return loop == Action.Loop.NONE ? IN_NO_LOOP : loopAt(frame.depth, loop);
    }

    /** Called before a point is drawn, with the loop that is {@link #around} it. */
    public void drawsIn(long loop) {
        if (loop == IN_NO_LOOP) {
            lastRun = 0;
            block.endStroke();
        } else if (runOf[(int) loop] != lastRun || loop != lastLoop) {
            lastRun = runOf[(int) loop];
            lastLoop = loop;
            block.endStroke();
        }
    }
}
