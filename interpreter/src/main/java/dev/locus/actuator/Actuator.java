package dev.locus.actuator;

import dev.locus.operation.Block;
import dev.locus.operation.Op;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
import dev.locus.operation.Plotter;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Diagnostics;
import dev.locus.source.Hint;
import dev.locus.source.Span;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Carries out operations: it turns points into pixels, puts dots on a surface, and counts the points that fall outside it. */
public final class Actuator implements OperationSink {
    private final Viewport viewport;
    private final Projection projection;
    private final Surface surface;
    private final @Nullable Plotter plotter;
    private final Diagnostics diagnostics;
    private final int[] pixelXs = new int[BLOCK];
    private final int[] pixelYs = new int[BLOCK];

    public Actuator(Viewport viewport, Fit fit, Surface surface, Diagnostics diagnostics) {
        this.viewport = viewport;
        this.projection = Projection.of(fit);
        this.surface = surface;
        this.diagnostics = diagnostics;
        Box page = viewport.page();
        plotter = surface instanceof Plotter.Canvas canvas && fit.isNone()
                ? new Plotter(page.left(), page.top(), page.right(), page.bottom(), canvas)
                : null;
    }

    public int background() {
        return projection.pen.background();
    }

    @Override
    public @Nullable Plotter plotter() {
        return plotter;
    }

    @Override
    public void set(Operation operation) {
        projection.pen.set(operation);
        if (operation.op() == Op.CLEAR) {
            surface.clear();
        }
        if (plotter != null && operation.op() != Op.SET_COLOR) {
            plotter.follow(projection.pen);
        }
    }

    @Override
    public void draw(double[] xs, double[] ys, int count, Span at) {
        if (!paint(xs, ys, count)) {
            warn(at, offPage(0, count));
        }
    }

    @Override
    public void draw(Block block) {
        if (!paint(block.xs, block.ys, block.count())) {
            Map<Span, Integer> counts = new HashMap<>();
            for (int from = 0, to; from < block.count(); from = to) {
                to = block.endOfStatement(from);
                counts.merge(block.at(from), offPage(from, to), Integer::sum);
            }
            counts.forEach(this::warn);
        }
    }

    /** Returns true if the points are sure to be on the page. */
    private boolean paint(double[] xs, double[] ys, int count) {
        int diameter = projection.pen.diameter();
        projection.project(xs, ys, count);
        int kept = projection.truncate(count, viewport.reach(diameter), pixelXs, pixelYs);
        if (kept > 0) {
            surface.dots(pixelXs, pixelYs, kept, projection.pen.rgb(), diameter);
        }
        return kept == count && (diameter == 1 || !viewport.fixed());
    }

    private int offPage(int from, int to) {
        int count = 0;
        for (int i = from; i < to; i++) {
            count += projection.isIn(i, viewport.page()) ? 0 : 1;
        }
        return count;
    }

    private void warn(Span at, int offPage) {
        // With a fit, the only points off the page are those that a later CLEAR removes, so they need no warning.
        if (offPage > 0 && !viewport.fit()) {
            Box page = viewport.page();
            Hint hint = Hint.Kind.BRING_INTO_VIEW.with(page.left(), page.right(), page.top(), page.bottom());
            diagnostics.count(Diagnostic.of(Code.POINTS_OFF_CANVAS, at).withHint(hint), offPage);
        }
    }
}
