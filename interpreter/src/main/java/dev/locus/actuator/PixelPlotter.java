package dev.locus.actuator;

import dev.locus.operation.Op;
import dev.locus.operation.PenState;
import dev.locus.operation.Plotter;

/** Puts single points of the thinnest pen straight on a raster, if they are on the page. */
final class PixelPlotter implements Plotter {
    private final PenState pen;
    private final Raster raster;
    // A point is on the page if it lies strictly between these, as it is cut towards zero.
    private final double left;
    private final double right;
    private final double top;
    private final double bottom;
    private PenTransform transform;
    // The palette's index of the pen's colour, or 0 if it is not known yet, or if points must take the slower way.
    private int ink;

    PixelPlotter(PenState pen, Box page, Raster raster) {
        this.pen = pen;
        this.raster = raster;
        left = page.left() - 1;
        right = page.right() + 1;
        top = page.top() - 1;
        bottom = page.bottom() + 1;
        transform = PenTransform.of(pen);
    }

    /** Called after each setting. */
    void changed(Op op) {
        if (op != Op.SET_COLOR) {
            transform = PenTransform.of(pen);
        }
        ink = pen.diameter() == 1 ? raster.indexOf(Raster.OPAQUE | pen.rgb()) : 0;
    }

    @Override
    public boolean tryPlot(double x, double y) {
        PenTransform placing = transform;
        double column = placing.x(x, y);
        double row = placing.y(x, y);
        return ink != 0 && isOnPage(column, row) && raster.tryPixel((int) column, (int) row, ink);
    }

    @Override
    public boolean plot(double x, double y) {
        return tryPlot(x, y) || plotAfresh(transform.x(x, y), transform.y(x, y));
    }

    private boolean plotAfresh(double column, double row) {
        boolean fits = pen.diameter() == 1 && isOnPage(column, row);
        if (fits) {
            raster.put((int) column, (int) row, Raster.OPAQUE | pen.rgb());
            changed(Op.SET_COLOR);
        }
        return fits;
    }

    private boolean isOnPage(double column, double row) {
        return column > left && column < right && row > top && row < bottom;
    }
}
