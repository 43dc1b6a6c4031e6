package dev.locus.service.grading.drawing;

import dev.locus.service.grading.ink.Mask;
import dev.locus.service.grading.model.Reading;

/**
 * A match, and its reading.
 *
 * @param stray the drawing's stray pixels, less those of a part that is nearly right
 * @param missing the target's missing pixels, less those of a part that is nearly right or has too few points
 */
record Scored(Match match, Reading reading, Mask stray, Mask missing) {
    /** From this {@link Reading#shape} on, nothing is missing or out of place. */
    static final double COMPLETE = 0.97;

    static Scored of(Match match, Reading reading) {
        return new Scored(match, reading, match.stray(), match.missing());
    }

    static Scored asOne(Match match) {
        return of(match, Reading.asOne(match.likeness()));
    }

    boolean isComplete() {
        return reading.shape() >= COMPLETE;
    }
}
