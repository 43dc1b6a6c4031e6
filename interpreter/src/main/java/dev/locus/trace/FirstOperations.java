package dev.locus.trace;

import dev.locus.operation.Block;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
import dev.locus.source.Span;
import java.util.function.IntConsumer;

/** Passes on the start of a run's operations, and then ends the run. */
public final class FirstOperations implements OperationSink {
    private final OperationSink sink;
    private final boolean countsSettings;
    private long left;
    private boolean ended;

    private FirstOperations(OperationSink sink, long count, boolean countsSettings) {
        this.sink = sink;
        this.countsSettings = countsSettings;
        left = count;
    }

    /** It ends the run at the next point, so the settings up to there take effect. */
    public static FirstOperations points(OperationSink sink, long count) {
        return new FirstOperations(sink, count, false);
    }

    /** It counts points and settings, and ends the run with the last of them, before any error that may follow. */
    public static FirstOperations all(OperationSink sink, long count) {
        return new FirstOperations(sink, count, true);
    }

    @Override
    public void set(Operation operation) {
        if (!countsSettings) {
            sink.set(operation);
            return;
        }
        if (left > 0) {
            left--;
            sink.set(operation);
        }
        endIf(left == 0);
    }

    @Override
    public void draw(double[] xs, double[] ys, int count, Span at) {
        pass(count, passed -> sink.draw(xs, ys, passed, at));
    }

    @Override
    public void draw(Block block) {
        int count = block.count();
        block.cut((int) Math.min(left, count));
        pass(count, passed -> sink.draw(block));
    }

    private void pass(int count, IntConsumer first) {
        int passed = (int) Math.min(left, count);
        left -= passed;
        if (passed > 0) {
            first.accept(passed);
        }
        endIf(passed < count || (countsSettings && left == 0));
    }

    @Override
    public long pointsToEnd() {
        return countsSettings || left == Long.MAX_VALUE ? left : left + 1;
    }

    @Override
    public boolean wantsStrokes() {
        return sink.wantsStrokes();
    }

    private void endIf(boolean hasEnough) {
        // The engine empties its buffer once more as it ends.
        if (hasEnough && !ended) {
            ended = true;
            throw new Enough();
        }
    }
}
