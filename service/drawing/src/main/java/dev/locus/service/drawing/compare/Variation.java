package dev.locus.service.drawing.compare;

import dev.locus.actuator.Transform;
import dev.locus.mistake.Mistake;
import dev.locus.mistake.WrongTransform;
import dev.locus.service.drawing.figure.Placement;
import dev.locus.service.grade.Grade;
import dev.locus.service.messages.Message;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Some mistakes of geometry, and what they do to the reference.
 *
 * @param transforms the wrong transform of each mistake that has one
 * @param placement how the result is then resized, mirrored and moved
 * @param shift the part of that move which neither resizing nor mirroring accounts for
 */
record Variation(SortedMap<Mistake, WrongTransform> transforms, Placement placement, Placement shift) {
    static final Variation NONE = of(new TreeMap<>());
    private static final double SAME_PLACE = 2.5;

    static Variation of(SortedMap<Mistake, WrongTransform> transforms) {
        return new Variation(transforms, Placement.AS_DRAWN, Placement.AS_DRAWN);
    }

    /**
     * This one, placed as well. A zoom is no shift if it leaves in place an origin of the figure, the figure's centre, or
     * the corner of the canvas. A figure may be mirrored at any height.
     *
     * @param figure the reference under these transforms
     * @param shiftCounts false for a picture, whose position means nothing
     */
    Variation placed(Placement given, Landmarks figure, boolean shiftCounts) {
        Extent extent = figure.extent();
        Stream<Placement> pivots = given.spread() == 1
                ? Stream.of(Placement.AS_DRAWN)
                : Stream.concat(
                        figure.origins().stream(),
                        Stream.of(Placement.AS_DRAWN, Placement.shift(extent.centreX(), extent.centreY())));
        List<Placement> shifts = pivots.map(pivot -> shiftBeside(given, pivot)).toList();
        boolean shifted = shiftCounts && shifts.stream().allMatch(left -> isShift(given, left));
        return new Variation(transforms, given, shifted ? shifts.get(0) : Placement.AS_DRAWN);
    }

    /** How many mistakes it has at least once it is {@link #placed}, which is far cheaper to find. */
    int leastMistakesWith(Placement given, boolean shiftCounts) {
        boolean mirrored = given.ySign() < 0 && !transforms.containsKey(Mistake.Y_AXIS_FLIPPED);
        boolean shifted = shiftCounts && given.spread() == 1 && isShift(given, shiftBeside(given, Placement.AS_DRAWN));
        return transforms.size() + (given.size() != 1 ? 1 : 0) + (mirrored ? 1 : 0) + (shifted ? 1 : 0);
    }

    /** The move that is left, if a placement is taken for a zoom about a pivot. */
    private static Placement shiftBeside(Placement given, Placement pivot) {
        double shrink = 1 - given.spread();
        return Placement.shift(
                given.dx() - shrink * pivot.dx(), given.ySign() < 0 ? 0 : given.dy() - shrink * pivot.dy());
    }

    private static boolean isShift(Placement given, Placement left) {
        double slack = given.size() == 1 && given.ySign() > 0 ? 1 : SAME_PLACE * Math.max(1, given.size());
        return Math.max(Math.abs(left.dx()), Math.abs(left.dy())) >= slack;
    }

    Set<Mistake> mistakes() {
        Set<Mistake> mistakes = EnumSet.noneOf(Mistake.class);
        mistakes.addAll(transforms.keySet());
        if (placement.ySign() < 0) {
            mistakes.add(Mistake.Y_AXIS_FLIPPED);
        }
        if (placement.size() != 1) {
            mistakes.add(Mistake.SCALED);
        }
        if (!shift.equals(Placement.AS_DRAWN)) {
            mistakes.add(Mistake.SHIFTED);
        }
        return mistakes;
    }

    Transform transform() {
        return transforms.values().stream().reduce(WrongTransform::and).orElse(WrongTransform.NONE);
    }

    /** With only the mistakes that pass a test. */
    Variation only(Predicate<Mistake> kept) {
        SortedMap<Mistake, WrongTransform> left = new TreeMap<>(transforms);
        left.keySet().removeIf(kept.negate());
        Placement moved = kept.test(Mistake.SHIFTED) ? shift : Placement.AS_DRAWN;
        boolean scaled = placement.size() != 1 && kept.test(Mistake.SCALED);
        boolean mirrored = placement.ySign() < 0 && kept.test(Mistake.Y_AXIS_FLIPPED);
        boolean keepsHeight = mirrored || (scaled && placement.ySign() > 0);
        Placement unshifted = new Placement(
                scaled ? placement.size() : 1,
                scaled ? placement.spread() : 1,
                mirrored ? -1 : 1,
                scaled ? placement.dx() - shift.dx() : 0,
                keepsHeight ? placement.dy() - shift.dy() : 0);
        return new Variation(left, unshifted.movedBy(moved.dx(), moved.dy()), moved);
    }

    Grade.NamedMistake name(Mistake mistake) {
        String key = mistake + ".drawing";
        return new Grade.NamedMistake(
                mistake,
                mistake == Mistake.SHIFTED
                        ? Message.of(key, Feedback.moves(shift.dx(), shift.dy()))
                        : Message.of(key, Math.round(placement.size() * 100) / 100.0));
    }
}
