package dev.locus.actuator;

import dev.locus.operation.Plotter;

/** The surface that paints dots on a raster. Its memory grows with the painted area, not with the number of points. */
final class RasterSurface implements Surface, Plotter.Canvas {
    private static final int LARGEST_STAMP = 32;

    private final Box area;
    private final Raster raster;
    private final DotShape shape = new DotShape();

    RasterSurface(Box area, Raster raster) {
        this.area = area;

        this.raster = raster;
    }

    @Override
    public void dots(int[] xs, int[] ys, int count, int rgb, int diameter) {
        raster.setInk(Raster.OPAQUE | rgb);

        if (diameter == 1) {
            raster.blocks.pixels(xs, ys, 0, count);
            return;
        }
        DotShape.Runs runs = raster::run;
        long[] rows = diameter <= LARGEST_STAMP ? shape.rows(diameter) : null;
        Box whollyInside = area.grownBy(-diameter);
        int back = (diameter - 1) / 2;
        for (int i = 0; i < count; i++) {
            if ((i == 0 || xs[i] != xs[i - 1] || ys[i] != ys[i - 1])
                    && (rows == null
                            || !whollyInside.contains(xs[i], ys[i])
                            || !raster.tryStamp(xs[i] - back, ys[i] - back, rows))) {
                shape.trace(xs[i], ys[i], diameter, area, runs);
            }
        }
    }

    @Override
    public void ink(int[] xs, int[] ys, int from, int to, int rgb) {
        raster.setInk(Raster.OPAQUE | rgb);
        raster.blocks.pixels(xs, ys, from, to);
    }

    @Override
    public void ink(int[] xs, int[] ys, int from, int to, int[] argbs) {
        raster.blocks.pixels(xs, ys, from, to, argbs);
    }

    @Override
    public void clear() {
        raster.clear();
    }
}
