package dev.locus.trace;

import dev.locus.actuator.Box;
import dev.locus.actuator.DotShape;
import dev.locus.actuator.Fit;
import dev.locus.actuator.Projection;
import dev.locus.actuator.Viewport;
import dev.locus.operation.Op;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
import dev.locus.source.Span;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Finds which of a run's points was the last to ink a pixel, or to ink one near it. */
public final class PixelFinder implements OperationSink {
    public static final int MAX_WITHIN = 16;

    private final Viewport viewport;
    private final Projection projection;
    private final Box area;
    private final DotShape shape = new DotShape();
    // For each pixel of the area, the number of the last point that inked it, from 1.
    private final long[] inkedBy;
    private long points;

    public PixelFinder(Viewport viewport, Fit fit, int x, int y, int within) {
        this.viewport = viewport;
        projection = Projection.of(fit);
        area = new Box(x, y, x, y).grownBy(within);
        inkedBy = new long[area.width() * area.height()];
    }

    /** The number of the point, from 1, that inked the pixel nearest to the middle. It is 0 if none is inked. */
    public long point() {
        int middle = area.width() / 2;
        return IntStream.range(0, inkedBy.length)
                .filter(i -> inkedBy[i] > 0)
                .boxed()
                .min(Comparator.comparingDouble(i -> {
                    int row = i / area.width();
                    return Math.hypot(i % area.width() - middle, row - middle);
                }))
                .map(i -> inkedBy[i])
                .orElse(0L);
    }

    @Override
    public void set(Operation operation) {
        projection.pen.set(operation);
        if (operation.op() == Op.CLEAR) {
            Arrays.fill(inkedBy, 0);
        }
    }

    @Override
    public void draw(double[] xs, double[] ys, int count, Span at) {
        int diameter = projection.pen.diameter();
        Box reach = viewport.reach(diameter);
        Box near = area.grownBy(diameter);
        projection.project(xs, ys, count);
        for (int i = 0; i < count; i++) {
            points++;
            int x = (int) projection.xs[i];
            int y = (int) projection.ys[i];
            if (near.contains(x, y) && projection.isIn(i, reach)) {
                shape.trace(x, y, diameter, area, this::ink);
            }
        }
    }

    private void ink(int y, int left, int right) {
        for (int x = left; x <= right; x++) {
            if (viewport.area().contains(x, y)) {
                inkedBy[(y - area.top()) * area.width() + x - area.left()] = points;
            }
        }
    }
}
