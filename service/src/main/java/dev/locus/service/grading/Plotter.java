package dev.locus.service.grading;

import dev.locus.actuator.Transform;
import dev.locus.actuator.Viewport;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
import dev.locus.source.Span;

/** Follows a run's settings, and puts its points on the plane as a variant of the drawing has them. */
abstract class Plotter implements OperationSink {
    final Transform transform;
    final Placement placement;
    int rgb;
    int background = 0xFFFFFF;
    int diameter = 1;
    private final double[] planeXs = new double[BLOCK];
    private final double[] planeYs = new double[BLOCK];

    Plotter(Transform.Variant variant, Placement placement) {
        transform = new Transform(variant);
        this.placement = placement;
    }

    /** The point is not yet truncated, and may be off the canvas. */
    abstract void point(double x, double y, Span at);

    abstract void clear();

    static boolean isOnCanvas(double x, double y) {
        return Math.abs(x) < Viewport.AUTOMATIC_REACH + 1 && Math.abs(y) < Viewport.AUTOMATIC_REACH + 1;
    }

    @Override
    public final void set(Operation operation) {
        switch (operation.op()) {
            case SET_COLOR -> rgb = operation.rgb();
            case SET_BG -> background = operation.rgb();
            case SET_SIZE -> diameter = (int) operation.a();
            case CLEAR -> clear();
            default -> transform.set(operation);
        }
    }

    @Override
    public final void draw(double[] xs, double[] ys, int count, Span at) {
        transform.apply(xs, ys, count, planeXs, planeYs);
        for (int i = 0; i < count; i++) {
            point(placement.x(planeXs[i], transform.originX()), placement.y(planeYs[i], transform.originY()), at);
        }
    }
}
