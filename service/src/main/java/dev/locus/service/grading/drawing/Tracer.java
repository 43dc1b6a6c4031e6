package dev.locus.service.grading.drawing;

import dev.locus.actuator.DotShape;
import dev.locus.actuator.Raster;
import dev.locus.actuator.Transform;
import dev.locus.operation.Op;
import dev.locus.operation.Operation;
import dev.locus.runtime.Pen;
import dev.locus.service.grading.ink.Ink;
import dev.locus.source.RunContext;
import dev.locus.source.Span;

/** Makes a drawing's {@link Ink}. */
class Tracer extends Plotter {
    final Landmarks landmarks = new Landmarks();
    final DotShape shape = new DotShape();
    private final Raster raster;
    private final DotShape.Runs runs = this::run;

    Tracer(Transform variant, Placement placement, RunContext context) {
        super(variant, placement);
        raster = new Raster(Ink.PLANE, context);
    }

    @Override
    final void point(double x, double y, Span at) {
        boolean onCanvas = isOnCanvas(x, y);
        landmarks.note(x, y, pen.originX(), pen.originY(), onCanvas);
        if (onCanvas && pen.diameter() == 1) {
            run((int) y, (int) x, (int) x);
        } else if (onCanvas) {
            shape.trace((int) x, (int) y, pen.diameter(), Ink.PLANE, runs);
        }
    }

    @Override
    void clear() {
        raster.clear();
    }

    void run(int y, int left, int right) {
        raster.setInk(Raster.OPAQUE | pen.rgb());
        raster.run(y, left, right);
    }

    /** Traces a finished drawing, pixel by pixel. Enlarged pixels touch, so that what was solid stays so. */
    final void copy(Ink ink) {
        pen.set(colour(Op.SET_BG, ink.background()));
        pen.set(new Operation(Op.SET_SIZE, Math.min(Pen.MAX_DIAMETER, Math.ceil(placement.size())), 0, 0, Span.START));
        ink.pixels().forEach((x, y) -> {
            pen.set(colour(Op.SET_COLOR, ink.colour(x, y)));
            point(placement.x(x, 0), placement.y(y, 0), Span.START);
        });
    }

    final Ink ink() {
        return Ink.of(raster, pen.background(), Ink.COLOUR_SLACK);
    }

    private static Operation colour(Op op, int rgb) {
        return new Operation(op, rgb >> 16, (rgb >> 8) & 0xFF, rgb & 0xFF, Span.START);
    }
}
