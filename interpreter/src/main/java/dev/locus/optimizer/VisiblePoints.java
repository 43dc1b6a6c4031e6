package dev.locus.optimizer;

import dev.locus.actuator.Box;
import dev.locus.actuator.DotShape;
import dev.locus.actuator.Fit;
import dev.locus.actuator.Projection;
import dev.locus.actuator.Raster;
import dev.locus.actuator.Viewport;
import dev.locus.operation.Op;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Halt;
import dev.locus.source.RunContext;
import dev.locus.source.Span;
import java.util.BitSet;
import java.util.function.LongPredicate;

/**
 * The optimiser's first pass. It finds the visible points: those that are the last to be drawn on at least one pixel.
 */
public final class VisiblePoints implements OperationSink {

    private final Viewport viewport;
    private final Box area;
    private final Projection projection;
    private final DotShape shape = new DotShape();
    private final DotShape.Runs claim;
    // For each pixel, the number of the last point on it.
    // Points are numbered from 1, and again from 1 after each CLEAR.
    private final Raster owners;
    private long cleared;
    private long clears;
    private int points;
    private long offCanvas;
    private long repeated;
    private long lastDot = -1;

    public VisiblePoints(Viewport viewport, Fit fit, RunContext context) {
        this.viewport = viewport;
        area = viewport.area();
        projection = Projection.of(fit);
        owners = new Raster(area, context);
        claim = owners::run;
    }

    @Override
    public void set(Operation operation) {
        projection.pen.set(operation);
        if (operation.op() == Op.CLEAR) {
            owners.clear();
            cleared += points;
            clears++;
            points = 0;
            offCanvas = 0;
            repeated = 0;
            lastDot = -1;
        }
    }

    @Override
    public void draw(double[] xs, double[] ys, int count, Span at) {
        if (points > Integer.MAX_VALUE - count) {
            throw new Halt(Diagnostic.of(Code.STEP_LIMIT_EXCEEDED, at, Integer.MAX_VALUE));
        }
        int diameter = projection.pen.diameter();
        Box reach = viewport.reach(diameter);
        projection.project(xs, ys, count);
        for (int i = 0; i < count; i++) {
            points++;
            if (projection.isIn(i, reach)) {
                int x = (int) projection.xs[i];
                int y = (int) projection.ys[i];
                long dot = (long) diameter << 32 | (x & 0xFFFFL) << 16 | (y & 0xFFFFL);
                repeated += dot == lastDot ? 1 : 0;
                lastDot = dot;
                owners.setInk(points);
                shape.trace(x, y, diameter, area, claim);
            } else {
                offCanvas++;
            }
        }
    }

    /**
     * The second pass, for a run of the same program.
     *
     * @param needed says which points, numbered over the whole run, must stay even if they do not show
     */
    public Pruner pruner(LongPredicate needed, OperationSink next) {
        BitSet showing = new BitSet();
        for (int y = area.top(); y <= area.bottom(); y++) {
            owners.runs(y, (left, length, owner) -> showing.set(owner - 1));
        }
        owners.clear();
        long first = cleared;
        long covered = points - offCanvas - repeated - showing.cardinality();
        return new Pruner(
                point -> point >= first && (showing.get((int) (point - first)) || needed.test(point)),
                new Savings(repeated, covered, offCanvas, cleared + clears, 0),
                next);
    }
}
