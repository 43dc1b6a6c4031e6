package dev.locus.service.grading;

import dev.locus.Interpreter;
import dev.locus.actuator.Transform;
import dev.locus.service.request.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Looks for the one mistake that turns the reference into a drawing. */
final class MistakeSearch {
    private static final double LEAST_SCORE = 0.9;
    private static final double LEAST_GAIN = 0.1;
    private static final double TIE = 0.02;

    // Anything shrunk far enough looks like a dot.
    private static final int LEAST_SPAN = 16;

    /** A mistake, and how the drawing matches the reference once that is allowed for. */
    record Explanation(Grade.Mistake mistake, Match match, double exactness) {}

    private final Interpreter interpreter;
    private final Reference reference;
    private final Attempt attempt;
    private final Rubric rubric;
    private final Match plain;
    private @Nullable Explanation best;

    MistakeSearch(Interpreter interpreter, Reference reference, Attempt attempt, Match plain) {
        this.interpreter = interpreter;
        this.reference = reference;
        this.attempt = attempt;
        this.plain = plain;
        rubric = attempt.rubric();
    }

    /** The simpler mistakes come first, and keep their place in a tie. */
    Optional<Explanation> find() {
        Placements placements = new Placements(reference.plain, attempt);

        tryVariants(
                Transform.Variant.Y_UPWARDS,
                Transform.Variant.Y_NEGATED,
                Transform.Variant.ROT_REVERSED,
                Transform.Variant.ROT_READ_AS_DEGREES,
                Transform.Variant.ROT_WRITTEN_IN_DEGREES);
        if (attempt.placed()) {
            tryPlacement(MistakeCode.SHIFTED, placements::shifted);
        }
        tryPlacement(MistakeCode.Y_AXIS_FLIPPED, placements::mirrored);
        tryPlacement(MistakeCode.SCALED, placements::scaled);
        tryVariants(
                Transform.Variant.ROTATE_BEFORE_SCALE,
                Transform.Variant.TRANSLATE_FIRST,
                Transform.Variant.TRANSLATE_BEFORE_ROTATE);
        // Last, as a mistake of geometry that also puts the colours right explains more.
        consider(mistake(MistakeCode.WRONG_COLOUR), plain.inAnyColour(), 0);
        return Optional.ofNullable(best);
    }

    /** For points that are all off the canvas. There is no ink to score, but where they lie can tell why. */
    static Optional<Grade.Mistake> ofUnseen(Interpreter interpreter, Reference reference, Landmarks unseen) {
        boolean told = reference.isProgram()
                && reference
                        .landmarks(interpreter, Transform.Variant.TRANSLATE_FIRST)
                        .extent()
                        .isLike(unseen.extent());
        return told ? Optional.of(mistake(MistakeCode.TRANSLATE_FIRST)) : Optional.empty();
    }

    /** What the drawing earns, from 0 to 1. */
    double credit(Explanation explanation) {
        double share = rubric.allow().contains(explanation.mistake().code()) ? 1 : rubric.mistakeCredit();
        return Math.max(plain.score(), share * explanation.match().score());
    }

    private void tryVariants(Transform.Variant... variants) {
        for (Transform.Variant variant : variants) {
            MistakeCode code = MistakeCode.of(variant);
            if (reference.isProgram() && isOpen(code) && isPromising(reference.landmarks(interpreter, variant))) {
                consider(mistake(code), reference.variant(interpreter, variant));
            }
        }
    }

    private boolean isPromising(Landmarks variant) {
        return !variant.samples.equals(reference.plain.landmarks.samples)
                && (!attempt.placed() || attempt.fit(variant, Placement.AS_DRAWN) >= Attempt.LEAST_FIT);
    }

    private void tryPlacement(MistakeCode code, Supplier<Optional<Placement>> guess) {
        if (isOpen(code)) {
            guess.get()
                    .ifPresent(
                            placement -> consider(mistake(code, placement), reference.placed(interpreter, placement)));
        }
    }

    // Nothing can displace a perfect explanation but one that costs nothing.
    private boolean isOpen(MistakeCode code) {
        return best == null
                || best.match().score() < 1 - TIE
                || best.exactness() < 1 - TIE
                || (isAllowed(code) && !isAllowed(best.mistake().code()));
    }

    private boolean isAllowed(MistakeCode code) {
        return rubric.allow().contains(code);
    }

    private void consider(Grade.Mistake mistake, Target variant) {
        boolean hopeless =
                attempt.placed() && !isAllowed(mistake.code()) && variant.precision(attempt.ink()) < LEAST_SCORE;
        if (variant.ink.span() >= LEAST_SPAN && !hopeless) {
            Match match = attempt.against(variant);
            consider(mistake, match, variant.exactness(match.drawing()));
        }
    }

    private void consider(Grade.Mistake mistake, Match match, double exactness) {
        double score = match.score();
        boolean gains = score >= plain.score() + LEAST_GAIN;
        // What costs nothing need not be the whole story: half a figure, moved, still earns its half.
        boolean named = isAllowed(mistake.code()) ? gains || score >= rubric.acceptAt() : gains && score >= LEAST_SCORE;
        Explanation found = new Explanation(mistake, match, exactness);
        if (named && (best == null || isBetter(found, best))) {
            best = found;
        }
    }

    private boolean isBetter(Explanation found, Explanation other) {
        if (isAllowed(found.mistake().code()) != isAllowed(other.mistake().code())) {
            return credit(found) > credit(other);
        }
        double lead = found.match().score() - other.match().score();
        boolean clearlyMoreExact = 2 * (1 - found.exactness()) + TIE < 1 - other.exactness();
        return lead > TIE || (lead > -TIE && clearlyMoreExact);
    }

    private static Grade.Mistake mistake(MistakeCode code, Object... args) {
        return new Grade.Mistake(code, Phrase.of("mistake." + code, args));
    }

    private static Grade.Mistake mistake(MistakeCode code, Placement placement) {
        if (code != MistakeCode.SHIFTED) {
            return mistake(code, Math.round(placement.size() * 100) / 100.0);
        }
        long dx = Math.round(placement.dx());
        long dy = Math.round(placement.dy());
        List<Phrase> moves = new ArrayList<>();
        if (dx != 0) {
            moves.add(Phrase.of(dx > 0 ? "shift.right" : "shift.left", Math.abs(dx)));
        }
        if (dy != 0) {
            moves.add(Phrase.of(dy > 0 ? "shift.down" : "shift.up", Math.abs(dy)));
        }
        return mistake(code, moves);
    }
}
