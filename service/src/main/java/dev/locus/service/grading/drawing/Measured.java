package dev.locus.service.grading.drawing;

import dev.locus.service.errors.Findings;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.model.Measurement;
import dev.locus.service.grading.model.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A measurement, and what is shown beside it. The overlay can be large, so it is kept apart, and a class may shrink it.
 *
 * @param warnings about how this one submission was measured
 */
@SuppressWarnings("ArrayRecordComponent") // The bytes are only ever written out.
record Measured(Measurement measurement, Findings findings, byte @Nullable [] overlay, List<Grade.Warning> warnings) {
    static Measured failure(Verdict verdict, String key) {
        return new Measured(
                new Measurement(Measurement.Failure.of(verdict, key), null), Findings.NONE, null, List.of());
    }
}
