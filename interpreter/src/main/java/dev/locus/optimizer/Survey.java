package dev.locus.optimizer;

import dev.locus.actuator.Box;
import dev.locus.actuator.DotShape;
import dev.locus.actuator.Fit;
import dev.locus.actuator.Projection;
import dev.locus.actuator.Viewport;
import dev.locus.operation.Op;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Halt;
import dev.locus.source.Span;
import dev.locus.source.Warden;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.LongPredicate;

/** The optimiser's first pass. It finds the points that are the last on some pixel: only those show in the picture. */
public final class Survey implements OperationSink {
    private static final int SHIFT = 6;
    private static final int MASK = (1 << SHIFT) - 1;

    private final Viewport viewport;
    private final Box area;
    private final Projection projection;
    private final DotShape shape = new DotShape();
    private final DotShape.Runs claim = this::claim;
    private final int columns;
    // For each pixel, in tiles: 1 more than the number of its last point since the last CLEAR, or 0.
    private final int[][] owners;
    private final BitSet usedTiles = new BitSet();
    private long cleared;
    private long clears;
    private int points;
    private long offCanvas;
    private long repeated;
    private long lastDot = -1;

    public Survey(Viewport viewport, Fit fit) {
        this.viewport = viewport;
        area = viewport.area();
        projection = new Projection(fit);
        columns = (area.width() >> SHIFT) + 1;
        owners = new int[columns * ((area.height() >> SHIFT) + 1)][];
    }

    @Override
    public void set(Operation operation) {
        projection.set(operation);
        if (operation.op() == Op.CLEAR) {
            usedTiles.stream().forEach(tile -> owners[tile] = null);
            usedTiles.clear();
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
        int diameter = projection.diameter();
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
        usedTiles.stream().forEach(tile -> {
            for (int owner : owners[tile]) {
                if (owner > 0) {
                    showing.set(owner - 1);
                }
            }
            owners[tile] = null;
        });
        long first = cleared;
        long covered = points - offCanvas - repeated - showing.cardinality();
        return new Pruner(
                point -> point >= first && (showing.get((int) (point - first)) || needed.test(point)),
                new Savings(repeated, covered, offCanvas, cleared + clears, 0),
                next);
    }

    private void claim(int row, int left, int right) {
        int y = row - area.top();
        for (int x = left - area.left(); x <= right - area.left(); x = (x | MASK) + 1) {
            int tile = (y >> SHIFT) * columns + (x >> SHIFT);
            if (owners[tile] == null) {
                Warden.poll();
                owners[tile] = new int[1 << (2 * SHIFT)];
                usedTiles.set(tile);
            }
            int start = (y & MASK) << SHIFT;
            Arrays.fill(
                    owners[tile],
                    start + (x & MASK),
                    start + (Math.min(x | MASK, right - area.left()) & MASK) + 1,
                    points);
        }
    }
}
