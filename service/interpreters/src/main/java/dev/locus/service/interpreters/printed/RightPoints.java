package dev.locus.service.interpreters.printed;

import dev.locus.actuator.Projection;
import dev.locus.actuator.Transform;
import dev.locus.operation.Curve;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
import dev.locus.runtime.Loops;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * The expected points of a program after the transform, including those that a correct interpreter may or may not
 * reach.
 */
final class RightPoints implements OperationSink {
    static final int MOST_POINTS = 1_000_000;
    // Larger than the error in a loop's end that the course's short PI, or rounding over many iterations, can cause.
    private static final double RELATIVE_DOUBT = 1e-6;
    private static final double MOST_DOUBT = 0.01;
    // Multiples of this, of a modest size, are added without rounding.
    private static final double EXACT_UNIT = 1.0 / 1024;

    /**
     * A point on the plane.
     *
     * @param drawn whether Locus itself draws it
     * @param doubtful whether it is a loop's last point, and is reached or not depending on rounding
     */
    record Point(double x, double y, Span at, boolean drawn, boolean doubtful) {}

    private final List<Point> points = new ArrayList<>();
    private final Projection plane;
    private @Nullable Point doubtfulEnd;
    private int loopStart;

    RightPoints(Transform variant) {
        plane = new Projection(variant);
    }

    /** Call it when the run has ended. */
    List<Point> points() {
        endLoop();
        return points;
    }

    @Override
    public void set(Operation operation) {
        endLoop();
        plane.pen.set(operation);
    }

    @Override
    public void draw(double[] xs, double[] ys, int count, Span at) {
        if (points.size() > loopStart && !points.get(points.size() - 1).at().equals(at)) {
            endLoop();
        }
        if (points.size() + count > MOST_POINTS) {
            throw new Rejection(Problem.REQUEST_TOO_LARGE, "stage.too.many.points", MOST_POINTS);
        }
        plane.project(xs, ys, count);
        for (int i = 0; i < count; i++) {
            if (Double.isFinite(plane.xs[i]) && Double.isFinite(plane.ys[i])) {
                points.add(new Point(plane.xs[i], plane.ys[i], at, true, false));
            }
        }
    }

    @Override
    public boolean wantsCurves() {
        return true;
    }

    @Override
    public void curve(Curve curve) {
        endLoop();
        double steps = (curve.to() - curve.from()) / curve.step();
        double whole = Math.rint(steps);
        boolean exact =
                DoubleStream.of(curve.from(), curve.to(), curve.step()).allMatch(value -> value % EXACT_UNIT == 0);
        if (exact
                || whole < 1
                || whole > MOST_POINTS
                || Math.abs(steps - whole) > Math.min(MOST_DOUBT, RELATIVE_DOUBT * whole)) {
            return;
        }
        double last = curve.from();
        for (int i = 0; i < whole; i++) {
            last += curve.step();
        }
        double[] xy = new double[2];
        if (curve.at(last, xy)) {
            plane.project(xy, new double[] {xy[1]}, 1);
            doubtfulEnd = new Point(
                    plane.xs[0], plane.ys[0], Span.START, Loops.continues(last, curve.to(), curve.step()), true);
        }
    }

    private void endLoop() {
        Point end = doubtfulEnd;
        if (end != null && points.size() > loopStart && Double.isFinite(end.x()) && Double.isFinite(end.y())) {
            Point last = points.get(points.size() - 1);
            Point doubtful = new Point(end.x(), end.y(), last.at(), end.drawn(), true);
            if (!end.drawn()) {
                points.add(doubtful);
            } else if (last.x() == end.x() && last.y() == end.y()) {
                points.set(points.size() - 1, doubtful);
            }
        }
        doubtfulEnd = null;
        loopStart = points.size();
    }
}
