package dev.locus.service.drawing.compare;

import dev.locus.actuator.Box;
import dev.locus.service.drawing.marking.Measurement;
import dev.locus.service.pictures.ink.Ink;
import dev.locus.service.pictures.ink.Mask;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A reference, or a variant of it, made ready to score drawings against. */
final class Target {
    private static final int SOLID_RADIUS = 2;
    private static final double DENSE = 0.5;
    private static final double MOST_CHANCE = 0.95;

    final Ink ink;
    final Landmarks landmarks;
    final List<Piece> pieces;
    final int tolerance;
    /** The pixels within the tolerance of the ink or of its curves. */
    final Mask near;
    /** The inside of the filled areas. */
    final Mask solid;
    /** How likely ink that is scattered over the drawing's box is to land near it. */
    final double chance;

    private final Ink filled;
    private final Gaps gaps;
    private final Mask overlaps;
    // Right work never needs it. Two isolates may both compute it, and get the same.
    private volatile @Nullable Mask shared;

    Target(CurveTracer traced, int tolerance) {
        this.tolerance = tolerance;
        ink = traced.ink();
        landmarks = traced.landmarks;
        landmarks.keepVisible(ink);
        pieces = traced.pieces(ink);
        overlaps = traced.overlaps();
        filled = traced.filled();
        gaps = traced.gaps;
        near = ink.pixels().or(filled.pixels()).grown(tolerance);
        solid = ink.pixels().shrunk(SOLID_RADIUS);
        Box bounds = ink.bounds();
        chance = Math.min(MOST_CHANCE, (double) near.within(bounds).count() / bounds.width() / bounds.height());
    }

    /** {@code reached} is the drawing's ink, grown by the tolerance. Ink outside the window is not asked for. */
    Match match(Ink drawing, Mask reached, Box window, boolean inColour) {
        Mask on = drawing.pixels().and(near);
        int hits = on.count();
        Coverage coverage = cover(ink.pixels().within(window), on, reached);
        Mask miscoloured = inColour ? withoutPaint(miscoloured(drawing, on), on) : Mask.EMPTY;
        double colour = 1 - (double) miscoloured.count() / Math.max(1, hits);
        boolean background = !inColour || Ink.distance(drawing.background(), ink.background()) <= Ink.COLOUR_SLACK;
        return new Match(
                drawing,
                this,
                on,
                miscoloured,
                coverage,
                new Measurement.Likeness(precision(hits, drawing), coverage.share(), colour, background));
    }

    /** How much of the ink that is asked for is covered by some pixels near it, which reach as far as {@code reached}. */
    Coverage cover(Mask asked, Mask on, Mask reached) {
        Mask unreached = asked.without(reached);
        Mask inferred = unreached.and(gaps.endsReached(reached, ink.bounds()));
        Mask missing = unreached.without(inferred).or(solid.and(asked).without(on));
        // A tangled curve passes one pixel in many gaps, but a pixel vouches only for the two ends of one.
        return new Coverage(
                asked,
                missing,
                inferred.without(missing),
                Math.min(1, 2.0 * on.count() / Math.max(1, inferred.count())));
    }

    /** The ink that would be covered by drawing another piece than its own. */
    Mask shared() {
        Mask known = shared;
        if (known == null) {
            Mask once = new Mask(near.box());
            Mask twice = new Mask(near.box());
            twice.add(overlaps.grown(tolerance));
            for (Piece piece : pieces) {
                Mask reached = piece.runs().mask().grown(tolerance);
                twice.add(reached.and(once));
                once.add(reached);
            }
            known = twice.or(gaps.endsReached(twice, ink.bounds()));
            shared = known;
        }
        return known;
    }

    /** No match can score more than this, which is far cheaper to find. */
    double precision(Ink drawing) {
        return precision(drawing.pixels().and(near).count(), drawing);
    }

    /** The share of the drawing that is on the very pixels of the curve, which tells apart variants that are both near. */
    double exactness(Ink drawing) {
        return (double) drawing.pixels().and(filled.pixels()).count() / drawing.count();
    }

    /** The very pixels of the ink and of its curves. */
    Mask curve() {
        return filled.pixels();
    }

    /** How many pixels of a drawing are near by luck, going by how many are not near. */
    double luck(double misses) {
        return misses * chance / (1 - chance);
    }

    /**
     * Scattered ink may miss a dense figure nowhere. It shows itself by lying on the very pixels of the curves no more often
     * than chance would put it there. This gives how many of the hits that explains.
     */
    double luckIfDense(int hits, int exact) {
        double exactByChance = (double) curve().count() / near.count();
        return chance < DENSE ? 0 : (hits - exact) / (1 - exactByChance);
    }

    private double precision(int hits, Ink drawing) {
        return Math.max(0, hits - luck(drawing.count() - hits)) / Math.max(1, drawing.count());
    }

    /** Ink of another colour that only lies beside a line of the right one is paint or a backdrop, and not that line. */
    private Mask withoutPaint(Mask miscoloured, Mask on) {
        return miscoloured.count() == 0
                ? miscoloured
                : miscoloured.without(on.without(miscoloured)
                        .grown(tolerance)
                        .without(curve())
                        .without(ink.pixels()));
    }

    private Mask miscoloured(Ink drawing, Mask on) {
        OptionalInt theirs = drawing.onlyColour();
        OptionalInt ours = filled.onlyColour();
        if (theirs.isPresent() && ours.isPresent()) {
            return Ink.distance(theirs.getAsInt(), ours.getAsInt()) <= drawing.colourSlack() ? Mask.EMPTY : on;
        }
        if (theirs.isPresent()
                && !filled.mayHaveColour(theirs.getAsInt(), drawing.colourSlack())
                && !ink.mayHaveColour(theirs.getAsInt(), drawing.colourSlack())) {
            return on;
        }
        Mask wrong = new Mask(on.box());
        on.forEach((x, y) -> {
            if (!hasColourNear(x, y, drawing.colour(x, y), drawing.colourSlack())) {
                wrong.addRun(y, x, x);
            }
        });
        return wrong;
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
