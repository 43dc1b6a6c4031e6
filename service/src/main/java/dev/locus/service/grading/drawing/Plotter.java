package dev.locus.service.grading.drawing;

import dev.locus.actuator.Projection;
import dev.locus.actuator.Transform;
import dev.locus.actuator.Viewport;
import dev.locus.operation.Op;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
import dev.locus.operation.PenState;
import dev.locus.source.Span;

/** Follows a run's settings, and puts its points on the plane as a variant of the drawing has them. */
abstract class Plotter implements OperationSink {
    final Projection projection;
    final PenState pen;
    final Placement placement;

    Plotter(Transform transform, Placement placement) {
        projection = new Projection(transform);
        pen = projection.pen;
        this.placement = placement;
    }

    /** The point is not yet cut to a whole pixel, and may be off the canvas. */
    abstract void point(double x, double y, Span at);

    abstract void clear();

    static boolean isOnCanvas(double x, double y) {
        return Math.abs(x) < Viewport.AUTOMATIC_REACH + 1 && Math.abs(y) < Viewport.AUTOMATIC_REACH + 1;
    }

    @Override
    public final void set(Operation operation) {
        pen.set(operation);
        if (operation.op() == Op.CLEAR) {
            clear();
        }
    }

    @Override
    public void draw(double[] xs, double[] ys, int count, Span at) {
        projection.project(xs, ys, count);
        for (int i = 0; i < count; i++) {
            point(placement.x(projection.xs[i], pen.originX()), placement.y(projection.ys[i], pen.originY()), at);
        }
    }
}
