package dev.locus.service.drawing.compare;

import dev.locus.Interpreter;
import dev.locus.mistake.Mistake;
import dev.locus.mistake.WrongTransform;
import dev.locus.service.drawing.figure.Placement;
import dev.locus.service.drawing.marking.DrawingMarker;
import dev.locus.service.drawing.marking.Measurement;
import dev.locus.service.drawing.marking.PartScores;
import dev.locus.service.drawing.marking.Rubric;
import dev.locus.service.grade.Grade;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Looks for the one mistake that turns the reference, as one figure, into a drawing. */
final class MistakeSearch {
    private static final double LEAST_SCORE = 0.9;
    private static final double LEAST_GAIN = 0.1;
    private static final double TIE = 0.02;
    // Anything shrunk far enough looks like a dot.
    private static final int LEAST_SPAN = 16;

    /** A mistake, and how the drawing matches the reference once that is allowed for. */
    record Found(Mistake code, Variation variation, Match match, double exactness) {
        Measurement.Explanation explanation(Match plain) {
            return new Measurement.Explanation(variation.name(code), Math.min(1, plain.score() / match.score()));
        }
    }

    private final Interpreter interpreter;
    private final Reference reference;
    private final SubmittedDrawing attempt;
    private final Rubric rubric;
    private final Match plain;
    private @Nullable Found best;

    MistakeSearch(Interpreter interpreter, Reference reference, SubmittedDrawing attempt, Match plain) {
        this.interpreter = interpreter;
        this.reference = reference;
        this.attempt = attempt;
        this.plain = plain;
        rubric = attempt.rubric();
    }

    /** The simpler mistakes come first, and keep their place in a tie. */
    Optional<Found> find() {
        Placements placements = new Placements(reference.plain, attempt);
        EnumSet.range(Mistake.WRONG_COLOUR, Mistake.SHIFTED).forEach(this::tryTransforms);
        if (attempt.placed() && !attempt.isPicture()) {
            tryPlacement(Mistake.SHIFTED, placements::shifted);
        }
        tryPlacement(Mistake.Y_AXIS_FLIPPED, placements::mirrored);
        tryPlacement(Mistake.SCALED, placements::scaled);
        EnumSet.complementOf(EnumSet.range(Mistake.WRONG_COLOUR, Mistake.SHIFTED))
                .forEach(this::tryTransforms);
        // Last, as a mistake of geometry that also puts the colours right explains more.
        consider(new Found(Mistake.WRONG_COLOUR, Variation.NONE, plain.inAnyColour(), 0));
        return Optional.ofNullable(best);
    }

    /** For points that are all off the canvas. There is no ink to score, but where they lie can tell why. */
    static Optional<Grade.NamedMistake> ofUnseen(Reference reference, Landmarks unseen) {
        Mistake mistake = Mistake.TRANSLATE_FIRST;
        boolean told = reference.isProgram()
                && reference
                        .plain
                        .landmarks
                        .under(mistake.transforms().get(0))
                        .extent()
                        .isLike(unseen.extent());
        return told ? Optional.of(Variation.NONE.name(mistake)) : Optional.empty();
    }

    private double credit(Found found) {
        return new DrawingMarker(rubric)
                .credit(PartScores.asOne(found.match().likeness()), List.of(found.explanation(plain)));
    }

    private void tryTransforms(Mistake code) {
        for (WrongTransform transform : code.transforms()) {
            if (reference.isProgram() && isOpen(code) && isPromising(reference.under(transform))) {
                consider(code, Variation.of(new TreeMap<>(Map.of(code, transform))));
            }
        }
    }

    private boolean isPromising(Landmarks variant) {
        return !variant.isSameAs(reference.plain.landmarks)
                && (!attempt.placed() || attempt.fit(variant, Placement.AS_DRAWN) >= SubmittedDrawing.LEAST_FIT);
    }

    private void tryPlacement(Mistake code, Supplier<Optional<Placement>> guess) {
        if (isOpen(code)) {
            guess.get()
                    .ifPresent(placement -> consider(
                            code,
                            Variation.NONE.placed(
                                    placement, reference.plain.landmarks, attempt.placed() && !attempt.isPicture())));
        }
    }

    // Nothing can displace a perfect explanation but one that costs nothing.
    private boolean isOpen(Mistake code) {
        return best == null
                || best.match().score() < 1 - TIE
                || best.exactness() < 1 - TIE
                || (isAllowed(code) && !isAllowed(best.code()));
    }

    private boolean isAllowed(Mistake code) {
        return rubric.allow().contains(code);
    }

    private void consider(Mistake code, Variation variation) {
        if (!isAllowed(code) && !reference.mayExplain(LEAST_SCORE, attempt, interpreter, variation)) {
            return;
        }
        Target variant = reference.trace(interpreter, variation.transform(), variation.placement());
        boolean hopeless = attempt.placed() && !isAllowed(code) && variant.precision(attempt.ink()) < LEAST_SCORE;
        if (variant.ink.span() >= LEAST_SPAN && !hopeless) {
            Match match = attempt.against(variant);
            consider(new Found(code, variation, match, variant.exactness(match.drawing())));
        }
    }

    private void consider(Found found) {
        double score = found.match().score();
        boolean gains = score >= plain.score() + LEAST_GAIN;
        // What costs nothing need not be the whole story: half a figure, moved, still earns its half.
        boolean named = isAllowed(found.code()) ? gains || score >= rubric.acceptAt() : gains && score >= LEAST_SCORE;
        if (named && (best == null || isBetter(found, best))) {
            best = found;
        }
    }

    private boolean isBetter(Found found, Found other) {
        if (isAllowed(found.code()) != isAllowed(other.code())) {
            return credit(found) > credit(other);
        }
        double lead = found.match().score() - other.match().score();
        boolean clearlyMoreExact = 2 * (1 - found.exactness()) + TIE < 1 - other.exactness();
        return lead > TIE || (lead > -TIE && clearlyMoreExact);
    }
}
