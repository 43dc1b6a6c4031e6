package dev.locus.service.drawing.compare;

import dev.locus.actuator.DotShape;
import dev.locus.actuator.Raster;
import dev.locus.actuator.Viewport;
import dev.locus.operation.Op;
import dev.locus.operation.Operation;
import dev.locus.operation.PenState;
import dev.locus.runtime.Pen;
import dev.locus.service.drawing.figure.FigureSink;
import dev.locus.service.drawing.figure.Placement;
import dev.locus.service.pictures.ink.Ink;
import dev.locus.source.RunContext;
import dev.locus.source.Span;
import org.jspecify.annotations.Nullable;

/** Makes a drawing's {@link Ink}. */
class Tracer implements FigureSink {
    final Landmarks landmarks = new Landmarks();
    final DotShape shape = new DotShape();
    final PenState pen = new PenState();
    private final Raster raster;
    private final DotShape.Runs runs = this::run;
    private @Nullable PenState frame;
    private boolean hasThickDots;
    // A fine step puts many points in a row on one pixel, and only the first needs painting.
    private int lastPixel = Gaps.NO_END;

    Tracer(RunContext context) {
        raster = new Raster(Ink.PLANE, context);
    }

    static boolean isOnCanvas(double x, double y) {
        return Math.abs(x) < Viewport.AUTOMATIC_REACH + 1 && Math.abs(y) < Viewport.AUTOMATIC_REACH + 1;
    }

    @Override
    public final void set(Operation operation) {
        pen.set(operation);
        lastPixel = Gaps.NO_END;
        if (operation.op() == Op.CLEAR) {
            clear();
        } else if (operation.op() != Op.SET_COLOR) {
            frame = null;
        }
    }

    @Override
    public void dot(double x, double y) {
        boolean onCanvas = isOnCanvas(x, y);
        landmarks.note(x, y, frame(), onCanvas);
        int pixel = Gaps.pixel(x, y);
        if (onCanvas && pixel != lastPixel) {
            lastPixel = pixel;
            paint((int) x, (int) y);
        }
    }

    @Override
    public final void dots(double[] xs, double[] ys, int count) {
        Extent extent = Extent.of(xs, ys, count);
        if (!isOnCanvas(extent.left(), extent.top()) || !isOnCanvas(extent.right(), extent.bottom())) {
            FigureSink.super.dots(xs, ys, count);
            return;
        }
        noteOnCanvas(xs, ys, count, extent);
        for (int i = 0; i < count; i++) {
            int pixel = Gaps.pixel((int) xs[i], (int) ys[i]);
            if (pixel != lastPixel) {
                lastPixel = pixel;
                paint((int) xs[i], (int) ys[i]);
            }
        }
    }

    void noteOnCanvas(double[] xs, double[] ys, int count, Extent extent) {
        landmarks.noteOnCanvas(xs, ys, count, extent, frame());
    }

    @Override
    public void piece(int number) {
        lastPixel = Gaps.NO_END;
    }

    void paint(int x, int y) {
        if (pen.diameter() == 1) {
            run(y, x, x);
        } else {
            hasThickDots = true;
            shape.trace(x, y, pen.diameter(), Ink.PLANE, runs);
        }
    }

    /** If so, every pixel that was drawn is in the ink, as a dot of the thinnest pen. */
    final boolean isThinAndUnerased() {
        return !hasThickDots && !raster.mayHold(argb -> argb == (Raster.OPAQUE | pen.background()));
    }

    /** A copy of the pen that is safe to keep. Its colour may be out of date, as some programs change that at every dot. */
    final PenState frame() {
        if (frame == null) {
            frame = pen.copy();
        }
        return frame;
    }

    void clear() {
        raster.clear();
    }

    void run(int y, int left, int right) {
        raster.setInk(Raster.OPAQUE | pen.rgb());
        raster.run(y, left, right);
    }

    /** Traces a finished drawing, pixel by pixel. Enlarged pixels touch, so that what was solid stays so. */
    final void copy(Ink ink, Placement placement) {
        set(colour(Op.SET_BG, ink.background()));
        set(new Operation(Op.SET_SIZE, Math.min(Pen.MAX_DIAMETER, Math.ceil(placement.size())), 0, 0, Span.START));
        ink.pixels().forEach((x, y) -> {
            set(colour(Op.SET_COLOR, ink.colour(x, y)));
            dot(placement.x(x, 0), placement.y(y, 0));
        });
    }

    final Ink ink() {
        return Ink.of(raster, pen.background(), Ink.COLOUR_SLACK);
    }

    private static Operation colour(Op op, int rgb) {
        return new Operation(op, rgb >> 16, (rgb >> 8) & 0xFF, rgb & 0xFF, Span.START);
    }
}
