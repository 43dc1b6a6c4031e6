package dev.locus.service.grading.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The figures that a grade shows of a drawing's measurement.
 *
 * @param strayLines the lines of the submission that drew the most stray ink
 */
public record Measures(Measurement.Likeness asDrawn, double tidiness, List<Integer> strayLines) {
    /** Null for work that drew nothing. */
    static @Nullable Measures of(@Nullable Measurement measurement) {
        return measurement != null && measurement.result() instanceof Measurement.Drawing drawing
                ? new Measures(
                        drawing.asDrawn(),
                        drawing.reading().tidiness(),
                        drawing.differences().strayLines())
                : null;
    }
}
