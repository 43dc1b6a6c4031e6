package dev.locus.service.drawing.compare;

import dev.locus.actuator.Box;
import dev.locus.service.pictures.ink.Mask;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What one statement of a submission filled in.
 *
 * @param rim its ink at the edge of the area, which stands for the outline
 */
record Filling(Mask area, Mask rim) {

    static final int RIM = 2;
    private static final double WHOLE_OUTLINE = 0.9;
    private static final double WITHIN_OUTLINE = 0.98;
    private static final double LEAST_INSIDE = 0.3;

    static Filling ofAreas(Mask areas, Mask ink) {
        return new Filling(areas, areas.without(areas.shrunk(RIM)).and(ink));
    }

    boolean leavesMuchStray(Mask ink, Target target) {
        Mask left = ink.without(area);
        return left.without(target.near).count() > LEAST_INSIDE * (left.count() + rim.count());
    }

    /** Rays, rings or hatching need not be solid. They fill a piece if they reach all of it, and stay inside it. */
    static Optional<Filling> ofPiece(Mask ink, Target target) {
        return piecesReached(ink, target)
                .map(piece -> piece.runs().mask())
                .map(outline -> {
                    Mask inside = spanned(outline);
                    // What the piece has within its outline, such as a wheel's spokes, any filling would cover.
                    return new Filling(
                            inside.grown(target.tolerance),
                            ink.and(outline.grown(1)).without(inside.shrunk(RIM + 1)));
                })
                .filter(filling -> ink.and(filling.area).count() >= WITHIN_OUTLINE * ink.count())
                .findFirst();
    }

    static Stream<Piece> piecesReached(Mask ink, Target target) {
        Mask reached = ink.grown(target.tolerance);
        Mask dots = target.ink.pixels();
        return target.pieces.stream()
                .filter(piece -> piece.runs().count(dots, reached)
                        >= WHOLE_OUTLINE * piece.runs().count(dots));
    }

    /** The pixels that have some of the outline on all four sides. */
    private static Mask spanned(Mask outline) {
        Mask rows = new Mask(outline.box());
        Map<Integer, Integer> lefts = new HashMap<>();
        outline.forEachRun((y, left, right) -> rows.addRun(y, lefts.merge(y, left, Math::min), right));
        Map<Integer, Box> columns = new HashMap<>();
        outline.forEach((x, y) -> columns.merge(x, new Box(x, y, x, y), Box::union));
        Mask spans = new Mask(outline.box());
        columns.values().forEach(spans::fill);
        return rows.and(spans);
    }
}
