package dev.locus.service.grading.drawing;

import dev.locus.mistake.Mistake;
import dev.locus.service.errors.Findings;
import dev.locus.service.grading.ink.Ink;
import dev.locus.service.grading.model.Measurement;
import dev.locus.service.grading.model.Rubric;
import dev.locus.service.grading.model.Verdict;
import dev.locus.service.grading.picture.Pictures;
import dev.locus.source.RunContext;
import java.util.List;

/** Reads a submitted picture, and compares the drawing in it with the reference. It gives no points. */
record PictureMeasurer(Comparer comparer, RunContext context) {
    // A picture that matches less than this may only be cropped or zoomed wrongly.
    private static final double LEAST_MATCH = 0.8;

    Measured measure(byte[] file, String format) {
        Ink ink = Pictures.read(file, format, context).ink();
        if (ink.count() == 0) {
            return Measured.failure(Verdict.EMPTY_DRAWING, "summary.blank");
        }
        Rubric rubric = comparer.rubric();
        Comparer.Comparison found = comparer.compare(Attempt.ofPicture(ink, false, Ink.PLANE, rubric, context), null);
        boolean doubtful = !found.accepted()
                && (found.shape() < LEAST_MATCH || found.mistakes().contains(Mistake.SCALED));
        return new Measured(
                new Measurement(
                        doubtful ? Measurement.Failure.of(Verdict.INCONCLUSIVE, "summary.picture") : found.drawing(),
                        null),
                Findings.NONE,
                rubric.measuring().overlay() ? Overlay.png(found.shown(), context) : null,
                List.of());
    }
}
