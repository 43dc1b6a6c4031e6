package dev.locus.actuator;

import dev.locus.source.Span;

/** The surface that becomes a picture. Its memory follows the inked area, not the number of points. */
public final class Canvas implements Surface {
    private static final int MARGIN_BEFORE = 11;
    private static final int MARGIN_AFTER = 9;
    private static final int LARGEST_RADIUS = 128;

    private final Viewport viewport;
    private final Box area;
    private final Tiles tiles;
    private final DotShape shape = new DotShape();

    // The bounds of the ink together with (0, 0).
    private int left;
    private int top;
    private int right;
    private int bottom;

    public Canvas(Viewport viewport) {
        this.viewport = viewport;
        area = viewport.fixed() ? viewport.page() : viewport.page().grownBy(LARGEST_RADIUS + MARGIN_BEFORE);
        tiles = new Tiles(area);
    }

    @Override
    public void dots(int[] xs, int[] ys, int count, int rgb, int diameter, Span at) {
        tiles.dip(rgb);
        extend(xs, ys, count, (diameter - 1) / 2, diameter / 2);
        if (diameter == 1) {
            tiles.pixels(xs, ys, count);
            return;
        }
        DotShape.Runs runs = tiles::run;
        for (int i = 0; i < count; i++) {
            if (i == 0 || xs[i] != xs[i - 1] || ys[i] != ys[i - 1]) {
                shape.trace(xs[i], ys[i], diameter, area, runs);
            }
        }
    }

    @Override
    public void clear() {
        tiles.clear();
        left = top = right = bottom = 0;
    }

    /** The part of the plane that the picture shows. */
    public Box frame() {
        return viewport.fixed()
                ? viewport.page()
                : new Box(left - MARGIN_BEFORE, top - MARGIN_BEFORE, right + MARGIN_AFTER, bottom + MARGIN_AFTER);
    }

    Tiles tiles() {
        return tiles;
    }

    private void extend(int[] xs, int[] ys, int count, int before, int after) {
        int minX = xs[0];
        int maxX = xs[0];
        int minY = ys[0];
        int maxY = ys[0];
        for (int i = 1; i < count; i++) {
            minX = Math.min(minX, xs[i]);
            maxX = Math.max(maxX, xs[i]);
            minY = Math.min(minY, ys[i]);
            maxY = Math.max(maxY, ys[i]);
        }
        left = Math.min(left, minX - before);
        right = Math.max(right, maxX + after);
        top = Math.min(top, minY - before);
        bottom = Math.max(bottom, maxY + after);
    }
}
