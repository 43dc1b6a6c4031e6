package dev.locus.actuator;

import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;

/** The settings of a run so far, and its latest block of points as they lie on the picture's plane. */
public final class Projection {
    public final double[] xs = new double[OperationSink.BLOCK];
    public final double[] ys = new double[OperationSink.BLOCK];
    private final Transform transform = new Transform(Transform.Variant.CORRECT);
    private final Fit fit;
    private final boolean fitted;
    private int rgb;
    private int background = 0xFFFFFF;
    private int diameter = 1;

    public Projection(Fit fit) {
        this.fit = fit;
        fitted = !fit.equals(Fit.NONE);
    }

    public void set(Operation operation) {
        switch (operation.op()) {
            case SET_COLOR -> rgb = operation.rgb();
            case SET_BG -> background = operation.rgb();
            case SET_SIZE -> diameter = (int) operation.a();
            default -> transform.set(operation);
        }
    }

    public void project(double[] givenXs, double[] givenYs, int count) {
        transform.apply(givenXs, givenYs, count, xs, ys);
        for (int i = 0; fitted && i < count; i++) {
            xs[i] = fit.x(xs[i]);
            ys[i] = fit.y(ys[i]);
        }
    }

    /** Whether a point's pixel is in a box that holds (0, 0). It is asked before truncation, where NaN still fails. */
    public boolean isIn(int point, Box box) {
        return xs[point] > box.left() - 1
                && xs[point] < box.right() + 1
                && ys[point] > box.top() - 1
                && ys[point] < box.bottom() + 1;
    }

    public int rgb() {
        return rgb;
    }

    public int background() {
        return background;
    }

    public int diameter() {
        return diameter;
    }
}
