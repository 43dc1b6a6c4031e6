package dev.locus.service.drawing.compare;

import dev.locus.service.pictures.ink.Mask;
import dev.locus.service.pictures.ink.Runs;

/**
 * Which of a target's ink a drawing covers.
 *
 * @param asked the ink that the drawing could have shown
 * @param inferred the dots that are covered only because the drawing has ink on the curve beside them
 * @param trust the share of those that count
 */
record Coverage(Mask asked, Mask missing, Mask inferred, double trust) {
    double share() {
        return Math.max(0, 1 - (missing.count() + (1 - trust) * inferred.count()) / Math.max(1, asked.count()));
    }

    /** The covered share of a piece's ink within a region of {@link #asked}. */
    double share(Piece piece, Mask region) {
        Runs runs = piece.runs();
        double lacking = runs.count(missing, region) + (trust == 1 ? 0 : (1 - trust) * runs.count(inferred, region));
        return lacking == 0 ? 1 : 1 - lacking / runs.count(region);
    }
}
