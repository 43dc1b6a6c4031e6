package dev.locus.service.grading;

import dev.locus.actuator.DotShape;
import dev.locus.actuator.Transform;
import dev.locus.runtime.Pen;
import dev.locus.source.Span;

/** Makes a drawing's {@link Ink}. */
class Tracer extends Plotter {
    final Landmarks landmarks = new Landmarks();
    final DotShape shape = new DotShape();
    private final Paint paint = new Paint();
    private final DotShape.Runs runs = this::run;

    Tracer(Transform.Variant variant, Placement placement) {
        super(variant, placement);
    }

    @Override
    final void point(double x, double y, Span at) {
        boolean onCanvas = isOnCanvas(x, y);
        landmarks.note(x, y, transform.originX(), transform.originY(), onCanvas);
        if (onCanvas && diameter == 1) {
            run((int) y, (int) x, (int) x);
        } else if (onCanvas) {
            shape.trace((int) x, (int) y, diameter, Paint.PLANE, runs);
        }
    }

    @Override
    void clear() {
        paint.clear();
    }

    void run(int y, int left, int right) {
        paint.run(y, left, right, rgb);
    }

    /** Traces a finished drawing, pixel by pixel. Enlarged pixels touch, so that what was solid stays so. */
    final void copy(Ink ink) {
        background = ink.background();
        diameter = (int) Math.min(Pen.MAX_DIAMETER, Math.ceil(placement.size()));
        ink.pixels().forEach((x, y) -> {
            rgb = ink.paint().colour(x, y);
            point(placement.x(x, 0), placement.y(y, 0), Span.START);
        });
    }

    final Ink ink() {
        return Ink.of(paint, background, Ink.COLOUR_SLACK);
    }
}
