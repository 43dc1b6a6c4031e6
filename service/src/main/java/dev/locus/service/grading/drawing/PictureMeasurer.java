package dev.locus.service.grading.drawing;

import dev.locus.actuator.Box;
import dev.locus.mistake.Mistake;
import dev.locus.service.errors.Findings;
import dev.locus.service.grading.figure.Placement;
import dev.locus.service.grading.ink.Ink;
import dev.locus.service.grading.ink.Mask;
import dev.locus.service.grading.ink.Regions;
import dev.locus.service.grading.model.DrawingMarker;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.model.Measurement;
import dev.locus.service.grading.model.Reading;
import dev.locus.service.grading.model.Verdict;
import dev.locus.service.grading.picture.Decoded;
import dev.locus.service.grading.screenshot.Finder;
import dev.locus.service.grading.screenshot.Sighting;
import dev.locus.service.grading.screenshot.Template;
import dev.locus.source.RunContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Reads a submitted picture, and compares the drawing in it with the reference. It gives no points. A picture is read in
 * two ways: as a screenshot in which the figure must be found, and as the bare drawing at 100%. Only the second can name
 * mistakes of the transform.
 */
record PictureMeasurer(Comparer comparer, RunContext context) {
    // A picture that matches less than this may only have been misread.
    private static final double LEAST_MATCH = 0.8;
    // A short part is easily lost in a screenshot, and costs as much as a long one.
    private static final double LEAST_PARTS = 0.7;
    // With this many times the pixels that are near the figure, the picture is not the bare drawing.
    private static final int MOST_INK = 4;
    private static final int LEAST_STROKE = 48;
    private static final double SAME_ZOOM = 0.01;
    // A window's frame may hide a few pixels of a figure that only touches it.
    private static final double WHOLLY_VISIBLE = 0.99;

    /** One way to read the picture. The overlay is drawn only for the one that is chosen. */
    private record Outcome(
            Measurement.Drawing drawing, boolean doubtful, Supplier<byte[]> overlay, List<Grade.Warning> warnings) {}

    Measured measure(Decoded picture) {
        boolean own = picture.place().isPresent();
        Optional<Outcome> first = own ? asBareDrawing(picture) : asScreenshot(picture);
        if (first.isPresent() && credit(first.get()) >= comparer.rubric().acceptAt()) {
            return measured(first.get());
        }
        long inkCount = picture.inkCount();
        boolean couldBeBare = !picture.isFramed()
                && inkCount <= (long) MOST_INK * comparer.reference().plain.near.count();
        Optional<Outcome> bare = own ? first : couldBeBare ? asBareDrawing(picture) : Optional.empty();
        Optional<Outcome> found = own ? asScreenshot(picture) : first;
        return Stream.concat(bare.stream(), found.stream())
                .reduce((one, other) -> one.doubtful() || credit(other) > credit(one) ? other : one)
                .map(this::measured)
                .orElseGet(() -> inkCount == 0
                        ? Measured.failure(Verdict.EMPTY_DRAWING, "summary.blank")
                        : Measured.failure(Verdict.INCONCLUSIVE, "summary.not.found"));
    }

    private Optional<Outcome> asBareDrawing(Decoded picture) {
        Ink ink = picture.ink(context);
        if (ink.count() == 0) {
            return Optional.empty();
        }
        Comparer.Comparison found =
                comparer.compare(Attempt.ofPicture(ink, false, Ink.PLANE, comparer.rubric(), context), null);
        boolean doubtful = !found.accepted()
                && (found.shape() < LEAST_MATCH || found.mistakes().contains(Mistake.SCALED));
        return Optional.of(
                new Outcome(found.drawing(), doubtful, () -> Overlay.png(found.shown(), context), List.of()));
    }

    private Optional<Outcome> asScreenshot(Decoded picture) {
        Target target = comparer.reference().plain;
        boolean own = picture.place().isPresent();
        // Locus's own picture is never zoomed or framed. It is searched only because its lines may be anti-aliased.
        if (own && !picture.hasSoftEdges()) {
            return Optional.empty();
        }
        Template template = new Template(target.ink, target.curve(), target.near, target.tolerance, context);
        return Finder.find(
                        picture.pixels(),
                        template,
                        sighting -> own && !isAsDrawn(sighting)
                                ? 0
                                : attempt(sighting).against(target).likeness().shape(),
                        context)
                .map(this::compared);
    }

    private static boolean isAsDrawn(Sighting sighting) {
        return Math.abs(sighting.zoomX() - 1) < SAME_ZOOM && sighting.visible() == 1 && !sighting.isFlipped();
    }

    private Outcome compared(Sighting sighting) {
        Attempt attempt = attempt(sighting);
        Target target = comparer.reference().plain;
        Match plain = attempt.against(target);
        Supplier<byte[]> overlay = () -> Overlay.png(plain, sighting, context);
        if (hidesPart(plain) || plain.likeness().shape() < LEAST_MATCH) {
            return new Outcome(
                    new Measurement.Drawing(
                            plain.likeness(), List.of(), Reading.asOne(plain.likeness()), Measurement.Differences.NONE),
                    true,
                    overlay,
                    List.of());
        }
        Comparer.Comparison found = comparer.compare(attempt, null);
        boolean doubtful = found.accepted()
                ? hasStrayStroke(plain)
                : (!found.mistakes().isEmpty() || found.drawing().reading().shape() < LEAST_PARTS);
        return new Outcome(
                sighting.isFlipped() ? flipped(found.drawing(), sighting.ink()) : found.drawing(),
                doubtful,
                overlay,
                warnings(sighting));
    }

    // A part that is wholly outside the window may never have been drawn. One at negative coordinates is excused,
    // because a window that has (0, 0) in its corner cannot show it at any size.
    private static boolean hidesPart(Match match) {
        Mask showable = match.target().pixels().within(new Box(0, 0, Ink.PLANE.right(), Ink.PLANE.bottom()));
        return match.against().pieces.stream()
                .anyMatch(piece -> piece.runs().count(match.coverage().asked()) == 0
                        && piece.runs().count(showable) > 0);
    }

    // Beside a filled figure, a whole added line is too few pixels to lower the score.
    private static boolean hasStrayStroke(Match match) {
        double least = Math.max(LEAST_STROKE, match.target().span() / 4.0);
        return Regions.of(match.stray()).stream()
                .anyMatch(region -> region.pixels() >= least
                        && Math.max(region.bounds().width(), region.bounds().height()) >= least);
    }

    /** A sighting's ink is already turned upright, so the comparer cannot see this mistake. */
    private Measurement.Drawing flipped(Measurement.Drawing upright, Ink ink) {
        Tracer mirrored = new Tracer(context);
        mirrored.copy(
                ink,
                new Placement(1, 1, -1, 0, ink.bounds().top() + ink.bounds().bottom()));
        Measurement.Likeness asShown = Attempt.ofPicture(mirrored.ink(), false, Ink.PLANE, comparer.rubric(), context)
                .against(comparer.reference().plain)
                .likeness();
        Measurement.Explanation flip = new Measurement.Explanation(
                Variation.NONE.name(Mistake.Y_AXIS_FLIPPED),
                Math.min(1, asShown.score() / upright.asDrawn().score()));
        return new Measurement.Drawing(asShown, List.of(flip), upright.reading(), upright.differences());
    }

    private List<Grade.Warning> warnings(Sighting sighting) {
        List<Grade.Warning> warnings = new ArrayList<>();
        if (Math.abs(sighting.zoomX() - 1) > SAME_ZOOM || Math.abs(sighting.zoomY() - 1) > SAME_ZOOM) {
            warnings.add(Grade.Warning.of(
                    "PICTURE_ZOOMED",
                    "warning.PICTURE_ZOOMED",
                    Math.round(100 * sighting.zoomX()),
                    Math.round(100 * sighting.zoomY())));
        }
        if (sighting.visible() < WHOLLY_VISIBLE) {
            warnings.add(Grade.Warning.of(
                    "PICTURE_CUT_OFF", "warning.PICTURE_CUT_OFF", Math.round(100 * sighting.visible())));
        }
        if (sighting.picture().grey() && comparer.rubric().measuring().colour()) {
            warnings.add(Grade.Warning.of("PICTURE_GREYSCALE", "warning.PICTURE_GREYSCALE"));
        }
        return warnings;
    }

    private Attempt attempt(Sighting sighting) {
        return Attempt.ofPicture(sighting.ink(), true, sighting.window(), comparer.rubric(), context);
    }

    private double credit(Outcome outcome) {
        return outcome.doubtful()
                ? 0
                : new DrawingMarker(comparer.rubric())
                        .credit(outcome.drawing().reading(), outcome.drawing().mistakes());
    }

    private Measured measured(Outcome outcome) {
        return new Measured(
                new Measurement(
                        outcome.doubtful()
                                ? Measurement.Failure.of(Verdict.INCONCLUSIVE, "summary.not.found")
                                : outcome.drawing(),
                        null),
                Findings.NONE,
                comparer.rubric().measuring().overlay() ? outcome.overlay().get() : null,
                outcome.doubtful() ? List.of() : outcome.warnings());
    }
}
