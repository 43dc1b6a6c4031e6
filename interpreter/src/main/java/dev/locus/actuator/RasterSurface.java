package dev.locus.actuator;


/** The surface that paints dots on a raster. Its memory grows with the painted area, not with the number of points. */
final class RasterSurface implements Surface {
    private final Box area;
    final Raster raster;
    private final DotShape shape = new DotShape();

    RasterSurface(Box area, Raster raster) {
        this.area = area;
        
        this.raster = raster;
    }

    @Override
    public void dots(int[] xs, int[] ys, int count, int rgb, int diameter) {
        raster.setInk(Raster.OPAQUE | rgb);
        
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
        
    }
}
