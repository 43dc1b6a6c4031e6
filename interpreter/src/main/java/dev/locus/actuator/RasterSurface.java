package dev.locus.actuator;

import dev.locus.source.Span;

/** The surface that paints dots on a raster. Its memory grows with the painted area, not with the number of points. */
final class RasterSurface implements Surface {
    private final Box area;
    private final Bounds bounds;
    private final Raster raster;
    private final DotShape shape = new DotShape();

    RasterSurface(Box area, Bounds bounds, Raster raster) {
        this.area = area;
        this.bounds = bounds;
        this.raster = raster;
    }

    @Override
    public void dots(int[] xs, int[] ys, int count, int rgb, int diameter, Span at) {
        raster.setInk(Raster.OPAQUE | rgb);
        bounds.dots(xs, ys, count, rgb, diameter, at);
        if (diameter == 1) {
            raster.pixels(xs, ys, count);
            return;
        }
        DotShape.Runs runs = raster::run;
        for (int i = 0; i < count; i++) {
            if (i == 0 || xs[i] != xs[i - 1] || ys[i] != ys[i - 1]) {
                shape.trace(xs[i], ys[i], diameter, area, runs);
            }
        }
    }

    @Override
    public void clear() {
        raster.clear();
        bounds.clear();
    }
}
