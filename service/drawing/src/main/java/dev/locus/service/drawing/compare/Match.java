package dev.locus.service.drawing.compare;

import dev.locus.service.drawing.marking.Measurement;
import dev.locus.service.pictures.ink.Ink;
import dev.locus.service.pictures.ink.Mask;

/**
 * How a drawing compares with a target, with the pixels that the figures come from.
 *
 * @param on the drawing's pixels that are near the target
 * @param miscoloured those of them whose colour the target does not have there
 */
record Match(Ink drawing, Target against, Mask on, Mask miscoloured, Coverage coverage, Measurement.Likeness likeness) {
    double score() {
        return likeness.score();
    }

    Ink target() {
        return against.ink;
    }

    Mask missing() {
        return coverage.missing();
    }

    Mask stray() {
        return drawing.pixels().without(on);
    }

    Match inAnyColour() {
        return new Match(
                drawing,
                against,
                on,
                Mask.EMPTY,
                coverage,
                new Measurement.Likeness(likeness.precision(), likeness.coverage(), 1, likeness.rightBackground()));
    }
}
