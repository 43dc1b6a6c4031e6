package dev.locus.operation;

import dev.locus.source.Span;
import java.util.Arrays;
import java.util.function.IntFunction;

/** Finite points that follow each other with no setting between them. They may come from several statements. */
public final class Block {
    public final double[] xs = new double[OperationSink.BLOCK];
    public final double[] ys = new double[OperationSink.BLOCK];

    // A number for each point's statement, because storing a reference needs a write barrier for the collector.
    private final int[] statements = new int[OperationSink.BLOCK];
    // It has one more place, for the point that follows a full block.
    private final boolean[] startsStroke = new boolean[OperationSink.BLOCK + 1];
    private final IntFunction<Span> spans;
    private int count;
    private int last = OperationSink.BLOCK - 1;

    /** {@code spans} gives the place of the statement with a number. */
    public Block(IntFunction<Span> spans) {
        this.spans = spans;
    }

    public int count() {
        return count;
    }

    /** The statement that drew a point. */
    public Span at(int point) {
        return spans.apply(statements[point]);
    }

    /** The first point after this one that another statement drew, or else the count. */
    public int endOfStatement(int point) {
        int end = point + 1;
        while (end < count && statements[end] == statements[point]) {
            end++;
        }
        return end;
    }

    /** Whether a point must not be joined to the one before it. It is known only to a sink that wants strokes. */
    public boolean startsStroke(int point) {
        return startsStroke[point];
    }

    /** The block is to be sent as soon as it has so many points, or is full. */
    public void sendAt(long points) {
        last = (int) Math.min(points, xs.length) - 1;
    }

    /** Returns false for the point after which the block must be sent. That one is given to {@link #add}. */
    public boolean tryAdd(double x, double y, int statement) {
        if (count >= last) {
            return false;
        }
        add(x, y, statement);
        return true;
    }

    public void add(double x, double y, int statement) {
        int next = count;
        xs[next] = x;
        ys[next] = y;
        statements[next] = statement;
        count = next + 1;
    }

    /** The next point starts a stroke. */
    public void endStroke() {
        startsStroke[count] = true;
    }

    /** Drops the points from this one on. */
    public void cut(int point) {
        count = point;
    }

    public void clear() {
        boolean hasEnded = startsStroke[count];
        Arrays.fill(startsStroke, 0, count + 1, false);
        startsStroke[0] = hasEnded;
        count = 0;
    }

    /** Sends the points one statement at a time. */
    void split(OperationSink sink) {
        for (int from = 0, to; from < count; from = to) {
            to = endOfStatement(from);
            sink.draw(
                    from == 0 ? xs : Arrays.copyOfRange(xs, from, to),
                    from == 0 ? ys : Arrays.copyOfRange(ys, from, to),
                    to - from,
                    at(from));
        }
    }
}
