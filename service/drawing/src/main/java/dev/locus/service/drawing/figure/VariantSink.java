package dev.locus.service.drawing.figure;

import dev.locus.actuator.Transform;
import dev.locus.operation.Operation;
import dev.locus.operation.PenState;

/** Passes on a figure as it would be with another transform and another placement. */
public final class VariantSink implements FigureSink {
    // Points that were this close had no room for a curve between them. If the variant parts them, a line joins them.
    private static final double TOUCHING = 1.3;
    private static final double PARTED = 2;
    private static final int LONGEST_JOIN = 64;
    // The map undoes the right transform, so a whole number can come out a last bit too low,
    // and fall in the wrong pixel.
    private static final double GRID = 1 << 20;

    private final FigureSink sink;
    private final Transform transform;
    private final Placement placement;
    private final PenState pen = new PenState();
    private final Trail dots = new Trail();
    private final Trail curve = new Trail();
    private Affine map;

    public VariantSink(FigureSink sink, Transform transform, Placement placement) {
        this.sink = sink;
        this.transform = transform;
        this.placement = placement;
        map = Affine.instead(transform, pen);
    }

    @Override
    public void set(Operation operation) {
        pen.set(operation);
        if (!Recording.isColour(operation.op())) {
            map = Affine.instead(transform, pen);
            dots.moveTo(Double.NaN, Double.NaN);
        }
        sink.set(operation);
    }

    @Override
    public void piece(int number) {
        dots.moveTo(Double.NaN, Double.NaN);
        sink.piece(number);
    }

    @Override
    public void dot(double x, double y) {
        if (dots.moveTo(x, y)) {
            sink.beginGap(dots.lastX, dots.lastY);
            dots.join();
            sink.endGap(dots.x, dots.y);
        }
        sink.dot(dots.x, dots.y);
    }

    @Override
    public void beginGap(double x, double y) {
        curve.moveTo(x, y);
        sink.beginGap(curve.x, curve.y);
    }

    @Override
    public void between(double x, double y) {
        if (curve.moveTo(x, y)) {
            curve.join();
        }
        sink.between(curve.x, curve.y);
    }

    @Override
    public void endGap(double x, double y) {
        if (curve.moveTo(x, y)) {
            curve.join();
        }
        sink.endGap(curve.x, curve.y);
    }

    /** The latest two points of a sequence, as the variant places them. */
    private final class Trail {
        double x;
        double y;
        double lastX;
        double lastY;
        private double givenX = Double.NaN;
        private double givenY = Double.NaN;

        /** Returns whether the variant has parted the new point from the one before. */
        boolean moveTo(double nextX, double nextY) {
            boolean touched = Math.abs(nextX - givenX) <= TOUCHING && Math.abs(nextY - givenY) <= TOUCHING;
            givenX = nextX;
            givenY = nextY;
            lastX = x;
            lastY = y;
            x = Math.rint(placement.x(map.x(nextX, nextY), pen.originX()) * GRID) / GRID;
            y = Math.rint(placement.y(map.y(nextX, nextY), pen.originY()) * GRID) / GRID;
            return touched && (Math.abs(x - lastX) > PARTED || Math.abs(y - lastY) > PARTED) && apart() <= LONGEST_JOIN;
        }

        void join() {
            double length = apart();
            for (int i = 1; i < length; i++) {
                sink.between(lastX + (x - lastX) * i / length, lastY + (y - lastY) * i / length);
            }
        }

        private double apart() {
            return Math.max(Math.abs(x - lastX), Math.abs(y - lastY));
        }
    }
}
