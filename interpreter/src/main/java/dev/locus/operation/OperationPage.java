package dev.locus.operation;

import dev.locus.source.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;

/** Keeps one page of a run's operations, and counts them all. */
public final class OperationPage implements OperationSink {
    private final long offset;
    private final long end;
    private final List<Operation> operations = new ArrayList<>();
    private long total;

    public OperationPage(long offset, int limit) {
        this.offset = offset;
        this.end = offset + limit;
    }

    @Override
    public void set(Operation operation) {
        if (total >= offset && total < end) {
            operations.add(operation);
        }
        total++;
    }

    @Override
    public void draw(double[] xs, double[] ys, int count, Span at) {
        for (long i = Math.max(0, offset - total); i < Math.min(count, end - total); i++) {
            operations.add(new Operation(Op.DRAW, xs[(int) i], ys[(int) i], 0, at));
        }
        total += count;
    }

    public List<Operation> operations() {
        return Collections.unmodifiableList(operations);
    }

    public long offset() {
        return offset;
    }

    public long total() {
        return total;
    }

    /** Where the next page begins, if there is one. */
    public OptionalLong nextOffset() {
        return end < total ? OptionalLong.of(end) : OptionalLong.empty();
    }
}
