package dev.locus.trace;

import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
import dev.locus.source.Span;

/** Passes on a run's operations until it has drawn some number of points, and ends the run at the next point. */
public final class FirstPoints implements OperationSink {
    private final OperationSink sink;
    private long left;
    private boolean ended;

    public FirstPoints(OperationSink sink, long points) {
        this.sink = sink;
        left = points;
    }

    @Override
    public void set(Operation operation) {
        sink.set(operation);
    }

    @Override
    public void draw(double[] xs, double[] ys, int count, Span at) {
        int passed = (int) Math.min(left, count);
        left -= passed;
        if (passed > 0) {
            sink.draw(xs, ys, passed, at);
        }
        // The engine empties its buffer once more as it ends.
        if (passed < count && !ended) {
            ended = true;
            throw new Enough();
        }
    }

    @Override
    public boolean wantsStrokes() {
        return sink.wantsStrokes();
    }

    @Override
    public void endStroke() {
        sink.endStroke();
    }
}
