package dev.locus.actuator;

import dev.locus.operation.Op;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Diagnostics;
import dev.locus.source.Hint;
import dev.locus.source.Span;

/**
 * Carries out operations: it turns points into pixels, puts dots on a surface, and counts the points that fall outside
 * it.
 */
public final class Actuator implements OperationSink {
    private final Viewport viewport;
    private final Projection projection;
    private final Surface surface;
    private final Diagnostics diagnostics;
    private final int[] pixelXs = new int[BLOCK];
    private final int[] pixelYs = new int[BLOCK];

    public Actuator(Viewport viewport, Fit fit, Surface surface, Diagnostics diagnostics) {
        this.viewport = viewport;
        this.projection = Projection.of(fit);
        this.surface = surface;
        this.diagnostics = diagnostics;
    }

    public int background() {
        return projection.pen.background();
    }

    @Override
    public void set(Operation operation) {
        projection.pen.set(operation);
        if (operation.op() == Op.CLEAR) {
            surface.clear();
        }
    }

    @Override
    public void draw(double[] xs, double[] ys, int count, Span at) {
        int diameter = projection.pen.diameter();
        Box page = viewport.page();
        Box reach = viewport.reach(diameter);
        projection.project(xs, ys, count);
        int kept = projection.truncate(count, reach, pixelXs, pixelYs);
        int offCanvas = count - kept;
        if (viewport.fixed() && diameter > 1) {
            for (int i = 0; i < kept; i++) {
                offCanvas += page.contains(pixelXs[i], pixelYs[i]) ? 0 : 1;
            }
        }
        // With a fit, the only points off the page are those that a later CLEAR removes, so they need no warning.
        if (offCanvas > 0 && !viewport.fit()) {
            Hint hint = Hint.Kind.BRING_INTO_VIEW.with(page.left(), page.right(), page.top(), page.bottom());
            diagnostics.count(Diagnostic.of(Code.POINTS_OFF_CANVAS, at).withHint(hint), offCanvas);
        }
        if (kept > 0) {
            surface.dots(pixelXs, pixelYs, kept, projection.pen.rgb(), diameter, at);
        }
    }
}
