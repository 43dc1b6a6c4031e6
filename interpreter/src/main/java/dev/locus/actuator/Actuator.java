package dev.locus.actuator;

import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Diagnostics;
import dev.locus.source.Hint;
import dev.locus.source.Span;

/** Carries out operations: it keeps the settings, transforms points to pixels, and puts dots on a surface. */
public final class Actuator implements OperationSink {
    private final Viewport viewport;
    private final Surface surface;
    private final Diagnostics diagnostics;
    private final int[] pixelXs = new int[BLOCK];
    private final int[] pixelYs = new int[BLOCK];

    private final double[] planeXs = new double[BLOCK];
    private final double[] planeYs = new double[BLOCK];
    private final Transform transform = new Transform(Transform.Variant.CORRECT);
    private int rgb;
    private int background = 0xFFFFFF;
    private int diameter = 1;

    public Actuator(Viewport viewport, Surface surface, Diagnostics diagnostics) {
        this.viewport = viewport;
        this.surface = surface;
        this.diagnostics = diagnostics;
    }

    public int background() {
        return background;
    }

    @Override
    public void set(Operation operation) {
        switch (operation.op()) {
            case SET_ORIGIN, SET_SCALE, SET_ROT -> transform.set(operation);
            case SET_COLOR -> rgb = operation.rgb();
            case SET_BG -> background = operation.rgb();
            case SET_SIZE -> diameter = (int) operation.a();
            case CLEAR -> surface.clear();
            case DRAW -> throw new IllegalArgumentException("points come in blocks");
        }
    }

    @Override
    public void draw(double[] xs, double[] ys, int count, Span at) {
        Box page = viewport.page();
        // A window clips, so a large dot just outside it still shows. The automatic canvas leaves such a dot out.
        Box reach = viewport.fixed() ? page.grownBy(diameter / 2) : page;
        transform.apply(xs, ys, count, planeXs, planeYs);
        int kept = keep(count, reach);
        int offCanvas = count - kept;
        if (viewport.fixed() && diameter > 1) {
            for (int i = 0; i < kept; i++) {
                offCanvas += page.contains(pixelXs[i], pixelYs[i]) ? 0 : 1;
            }
        }
        if (offCanvas > 0) {
            Hint hint = Hint.Kind.BRING_INTO_VIEW.with(page.left(), page.right(), page.top(), page.bottom());
            diagnostics.count(Diagnostic.of(Code.POINTS_OFF_CANVAS, at).withHint(hint), offCanvas);
        }
        if (kept > 0) {
            surface.dots(pixelXs, pixelYs, kept, rgb, diameter, at);
        }
    }

    private int keep(int count, Box reach) {
        // Compared before truncation, where NaN still fails every test. The reach always holds (0, 0).
        double left = reach.left() - 1;
        double right = reach.right() + 1;
        double top = reach.top() - 1;
        double bottom = reach.bottom() + 1;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            double px = planeXs[i];
            double py = planeYs[i];
            if (px > left && px < right && py > top && py < bottom) {
                pixelXs[kept] = (int) px;
                pixelYs[kept++] = (int) py;
            }
        }
        return kept;
    }
}
