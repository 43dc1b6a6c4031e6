package dev.locus.service.grading.drawing;

import dev.locus.service.grading.ink.Ink;
import dev.locus.service.grading.ink.Mask;
import dev.locus.service.grading.model.Measurement;

/**
 * How a drawing compares with a target, with the pixels that the figures come from.
 *
 * @param on the drawing's pixels that are near the target
 * @param missing the target's pixels that the drawing does not cover
 */
record Match(Ink drawing, Ink target, Mask on, Mask missing, Measurement.Likeness likeness) {
    double score() {
        return likeness.score();
    }

    Mask stray() {
        return drawing.pixels().without(on);
    }

    Match inAnyColour() {
        return new Match(
                drawing,
                target,
                on,
                missing,
                new Measurement.Likeness(likeness.precision(), likeness.coverage(), 1, likeness.rightBackground()));
    }
}
