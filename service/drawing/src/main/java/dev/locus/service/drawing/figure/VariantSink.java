package dev.locus.service.drawing.figure;

import dev.locus.actuator.Transform;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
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
    private final double[] placedXs = new double[OperationSink.BLOCK];
    private final double[] placedYs = new double[OperationSink.BLOCK];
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
        moveDots(x, y);
        sink.dot(dots.x, dots.y);
    }

    @Override
    public void dots(double[] xs, double[] ys, int count) {
        for (int i = 0; i < count; i++) {
            placedXs[i] = x(xs[i], ys[i]);
            placedYs[i] = y(xs[i], ys[i]);
        }
        int whole = 1;
        while (whole < count
                && !(areParted(placedXs[whole] - placedXs[whole - 1], placedYs[whole] - placedYs[whole - 1])
                        && touch(xs[whole] - xs[whole - 1], ys[whole] - ys[whole - 1]))) {
            whole++;
        }
        if (whole < count) {
            FigureSink.super.dots(xs, ys, count);
        } else {
            moveDots(xs[0], ys[0]);
            sink.dots(placedXs, placedYs, count);
            dots.moveTo(xs[count - 1], ys[count - 1]);
        }
    }

    private void moveDots(double x, double y) {
        if (dots.moveTo(x, y)) {
            sink.beginGap(dots.lastX, dots.lastY);
            dots.join();
            sink.endGap(dots.x, dots.y);
        }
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

    private double x(double x, double y) {
        return Math.rint(placement.x(map.x(x, y), pen.originX()) * GRID) / GRID;
    }

    private double y(double x, double y) {
        return Math.rint(placement.y(map.y(x, y), pen.originY()) * GRID) / GRID;
    }

    private static boolean touch(double across, double down) {
        return Math.abs(across) <= TOUCHING && Math.abs(down) <= TOUCHING;
    }

    private static boolean areParted(double across, double down) {
        return Math.abs(across) > PARTED || Math.abs(down) > PARTED;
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
            boolean touched = touch(nextX - givenX, nextY - givenY);
            givenX = nextX;
            givenY = nextY;
            lastX = x;
            lastY = y;
            x = x(nextX, nextY);
            y = y(nextX, nextY);
            return touched && areParted(x - lastX, y - lastY) && apart() <= LONGEST_JOIN;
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
