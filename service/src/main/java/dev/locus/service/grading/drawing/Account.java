package dev.locus.service.grading.drawing;

import dev.locus.service.grading.model.DrawingMarker;
import dev.locus.service.grading.model.Measurement;
import dev.locus.service.grading.model.Rubric;
import java.util.List;

/**
 * The best account that was found of a drawing.
 *
 * @param scored against the reference as the mistakes change it
 * @param shown against the reference as only the allowed mistakes change it, so that it shows what cost marks
 */
record Account(List<Measurement.Explanation> mistakes, Scored scored, Scored shown) {
    static Account withoutMistakes(Scored scored) {
        return new Account(List.of(), scored, scored);
    }

    double credit(Rubric rubric) {
        return new DrawingMarker(rubric).credit(scored.reading(), mistakes);
    }
}
