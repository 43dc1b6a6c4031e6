package dev.locus.actuator;

import dev.locus.operation.Block;
import dev.locus.operation.Op;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
import dev.locus.source.RunContext;
import dev.locus.source.Span;
import java.util.function.IntPredicate;

/**
 * Joins a loop's points with lines, except across a discontinuity (a jump). To find jumps it compares each step with
 * the one before and the one after, so it keeps only the last four points.
 */
final class Stroker implements OperationSink {
    // A step this many times as long as both of its neighbours is a jump, unless it is too short to see.
    private static final double FAR_BEYOND = 8;
    private static final double LEAST_JUMP = 4;
    // A shorter step is a jump too if the curve goes on in the same direction after it, and the step itself leaves that
    // direction. A curve that is only steep, such as a cube root at 0, has steep neighbouring steps as well.
    private static final double SIDESTEP_BEYOND = 2.5;
    private static final double SAME_DIRECTION_COSINE = 0.85;
    // At a pole, such as that of tan, the neighbouring steps are long too. There a step is a jump if it goes in the
    // opposite direction to them, and is longer than both.
    private static final double POLE_BEYOND_SHORTER = 2.5;
    private static final double REVERSED_COSINE = -0.5;
    // One wide line can paint a million pixels but costs only a few steps. The step budget would check the time too
    // rarely, so the time is also checked after this many pixels.
    private static final double PIXELS_A_CHECK = 1 << 18;

    private final Viewport viewport;
    private final Projection projection;
    private final Polyline polyline;
    private final RunContext context;
    private double pixelsSinceCheck;
    // The last four points, the newest first, and the lengths of the steps that led to them.
    private final double[] xs = new double[4];
    private final double[] ys = new double[4];
    private final double[] lengths = new double[3];
    private int held;

    Stroker(Viewport viewport, Fit fit, Lines lines, RunContext context) {
        this.context = context;
        this.viewport = viewport;
        projection = Projection.of(fit);
        polyline = new Polyline(viewport.area(), projection.pen, lines);
    }

    @Override
    public boolean wantsStrokes() {
        return true;
    }

    @Override
    public void set(Operation operation) {
        endStroke();
        projection.pen.set(operation);
        if (operation.op() == Op.CLEAR) {
            polyline.clear();
        }
    }

    @Override
    public void draw(double[] givenXs, double[] givenYs, int count, Span at) {
        stroke(givenXs, givenYs, count, point -> false, at);
    }

    @Override
    public void draw(Block block) {
        stroke(block.xs, block.ys, block.count(), block::startsStroke, block.at(0));
    }

    private void stroke(double[] givenXs, double[] givenYs, int count, IntPredicate startsStroke, Span at) {
        projection.project(givenXs, givenYs, count);
        int width = projection.pen.diameter();
        for (int i = 0; i < count; i++) {
            if (startsStroke.test(i)) {
                endStroke();
                // A recursion without loops draws nothing but such points.
                i = width == 1
                        ? polyline.dots(projection.xs, projection.ys, i, count, startsStroke, viewport.page())
                        : i;
                if (i == count) {
                    return;
                }
            }
            double x = projection.xs[i];
            double y = projection.ys[i];
            // A fixed window clips the line to an outside point. The automatic canvas does not grow to include such a
            // point, so the stroke ends there.
            if (viewport.fixed() ? !Double.isFinite(x) || !Double.isFinite(y) : !projection.isIn(i, viewport.page())) {
                endStroke();
            } else if (held == 0 || x != xs[0] || y != ys[0]) {
                add(x, y);
                pixelsSinceCheck += (lengths[0] + width) * width;
                if (pixelsSinceCheck > PIXELS_A_CHECK) {
                    pixelsSinceCheck = 0;
                    context.check(at);
                }
            }
        }
    }

    void endStroke() {
        if (held >= 2) {
            follow(0, held >= 3 && isJump(0, 1, 1));
        }
        polyline.end();
        held = 0;
    }

    private void add(double x, double y) {
        for (int i = 3; i > 0; i--) {
            xs[i] = xs[i - 1];
            ys[i] = ys[i - 1];
        }
        xs[0] = x;
        ys[0] = y;
        lengths[2] = lengths[1];
        lengths[1] = lengths[0];
        lengths[0] = Math.sqrt((x - xs[1]) * (x - xs[1]) + (y - ys[1]) * (y - ys[1]));
        held = Math.min(4, held + 1);
        if (held == 1) {
            polyline.start(x, y);
        } else if (held >= 3) {
            follow(1, isJump(1, 0, held == 4 ? 2 : 0));
        }
    }

    private void follow(int step, boolean jump) {
        if (jump) {
            polyline.end();
            polyline.start(xs[step], ys[step]);
        } else {
            polyline.extend(xs[step], ys[step]);
        }
    }

    // At either end of a stroke a step has only one neighbour, which is passed as both arguments.
    private boolean isJump(int step, int one, int other) {
        double length = lengths[step];
        double longer = Math.max(lengths[one], lengths[other]);
        if (length <= LEAST_JUMP || length < longer) {
            return false;
        }
        boolean pole = (one == other
                        ? length > longer + LEAST_JUMP
                        : length > POLE_BEYOND_SHORTER * Math.min(lengths[one], lengths[other]))
                && isReversed(step, one)
                && isReversed(step, other);
        boolean sidestep = one != other
                && length > SIDESTEP_BEYOND * longer
                && cosine(one, other) > SAME_DIRECTION_COSINE
                && Math.max(cosine(step, one), cosine(step, other)) < SAME_DIRECTION_COSINE;
        return pole || sidestep || length > FAR_BEYOND * longer || Double.isInfinite(length);
    }

    private boolean isReversed(int step, int neighbour) {
        return dot(step, neighbour) < REVERSED_COSINE * lengths[step] * lengths[neighbour];
    }

    private double cosine(int step, int neighbour) {
        return dot(step, neighbour) / (lengths[step] * lengths[neighbour]);
    }

    private double dot(int step, int neighbour) {
        return (xs[step] - xs[step + 1]) * (xs[neighbour] - xs[neighbour + 1])
                + (ys[step] - ys[step + 1]) * (ys[neighbour] - ys[neighbour + 1]);
    }
}
