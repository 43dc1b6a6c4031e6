package dev.locus.service.grading.drawing;

import dev.locus.service.errors.Findings;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.model.Measurement;
import dev.locus.service.grading.model.Verdict;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A measurement, and what is shown beside it. The overlay can be large, so it is kept apart, and a class may shrink it.
 *
 * @param warnings about how this one submission was measured
 */
@SuppressWarnings("ArrayRecordComponent") // The bytes are only ever written out.
record Measured(Measurement measurement, Findings findings, byte @Nullable [] overlay, List<Grade.Warning> warnings) {
    static Measured failure(Verdict verdict, String key, Object... args) {
        return new Measured(
                new Measurement(Measurement.Failure.of(verdict, key, args), null), Findings.NONE, null, List.of());
    }

    Measured withWarning(Grade.Warning warning) {
        return new Measured(
                measurement,
                findings,
                overlay,
                Stream.concat(Stream.of(warning), warnings.stream()).toList());
    }

    boolean isInconclusive() {
        return measurement.result() instanceof Measurement.Failure failure && failure.verdict() == Verdict.INCONCLUSIVE;
    }
}
