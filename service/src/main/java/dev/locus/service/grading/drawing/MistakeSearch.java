package dev.locus.service.grading.drawing;

import dev.locus.Interpreter;
import dev.locus.actuator.Transform;
import dev.locus.mistake.Mistake;
import dev.locus.service.grading.model.DrawingMarker;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.model.Measurement;
import dev.locus.service.grading.model.Rubric;
import dev.locus.service.messages.Message;
import java.util.ArrayList;
import java.util.EnumSet;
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
    record Explanation(Grade.NamedMistake mistake, Match match, double exactness) {
        Measurement.Explanation measured() {
            return new Measurement.Explanation(mistake, match.likeness());
        }
    }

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

        EnumSet.range(Mistake.WRONG_COLOUR, Mistake.SHIFTED).forEach(this::tryTransforms);
        if (attempt.placed()) {
            tryPlacement(Mistake.SHIFTED, placements::shifted);
        }
        tryPlacement(Mistake.Y_AXIS_FLIPPED, placements::mirrored);
        tryPlacement(Mistake.SCALED, placements::scaled);
        EnumSet.complementOf(EnumSet.range(Mistake.WRONG_COLOUR, Mistake.SHIFTED))
                .forEach(this::tryTransforms);
        // Last, as a mistake of geometry that also puts the colours right explains more.
        consider(mistake(Mistake.WRONG_COLOUR), plain.inAnyColour(), 0);
        return Optional.ofNullable(best);
    }

    /** For points that are all off the canvas. There is no ink to score, but where they lie can tell why. */
    static Optional<Grade.NamedMistake> ofUnseen(Interpreter interpreter, Reference reference, Landmarks unseen) {
        boolean told = reference.isProgram()
                && reference
                        .landmarks(
                                interpreter,
                                Mistake.TRANSLATE_FIRST.transforms().get(0))
                        .extent()
                        .isLike(unseen.extent());
        return told ? Optional.of(mistake(Mistake.TRANSLATE_FIRST)) : Optional.empty();
    }

    private double credit(Explanation explanation) {
        return new DrawingMarker(rubric).credit(plain.likeness(), explanation.measured());
    }

    private void tryTransforms(Mistake code) {
        for (Transform variant : code.transforms()) {
            if (reference.isProgram() && isOpen(code) && isPromising(reference.landmarks(interpreter, variant))) {
                consider(mistake(code), reference.trace(interpreter, variant, Placement.AS_DRAWN));
            }
        }
    }

    private boolean isPromising(Landmarks variant) {
        return !variant.samples.equals(reference.plain.landmarks.samples)
                && (!attempt.placed() || attempt.fit(variant, Placement.AS_DRAWN) >= Attempt.LEAST_FIT);
    }

    private void tryPlacement(Mistake code, Supplier<Optional<Placement>> guess) {
        if (isOpen(code)) {
            guess.get()
                    .ifPresent(placement -> consider(
                            mistake(code, placement), reference.trace(interpreter, Transform.STANDARD, placement)));
        }
    }

    // Nothing can displace a perfect explanation but one that costs nothing.
    private boolean isOpen(Mistake code) {
        return best == null
                || best.match().score() < 1 - TIE
                || best.exactness() < 1 - TIE
                || (isAllowed(code) && !isAllowed(best.mistake().code()));
    }

    private boolean isAllowed(Mistake code) {
        return rubric.allow().contains(code);
    }

    private void consider(Grade.NamedMistake mistake, Target variant) {
        boolean hopeless =
                attempt.placed() && !isAllowed(mistake.code()) && variant.precision(attempt.ink()) < LEAST_SCORE;
        if (variant.ink.span() >= LEAST_SPAN && !hopeless) {
            Match match = attempt.against(variant);
            consider(mistake, match, variant.exactness(match.drawing()));
        }
    }

    private void consider(Grade.NamedMistake mistake, Match match, double exactness) {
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

    private static Grade.NamedMistake mistake(Mistake code, Object... args) {
        return new Grade.NamedMistake(code, Message.of(code + ".drawing", args));
    }

    private static Grade.NamedMistake mistake(Mistake code, Placement placement) {
        if (code != Mistake.SHIFTED) {
            return mistake(code, Math.round(placement.size() * 100) / 100.0);
        }
        long dx = Math.round(placement.dx());
        long dy = Math.round(placement.dy());
        List<Message> moves = new ArrayList<>();
        if (dx != 0) {
            moves.add(Message.of(dx > 0 ? "shift.right" : "shift.left", Math.abs(dx)));
        }
        if (dy != 0) {
            moves.add(Message.of(dy > 0 ? "shift.down" : "shift.up", Math.abs(dy)));
        }
        return mistake(code, moves);
    }
}
