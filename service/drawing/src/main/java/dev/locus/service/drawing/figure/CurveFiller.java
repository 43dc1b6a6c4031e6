package dev.locus.service.drawing.figure;

import dev.locus.actuator.Projection;
import dev.locus.actuator.Viewport;
import dev.locus.operation.Curve;
import dev.locus.runtime.Loops;
import org.jspecify.annotations.Nullable;

/** Finds a loop's curve between its dots, by evaluating the loop at values that it steps over. */
final class CurveFiller {
    private static final int MOST_HALVINGS = 10;

    /**
     * How much work the curves of one run may take. Loops past these limits are left as they are.
     *
     * @param midpoints in all, each counted by its diameter
     * @param iterations in all
     * @param leastIterations of one loop
     */
    record Effort(int midpoints, long iterations, int leastIterations) {
        static final Effort FOR_A_REFERENCE = new Effort(24_000_000, Long.MAX_VALUE, 0);
        // A submission's curve only tells whether its step is too coarse, and one or two dots are not yet a curve.
        static final Effort FOR_A_SUBMISSION = new Effort(200_000, 100_000, 2);
    }

    /** A value of the loop's variable, and its point on the plane. */
    private record Stop(double value, double x, double y) {
        boolean isDefined() {
            return Double.isFinite(x) && Double.isFinite(y);
        }
    }

    private final FigureSink sink;
    private final Projection projection;
    private final Effort effort;
    private final double[] xy = new double[2];
    private final double[] y = new double[1];
    private int midpoints;
    private double iterations;

    CurveFiller(FigureSink sink, Projection projection, Effort effort) {
        this.sink = sink;
        this.projection = projection;
        this.effort = effort;
    }

    void fill(Curve curve) {
        double step = curve.step();
        double count = (curve.to() - curve.from()) / step;
        if (count < effort.leastIterations() || iterations + count > effort.iterations()) {
            return;
        }
        iterations += count;
        Stop last = stop(curve, curve.from());
        while (last != null && last.value() != curve.to() && midpoints < effort.midpoints()) {
            double value = last.value() + step;
            // A finer step gets nearer to TO than the last iteration does, so the curve goes all the way.
            boolean past = !Loops.continues(value, curve.to(), step);
            Stop next = value == last.value() ? null : stop(curve, past ? curve.to() : value);
            if (next != null && (past || needsMidpoint(last, next))) {
                sink.beginGap(last.x(), last.y());
                halve(curve, last, next, MOST_HALVINGS);
                if (past) {
                    sink.between(next.x(), next.y());
                }
                sink.endGap(past ? Double.NaN : next.x(), past ? Double.NaN : next.y());
            }
            last = next;
        }
    }

    // The points are never joined by a line: across a jump, the halves close in on it and leave it open.
    private void halve(Curve curve, Stop from, Stop to, int halvings) {
        Stop middle = halvings > 0 && needsMidpoint(from, to) ? stop(curve, from.value() / 2 + to.value() / 2) : null;
        if (middle != null) {
            midpoints += projection.pen.diameter();
            halve(curve, from, middle, halvings - 1);
            sink.between(middle.x(), middle.y());
            halve(curve, middle, to, halvings - 1);
        }
    }

    private static boolean needsMidpoint(Stop a, Stop b) {
        if (!a.isDefined() || !b.isDefined()) {
            return a.isDefined() || b.isDefined();
        }
        double apart = Math.max(Math.abs(a.x() - b.x()), Math.abs(a.y() - b.y()));
        return apart > 1 && Math.min(offCanvasBy(a), offCanvasBy(b)) <= apart;
    }

    private static double offCanvasBy(Stop stop) {
        return Math.max(Math.abs(stop.x()), Math.abs(stop.y())) - Viewport.AUTOMATIC_REACH;
    }

    private @Nullable Stop stop(Curve curve, double value) {
        if (!curve.at(value, xy)) {
            return null;
        }
        y[0] = xy[1];
        projection.project(xy, y, 1);
        return new Stop(value, projection.xs[0], projection.ys[0]);
    }
}
