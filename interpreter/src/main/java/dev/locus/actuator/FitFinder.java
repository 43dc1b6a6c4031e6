package dev.locus.actuator;

import dev.locus.operation.Op;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
import dev.locus.source.Span;
import java.util.Arrays;

/** Receives all the operations of a run, and finds the {@link Fit} that makes the final drawing fill a window. */
public final class FitFinder implements OperationSink {
    private static final int MARGIN = 10;

    private final Projection projection = Projection.of(Fit.NONE);
    // The maximum of each of -x, x, -y, y and the diameter, and the number of the point where each maximum occurs.
    private final double[] most = new double[5];
    private final long[] holders = new long[most.length];
    private long seen;

    public FitFinder() {
        forget();
    }

    @Override
    public void set(Operation operation) {
        projection.pen.set(operation);
        if (operation.op() == Op.CLEAR) {
            forget();
        }
    }

    @Override
    public void draw(double[] xs, double[] ys, int count, Span at) {
        projection.project(xs, ys, count);
        for (int i = 0; i < count; i++, seen++) {
            if (Double.isFinite(projection.xs[i]) && Double.isFinite(projection.ys[i])) {
                note(0, -projection.xs[i]);
                note(1, projection.xs[i]);
                note(2, -projection.ys[i]);
                note(3, projection.ys[i]);
                note(4, projection.pen.diameter());
            }
        }
    }

    public Fit into(Box page) {
        if (holders[0] < 0) {
            return Fit.NONE;
        }
        // The coordinates are halved first, because the full width could overflow a double.
        double scale = Math.min(
                room(page.width()) / (most[0] / 2 + most[1] / 2), room(page.height()) / (most[2] / 2 + most[3] / 2));
        return new Fit(
                Double.isFinite(scale) ? scale : 1,
                most[1] / 2 - most[0] / 2,
                most[3] / 2 - most[2] / 2,
                page.width() / 2.0,
                page.height() / 2.0);
    }

    /** Whether the fit depends on the point with this number, counted over the whole run. */
    public boolean dependsOn(long point) {
        for (long holder : holders) {
            if (holder == point) {
                return true;
            }
        }
        return false;
    }

    private double room(int side) {
        return Math.max(Double.MIN_NORMAL, (side - most[4]) / 2 - Math.min(MARGIN, side / 20.0) - 0.5);
    }

    private void note(int which, double value) {
        if (value > most[which]) {
            most[which] = value;
            holders[which] = seen;
        }
    }

    private void forget() {
        Arrays.fill(most, Double.NEGATIVE_INFINITY);
        Arrays.fill(holders, -1);
    }
}
