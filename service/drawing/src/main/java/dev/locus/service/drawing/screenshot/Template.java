package dev.locus.service.drawing.screenshot;

import dev.locus.actuator.Box;
import dev.locus.service.pictures.ink.Ink;
import dev.locus.service.pictures.ink.Mask;
import dev.locus.source.RunContext;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The figure that is looked for, made ready to try views against. */
public final class Template {
    static final int SAMPLES = 384;

    private static final int MARGIN = 40;
    private static final int MOST_CELLS = 1_200;
    private static final int MOST_PATCHES = 4;
    private static final int PATCH_GAP = 5;

    final Ink ink;
    final Mask curve;
    final Mask near;
    final int tolerance;
    final List<Mask.Pixel> samples;
    final Distances distances;
    final double strokeRadius;
    /** The bounds of the whole, of what a window with (0, 0) in its corner shows of it, and of its largest patches. */
    final List<Box> boxes;

    /**
     * @param curve the ink and the curves between its dots
     * @param near the pixels within the tolerance of those
     */
    public Template(Ink ink, Mask curve, Mask near, int tolerance, RunContext context) {
        this.ink = ink;
        this.curve = curve.or(ink.pixels());
        this.near = near;
        this.tolerance = tolerance;
        samples = Masks.spread(ink.pixels(), SAMPLES);
        distances = new Distances(this.curve, ink.bounds().grownBy(MARGIN), MOST_CELLS, context);
        strokeRadius = Masks.strokeRadius(ink.pixels(), samples);
        Box positive = new Box(0, 0, Ink.PLANE.right(), Ink.PLANE.bottom());
        boxes = Stream.of(
                        Stream.of(ink.bounds()),
                        positive
                                .overlap(ink.bounds())
                                .flatMap(box -> ink.pixels().within(box).bounds())
                                .stream(),
                        Patch.allOf(this.curve, PATCH_GAP, PATCH_GAP, context).stream()
                                .limit(MOST_PATCHES)
                                .map(Patch::bounds))
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }

    /** The share of its bounds that a blurred picture of it could ink. */
    double fullness() {
        return (double) near.count() / ink.bounds().area();
    }
}
