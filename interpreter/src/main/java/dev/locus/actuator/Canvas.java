package dev.locus.actuator;

import dev.locus.source.Span;

/** The surface that inks dots. Its memory follows the inked area, not the number of points. */
final class Canvas implements Surface {
    private final Box area;
    private final Bounds bounds;
    private final Tiles tiles;
    private final DotShape shape = new DotShape();

    Canvas(Box area, Bounds bounds, Tiles tiles) {
        this.area = area;
        this.bounds = bounds;
        this.tiles = tiles;
    }

    @Override
    public void dots(int[] xs, int[] ys, int count, int rgb, int diameter, Span at) {
        tiles.dip(Tiles.OPAQUE | rgb);
        bounds.dots(xs, ys, count, rgb, diameter, at);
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
        bounds.clear();
    }
}
