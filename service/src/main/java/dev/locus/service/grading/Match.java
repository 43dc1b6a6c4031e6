package dev.locus.service.grading;

/**
 * How a drawing compares with a target.
 *
 * @param on the drawing's pixels that are near the target
 * @param missing the target's pixels that the drawing does not cover
 */
record Match(
        Ink drawing,
        Ink target,
        Mask on,
        Mask missing,
        double precision,
        double coverage,
        double colour,
        boolean rightBackground) {
    private static final double COLOUR_WEIGHT = 0.4;
    private static final double WRONG_BACKGROUND = 0.9;

    double shape() {
        return precision * coverage;
    }

    double score() {
        return shape() * (1 - COLOUR_WEIGHT * (1 - colour)) * (rightBackground ? 1 : WRONG_BACKGROUND);
    }

    Mask stray() {
        return drawing.pixels().without(on);
    }

    Match inAnyColour() {
        return new Match(drawing, target, on, missing, precision, coverage, 1, rightBackground);
    }
}
