package dev.locus.service.grading.drawing;

import dev.locus.actuator.Box;
import dev.locus.service.grading.ink.Ink;
import dev.locus.service.grading.ink.Mask;
import dev.locus.service.grading.model.Measurement;
import java.util.OptionalInt;

/** A reference, or a variant of it, made ready to score drawings against. */
final class Target {
    private static final int SOLID_RADIUS = 2;
    private static final double MOST_CHANCE = 0.95;

    final Ink ink;
    final Landmarks landmarks;
    private final Ink filled;
    private final Gaps gaps;
    private final int tolerance;
    private final Mask near;
    private final Mask solid;
    // How likely ink that is scattered over the drawing's box is to land near it.
    private final double chance;

    Target(CurveTracer traced, int tolerance) {
        this.tolerance = tolerance;
        ink = traced.ink();
        landmarks = traced.landmarks;
        landmarks.keepVisible(ink);
        filled = traced.filled();
        gaps = traced.gaps;
        near = ink.pixels().or(filled.pixels()).grown(tolerance);
        solid = ink.pixels().shrunk(SOLID_RADIUS);
        Box bounds = ink.bounds();
        Mask whole = new Mask(bounds);
        for (int y = bounds.top(); y <= bounds.bottom(); y++) {
            whole.addRun(y, bounds.left(), bounds.right());
        }
        chance = Math.min(MOST_CHANCE, (double) whole.and(near).count() / whole.count());
    }

    /** {@code reached} is the drawing's ink, grown by the tolerance. */
    Match match(Ink drawing, Mask reached, Box window, boolean inColour) {
        Mask on = drawing.pixels().and(near);
        int hits = on.count();
        double precision = precision(hits, drawing);
        Mask asked = ink.pixels().within(window);
        Mask unreached = asked.without(reached);
        Mask beyondGaps = unreached.without(gaps.endsReached(reached, ink.bounds()));
        Mask missing = beyondGaps.or(solid.within(window).without(drawing.pixels()));
        // A tangled curve passes one pixel in many gaps, but a pixel vouches only for the two ends of one.
        int unearned = Math.max(0, unreached.count() - beyondGaps.count() - 2 * hits);
        double coverage = Math.max(0, 1 - (double) (missing.count() + unearned) / Math.max(1, asked.count()));
        double colour = inColour && hits > 0 ? (double) inOwnColour(drawing, on, hits) / hits : 1;
        boolean background = !inColour || Ink.distance(drawing.background(), ink.background()) <= Ink.COLOUR_SLACK;
        return new Match(drawing, ink, on, missing, new Measurement.Likeness(precision, coverage, colour, background));
    }

    /** No match can score more than this, which is far cheaper to find. */
    double precision(Ink drawing) {
        return precision(drawing.pixels().and(near).count(), drawing);
    }

    /** The share of the drawing that is on the very pixels of the curve, which tells apart variants that are both near. */
    double exactness(Ink drawing) {
        return (double) drawing.pixels().and(filled.pixels()).count() / drawing.count();
    }

    boolean isNear(int x, int y) {
        return near.has(x, y);
    }

    private double precision(int hits, Ink drawing) {
        return Math.max(0, hits - (drawing.count() - hits) * chance / (1 - chance)) / Math.max(1, drawing.count());
    }

    private int inOwnColour(Ink drawing, Mask on, int hits) {
        OptionalInt theirs = drawing.onlyColour();
        OptionalInt ours = filled.onlyColour();
        if (theirs.isPresent() && ours.isPresent()) {
            return Ink.distance(theirs.getAsInt(), ours.getAsInt()) <= drawing.colourSlack() ? hits : 0;
        }
        int[] count = {0};
        on.forEach((x, y) -> count[0] += hasColourNear(x, y, drawing.colour(x, y), drawing.colourSlack()) ? 1 : 0);
        return count[0];
    }

    private boolean hasColourNear(int x, int y, int rgb, int slack) {
        if (ink.hasColourAt(x, y, rgb, slack)) {
            return true;
        }
        for (int row = y - tolerance; row <= y + tolerance; row++) {
            for (int column = x - tolerance; column <= x + tolerance; column++) {
                if (filled.hasColourAt(column, row, rgb, slack) || ink.hasColourAt(column, row, rgb, slack)) {
                    return true;
                }
            }
        }
        return false;
    }
}
