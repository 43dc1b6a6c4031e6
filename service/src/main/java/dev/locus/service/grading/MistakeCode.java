package dev.locus.service.grading;

import dev.locus.actuator.Transform;
import dev.locus.source.Quirk;

/** The mistakes that Locus can name.  */
public enum MistakeCode {
    WRONG_COLOUR,
    Y_AXIS_FLIPPED,
    ROT_REVERSED,
    ROT_IN_DEGREES,
    SHIFTED,
    SCALED,
    ROTATE_BEFORE_SCALE,
    TRANSLATE_FIRST,
    // Only an interpreter can make these.
    POWER_LEFT_ASSOCIATIVE,
    UNARY_BINDS_TIGHTER,
    LOOP_END_EXCLUSIVE;

    public static MistakeCode of(Quirk quirk) {
        return valueOf(quirk.name());
    }

    public static MistakeCode of(Transform.Variant variant) {
        return switch (variant) {
            case Y_UPWARDS, Y_NEGATED -> Y_AXIS_FLIPPED;
            case ROT_REVERSED -> ROT_REVERSED;
            case ROT_READ_AS_DEGREES, ROT_WRITTEN_IN_DEGREES -> ROT_IN_DEGREES;
            case ROTATE_BEFORE_SCALE -> ROTATE_BEFORE_SCALE;
            case TRANSLATE_FIRST, TRANSLATE_BEFORE_ROTATE -> TRANSLATE_FIRST;
            case CORRECT -> throw new IllegalArgumentException("no mistake");
        };
    }
}
