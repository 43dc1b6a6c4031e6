package dev.locus.engine;

import dev.locus.operation.Curve;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
import dev.locus.runtime.Frame;
import dev.locus.runtime.Loops;
import dev.locus.runtime.Refusal;
import dev.locus.runtime.Run;
import dev.locus.runtime.TierLog;
import dev.locus.semantic.Action;
import dev.locus.source.Code;
import dev.locus.source.Diagnostics;
import dev.locus.source.Halt;
import dev.locus.source.Span;
import dev.locus.tier.lanes.BlockMachine;
import dev.locus.tier.lanes.CurveAhead;
import dev.locus.tier.walker.Walker;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Samples drawing loops for a sink that wants their curves. It uses copies of the variables and a separate budget, so
 * it cannot affect the run.
 */
final class CurveProbe {
    private final Run run;
    private final Run scratch;
    private final Walker walker;
    private final BlockMachine machine;
    private boolean hadEffect;

    CurveProbe(Run run, Workspace workspace) {
        this.run = run;
        machine = workspace.blockMachine;
        OperationSink effectDetector = new OperationSink() {
            @Override
            public void set(Operation operation) {
                hadEffect = true;
            }

            @Override
            public void draw(double[] xs, double[] ys, int count, Span at) {
                hadEffect = true;
            }
        };
        scratch = Run.of(
                run.program(),
                run.budget().another(),
                run.stack().room(),
                run.loopEnd(),
                effectDetector,
                new Diagnostics(),
                new TierLog());
        walker = new Walker(scratch, new Engine(scratch, TierChoice.AUTO, workspace), null);
    }

    /** Offers a curve for each draw of a loop whose body only assigns and draws. */
    void offer(Action.For loop, Frame frame) {
        List<Action> body = loop.body();
        if (loop.isCurve()) {
            run.noteCall();
            for (int i = 0; i < body.size(); i++) {
                if (body.get(i) instanceof Action.Draw) {
                    run.pen().curve(new Sampler(loop, frame, i));
                }
            }
        }
    }

    private final class Sampler implements Curve {
        private final Action.For loop;
        private final Frame frame;
        private final int drawIndex;
        private double @Nullable [] copy;
        private @Nullable CurveAhead ahead;

        Sampler(Action.For loop, Frame frame, int drawIndex) {
            this.loop = loop;
            this.frame = frame;
            this.drawIndex = drawIndex;
        }

        @Override
        public double from() {
            return frame.slots[loop.counter()];
        }

        @Override
        public double to() {
            return frame.slots[loop.counter() + Loops.TO];
        }

        @Override
        public double step() {
            return frame.slots[loop.counter() + Loops.STEP];
        }

        @Override
        public Span drawnAt() {
            return loop.body().get(drawIndex).span();
        }

        @Override
        public boolean at(double value, double[] xy) {
            try {
                hadEffect = false;
                sample(value, xy);
                scratch.pen().flush();
                return !hadEffect;
            } catch (Halt halt) {
                if (halt.diagnostic().code() == Code.TIME_LIMIT_EXCEEDED) {
                    throw halt;
                }
                scratch.stack().depth = 0;
                scratch.stack().running = 0;
                return false;
            }
        }

        private void sample(double value, double[] xy) {
            double[] slots = slots();
            List<Action> body = loop.body();
            // A value from the previous iteration is not defined between two iterations,
            // so assigned variables start as NaN.
            for (Action action : body) {
                scratch.budget().charge(action.cost(), loop.span());
                if (action instanceof Action.Assign assign) {
                    slots[assign.slot()] = Double.NaN;
                }
            }
            if (ahead != null && ahead.tryAt(value, xy)) {
                return;
            }
            slots[loop.slot()] = value;
            for (int i = 0; i < drawIndex; i++) {
                if (body.get(i) instanceof Action.Assign assign) {
                    slots[assign.slot()] = walker.evaluate(assign.value(), slots);
                }
            }
            Action.Draw draw = (Action.Draw) body.get(drawIndex);
            xy[0] = walker.evaluate(draw.x(), slots);
            xy[1] = walker.evaluate(draw.y(), slots);
        }

        private double[] slots() {
            if (copy == null) {
                double[] globals = scratch.stack().globals();
                scratch.budget().charge(globals.length, loop.span());
                System.arraycopy(run.stack().globals(), 0, globals, 0, globals.length);
                copy = frame.depth == 0 ? globals : frame.slots.clone();
                if (Loops.turnsLeft(loop, copy) >= OperationSink.BLOCK) {
                    try {
                        ahead = new CurveAhead(scratch, loop, drawIndex, frame.depth == 0, copy, machine);
                    } catch (Refusal refusal) {
                        // The walker samples it.
                    }
                }
            }
            return copy;
        }
    }
}
