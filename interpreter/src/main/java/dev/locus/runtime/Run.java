package dev.locus.runtime;

import dev.locus.operation.OperationSink;
import dev.locus.semantic.CheckedProgram;
import dev.locus.source.Diagnostics;
import java.util.function.DoubleBinaryOperator;

/**
 * What all tiers share during one run. Each run has a new one, so nothing carries over to the next.
 *
 * @param loopEnd gives the last value that a loop may reach, from its {@code TO} and its {@code STEP}
 */
public record Run(
        CheckedProgram program,
        Budget budget,
        CallStack stack,
        Pen pen,
        Strokes strokes,
        Output output,
        Diagnostics diagnostics,
        TierLog log,
        DoubleBinaryOperator loopEnd) {
    public static Run of(
            CheckedProgram program,
            Budget budget,
            int callDepth,
            DoubleBinaryOperator loopEnd,
            OperationSink sink,
            Diagnostics diagnostics,
            TierLog log) {
        CallStack stack = new CallStack(program, callDepth, budget.context());
        Pen pen = new Pen(program, sink, budget, diagnostics);
        return new Run(
                program, budget, stack, pen, new Strokes(program, stack, pen), new Output(), diagnostics, log, loopEnd);
    }

    /** Called before the running frame draws, to tell a sink what it wants to know of where the points come from. */
    public void drawsIn(int ownLoop) {
        if (strokes.wanted) {
            strokes.drawsIn(strokes.around(stack.frames[stack.running], ownLoop));
        }
        noteCall();
    }

    public void noteCall() {
        if (pen.wantsCalls()) {
            pen.calledFrom(stack.topLevelCall());
        }
    }
}
