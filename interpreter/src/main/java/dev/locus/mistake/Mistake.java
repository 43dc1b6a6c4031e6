package dev.locus.mistake;

import static dev.locus.mistake.WrongTransform.Step.MIRROR;
import static dev.locus.mistake.WrongTransform.Step.MOVE;
import static dev.locus.mistake.WrongTransform.Step.SCALE;
import static dev.locus.mistake.WrongTransform.Step.TURN;
import static dev.locus.mistake.WrongTransform.before;
import static dev.locus.mistake.WrongTransform.turnBy;

import dev.locus.source.Quirk;
import java.util.List;
import java.util.Set;

/**
 * The catalogue of mistakes that Locus can name. A constant's name is its code, and its arguments are the wrong
 * variants of the language that produce it. Its messages are under the same code in {@code mistakes.properties}, in
 * this package.
 *
 * <p>Simpler mistakes come first. If two explain a drawing equally well, the earlier one is named.
 */
@SuppressWarnings("ImmutableEnumChecker") // The transforms have no state.
public enum Mistake {
    WRONG_COLOUR,
    Y_AXIS_FLIPPED(before(MIRROR, MOVE), before(MIRROR, SCALE)),
    ROT_REVERSED(turnBy(angle -> -angle)),
    ROT_IN_DEGREES(turnBy(angle -> angle * Math.PI / 180), turnBy(angle -> angle * 180 / Math.PI)),
    // These two have no fixed variant: the grader measures how far a drawing is moved or scaled.
    SHIFTED,
    SCALED,
    ROTATE_BEFORE_SCALE(before(TURN, SCALE)),
    TRANSLATE_FIRST(before(MOVE, SCALE), before(MOVE, TURN)),
    // The right curve in too few points. It is found part by part.
    COARSE_STEP,
    // Only a student's own interpreter can make these.
    POWER_LEFT_ASSOCIATIVE(Quirk.POWER_LEFT_ASSOCIATIVE),
    UNARY_BINDS_TIGHTER(Quirk.UNARY_BINDS_TIGHTER),
    LOOP_END_EXCLUSIVE(Quirk.LOOP_END_EXCLUSIVE);

    private final List<WrongTransform> transforms;
    private final Set<Quirk> quirks;

    Mistake(WrongTransform... transforms) {
        this.transforms = List.of(transforms);
        this.quirks = Set.of();
    }

    Mistake(Quirk quirk) {
        this.transforms = List.of();
        this.quirks = Set.of(quirk);
    }

    /** The wrong transforms, any of which makes this mistake. */
    public List<WrongTransform> transforms() {
        return transforms;
    }

    /** The quirks that reproduce this mistake, if it is a mistake in parsing or running the program. */
    public Set<Quirk> quirks() {
        return quirks;
    }
}
