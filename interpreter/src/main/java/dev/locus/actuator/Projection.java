package dev.locus.actuator;

import dev.locus.math.ArrayMath;
import dev.locus.operation.OperationSink;
import dev.locus.operation.PenState;

/** Tracks the current settings of a run, and holds its latest block of points, transformed to the picture's plane. */
public final class Projection {
    public final PenState pen = new PenState();
    public final double[] xs = new double[OperationSink.BLOCK];
    public final double[] ys = new double[OperationSink.BLOCK];

    private final Transform transform;
    private final double[] scratch = new double[OperationSink.BLOCK];

    public Projection(Transform transform) {
        this.transform = transform;
    }

    /** With the standard transform, followed by a fit. */
    public static Projection of(Fit fit) {
        return new Projection(
                fit.isNone()
                        ? Transform.STANDARD
                        : (pen, xs, ys, count, planeXs, planeYs) -> {
                            Transform.STANDARD.apply(pen, xs, ys, count, planeXs, planeYs);
                            for (int i = 0; i < count; i++) {
                                planeXs[i] = fit.x(planeXs[i]);
                                planeYs[i] = fit.y(planeYs[i]);
                            }
                        });
    }

    public void project(double[] givenXs, double[] givenYs, int count) {
        transform.apply(pen, givenXs, givenYs, count, xs, ys);
    }

    /**
     * Whether a point's pixel is in a box, which must contain (0, 0). The test uses the unrounded point, so that NaN is
     * outside.
     */
    public boolean isIn(int point, Box box) {
        return xs[point] > box.left() - 1
                && xs[point] < box.right() + 1
                && ys[point] > box.top() - 1
                && ys[point] < box.bottom() + 1;
    }

    /** Writes the pixels of the points that {@link #isIn} the box, and returns how many there are. */
    int truncate(int count, Box box, int[] pixelXs, int[] pixelYs) {
        // Nearly always they are all in, and testing that afterwards is much faster than testing each. NaN is converted
        // to 0, so it is looked for first.
        for (int i = 0; i < count; i++) {
            pixelXs[i] = (int) xs[i];
            pixelYs[i] = (int) ys[i];
        }
        if (ArrayMath.allFinite(xs, ys, scratch, count) && box.containsAll(pixelXs, pixelYs, count)) {
            return count;
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (isIn(i, box)) {
                pixelXs[kept] = pixelXs[i];
                pixelYs[kept++] = pixelYs[i];
            }
        }
        return kept;
    }
}
