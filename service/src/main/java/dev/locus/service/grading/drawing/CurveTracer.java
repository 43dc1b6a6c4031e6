package dev.locus.service.grading.drawing;

import dev.locus.actuator.DotShape;
import dev.locus.actuator.Raster;
import dev.locus.actuator.Transform;
import dev.locus.actuator.Viewport;
import dev.locus.operation.Curve;
import dev.locus.runtime.Loops;
import dev.locus.service.grading.ink.Ink;
import dev.locus.source.RunContext;
import org.jspecify.annotations.Nullable;

/** Traces a reference twice over: as it is, and with its loops' curves filled in between their points. */
final class CurveTracer extends Tracer {
    private static final int MOST_HALVINGS = 10;
    // Midpoints in all, each counted by its diameter. Past this, later loops are left as they are.
    private static final int MOST_MIDPOINTS = 24_000_000;

    /** A value of the loop's variable, and its point on the plane. */
    private record Stop(double value, double x, double y) {
        boolean isDefined() {
            return Double.isFinite(x) && Double.isFinite(y);
        }
    }

    final Gaps gaps = new Gaps();
    private final Raster filled;
    private final DotShape.Runs curveRuns = this::curveRun;
    private final double[] xy = new double[2];
    private final double[] y = new double[1];
    private int midpoints;

    CurveTracer(Transform variant, Placement placement, RunContext context) {
        super(variant, placement, context);
        filled = new Raster(Ink.PLANE, context);
    }

    @Override
    public boolean wantsCurves() {
        return true;
    }

    @Override
    public void curve(Curve curve) {
        double step = curve.step();
        Stop last = stop(curve, curve.from());
        while (last != null && last.value() != curve.to() && midpoints < MOST_MIDPOINTS) {
            double value = last.value() + step;
            // A finer step gets nearer to TO than the last turn does, so the curve goes all the way.
            boolean past = !Loops.continues(value, curve.to(), step);
            Stop next = value == last.value() ? null : stop(curve, past ? curve.to() : value);
            if (next != null && (past || needsMidpoint(last, next))) {
                gaps.begin(
                        Gaps.pixel(last.x(), last.y()),
                        past ? Gaps.NO_END : Gaps.pixel(next.x(), next.y()),
                        pen.diameter());
                fill(curve, last, next, MOST_HALVINGS);
                if (past) {
                    ink(next);
                }
            }
            last = next;
        }
    }

    @Override
    void run(int row, int left, int right) {
        super.run(row, left, right);
        curveRun(row, left, right);
    }

    private void curveRun(int row, int left, int right) {
        filled.setInk(Raster.OPAQUE | pen.rgb());
        filled.run(row, left, right);
    }

    @Override
    void clear() {
        super.clear();
        filled.clear();
        gaps.clear();
    }

    Ink filled() {
        return Ink.of(filled, pen.background(), Ink.COLOUR_SLACK);
    }

    // The points are never joined by a line: across a jump, the halves close in on it and leave it open.
    private void fill(Curve curve, Stop from, Stop to, int halvings) {
        Stop middle = halvings > 0 && needsMidpoint(from, to) ? stop(curve, from.value() / 2 + to.value() / 2) : null;
        if (middle != null) {
            midpoints += pen.diameter();
            ink(middle);
            fill(curve, from, middle, halvings - 1);
            fill(curve, middle, to, halvings - 1);
        }
    }

    private void ink(Stop stop) {
        if (isOnCanvas(stop.x(), stop.y())) {
            gaps.add(Gaps.pixel(stop.x(), stop.y()));
            shape.trace((int) stop.x(), (int) stop.y(), pen.diameter(), Ink.PLANE, curveRuns);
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
        return new Stop(
                value, placement.x(projection.xs[0], pen.originX()), placement.y(projection.ys[0], pen.originY()));
    }
}
