package dev.locus.service.drawing.compare;

import dev.locus.actuator.Box;
import dev.locus.service.drawing.figure.Placement;
import dev.locus.service.drawing.marking.Rubric;
import dev.locus.service.pictures.ink.Ink;
import dev.locus.service.pictures.ink.Mask;
import dev.locus.source.RunContext;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A submitted drawing.
 *
 * @param reached its ink, grown by the tolerance
 * @param placed whether its position on the plane counts. If not, it is moved to where it fits best
 * @param window the part of the plane that it could show. The reference's ink outside it is not asked for
 */
record SubmittedDrawing(
        Ink ink, Mask reached, Landmarks landmarks, boolean placed, Box window, Rubric rubric, RunContext context) {
    /** A variant with a lower {@link #fit} is not worth tracing. It leaves room for a submission at twice the step. */
    static final double LEAST_FIT = 0.35;

    private static final int SAMPLES = 400;

    SubmittedDrawing(Ink ink, Landmarks landmarks, boolean placed, Box window, Rubric rubric, RunContext context) {
        this(ink, ink.pixels().grown(rubric.measuring().tolerance()), landmarks, placed, window, rubric, context);
    }

    static SubmittedDrawing ofPicture(Ink ink, boolean placed, Box window, Rubric rubric, RunContext context) {
        return new SubmittedDrawing(ink, new Landmarks(), placed, window, rubric, context);
    }

    SubmittedDrawing inAnyColour() {
        return new SubmittedDrawing(ink, reached, landmarks, placed, window, rubric.withoutColour(), context);
    }

    boolean isPicture() {
        return landmarks.samples.isEmpty();
    }

    /** The share of a drawing's samples, once placed, that this one has ink near. It is a cheap guess at coverage. */
    double fit(Landmarks other, Placement placement) {
        int tried = 0;
        int hits = 0;
        for (Landmarks.Sample sample : other.samples) {
            double x = placement.x(sample.x(), sample.originX());
            double y = placement.y(sample.y(), sample.originY());
            if (Tracer.isOnCanvas(x, y)) {
                tried++;
                hits += reached.bit((int) x, (int) y);
            }
        }
        return (double) hits / Math.max(1, tried);
    }

    Match against(Target target) {
        SubmittedDrawing aligned = placed ? this : alignedWith(target);
        return target.match(
                aligned.ink, aligned.reached, window, rubric.measuring().colour());
    }

    // Either drawing may have more than the other at any edge, so each corner is tried, and then small nudges.
    private SubmittedDrawing alignedWith(Target target) {
        List<Mask.Pixel> samples = ink.pixels().sample(SAMPLES);
        Box from = ink.bounds();
        Box to = target.ink.bounds();
        int[] best = {0, 0, -1};
        for (int dx : shifts(to.left() - from.left(), to.right() - from.right())) {
            for (int dy : shifts(to.top() - from.top(), to.bottom() - from.bottom())) {
                int fit = 0;
                for (Mask.Pixel pixel : samples) {
                    int x = pixel.x() + dx;
                    int y = pixel.y() + dy;
                    fit += (target.near.has(x, y) ? 2 : 0)
                            + (target.ink.pixels().has(x, y) ? 1 : 0);
                }
                best = fit > best[2] ? new int[] {dx, dy, fit} : best;
            }
        }
        return new SubmittedDrawing(ink.moved(best[0], best[1], context), landmarks, true, window, rubric, context);
    }

    private static int[] shifts(int first, int last) {
        return IntStream.of(0, -1, 1)
                .flatMap(nudge -> IntStream.of((first + last) / 2 + nudge, first + nudge, last + nudge))
                .distinct()
                .toArray();
    }
}
