package dev.locus;

import dev.locus.actuator.Viewport;
import dev.locus.operation.Block;
import dev.locus.operation.Curve;
import dev.locus.operation.Op;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
import dev.locus.runtime.Output;
import dev.locus.runtime.TierLog;
import dev.locus.source.Diagnostic;
import dev.locus.source.Span;
import dev.locus.trace.EventPage;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All that a run shows to one kind of sink, which is what must be the same on every tier. Each kind has compiled code of its own.
 *
 * @param shown the operations and what the sink was told of them, or the picture
 */
public record Observed(
        List<Object> shown,
        List<Diagnostic> diagnostics,
        long steps,
        long points,
        List<Output.Line> printed,
        long omitted) {
    /** Who receives the operations. */
    public enum Sink {
        OPERATIONS,
        /** One that also wants strokes, calls and curves. */
        ORIGINS,
        PICTURE,
        /** A page of the run's events, whose place follows from the step limit. */
        EVENTS
    }

    private static final Viewport WINDOW = Viewport.window(40, 30);

    /** The log tells which tiers ran. */
    public static Observed of(Interpreter interpreter, Job job, Sink sink, Consumer<TierLog> log) {
        List<Object> shown = new ArrayList<>();
        Outcome outcome;
        if (sink == Sink.PICTURE) {
            Rendering rendering = interpreter.render(job.source().text().length() % 2 == 0 ? job : job.with(WINDOW));
            outcome = rendering.outcome();
            Stream.ofNullable(rendering.picture()).forEach(picture -> shown.add(ByteBuffer.wrap(picture.bytes())));
        } else if (sink == Sink.EVENTS) {
            long steps = job.limits().steps();
            Replay.Trace trace = new Replay(interpreter, job)
                    .run(EventPage.Query.of(steps / (3 + steps % 5), (int) (steps / 4 % 4)), true);
            outcome = trace.outcome();
            shown.addAll(trace.page().events());
            shown.addAll(List.of(trace.page().nextOffset(), trace.page().count(), Optional.ofNullable(trace.end())));
        } else {
            outcome = interpreter
                    .analyze(job, false, new Witness(shown, sink == Sink.ORIGINS))
                    .outcome();
        }
        log.accept(outcome.tiers());
        return new Observed(
                shown,
                outcome.diagnostics(),
                outcome.steps(),
                outcome.points(),
                outcome.output().lines(),
                outcome.output().omitted());
    }

    /** Empty if the two are equal. */
    public Optional<String> differenceFrom(Observed expected) {
        if (equals(expected)) {
            return Optional.empty();
        }
        int first = Arrays.mismatch(expected.shown.toArray(), shown.toArray());
        return Optional.of("\nthe walker gave " + expected.summary(first) + "\nbut it gave " + summary(first));
    }

    private String summary(int firstDifferent) {
        String which = firstDifferent >= 0 && firstDifferent < shown.size()
                ? " (number " + firstDifferent + " is " + shown.get(firstDifferent) + ")"
                : "";
        return "%d things shown%s, %d points, %d steps, %d lines and %s"
                .formatted(shown.size(), which, points, steps, printed.size() + omitted, diagnostics);
    }

    private static final class Witness implements OperationSink {
        private final List<Object> shown;
        private final boolean wantsOrigins;
        private Optional<Span> call = Optional.empty();

        Witness(List<Object> shown, boolean wantsOrigins) {
            this.shown = shown;
            this.wantsOrigins = wantsOrigins;
        }

        @Override
        public void set(Operation operation) {
            shown.add(operation);
        }

        @Override
        public void draw(double[] xs, double[] ys, int count, Span at) {
            IntStream.range(0, count).forEach(i -> shown.add(new Operation(Op.DRAW, xs[i], ys[i], 0, at)));
        }

        @Override
        public void draw(Block block) {
            if (!wantsOrigins) {
                OperationSink.super.draw(block);
                return;
            }
            for (int i = 0; i < block.count(); i++) {
                shown.add(List.of(block.xs[i], block.ys[i], block.at(i), block.startsStroke(i), call));
            }
        }

        @Override
        public void curve(Curve curve) {
            double[] xy = new double[2];
            boolean known = curve.at(curve.from() + curve.step() / 2, xy);
            shown.add(List.of(curve.from(), curve.to(), curve.step(), curve.drawnAt(), known, xy[0], xy[1], call));
        }

        @Override
        public void calledFrom(Span topLevelCall) {
            call = Optional.ofNullable(topLevelCall);
        }

        @Override
        public boolean wantsStrokes() {
            return wantsOrigins;
        }

        @Override
        public boolean wantsCalls() {
            return wantsOrigins;
        }

        @Override
        public boolean wantsCurves() {
            return wantsOrigins;
        }
    }
}
