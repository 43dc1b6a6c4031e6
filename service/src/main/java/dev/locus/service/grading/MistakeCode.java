package dev.locus.service.grading;

/** The mistakes that Locus can name. Where several explain a drawing equally well, the first here is named. */
public enum MistakeCode {
    WRONG_COLOUR,
    Y_AXIS_FLIPPED,
    ROT_REVERSED,
    ROT_IN_DEGREES,
    SHIFTED,
    SCALED,
    ROTATE_BEFORE_SCALE,
    TRANSLATE_FIRST
}
