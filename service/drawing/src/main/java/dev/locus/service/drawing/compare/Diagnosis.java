package dev.locus.service.drawing.compare;

import dev.locus.service.drawing.marking.Measurement;
import java.util.List;

/**
 * The mistakes that best explain a drawing, and how it scores once they are allowed for.
 *
 * @param scored against the reference as the mistakes change it
 * @param shown against the reference as only the allowed mistakes change it, so that it shows what cost marks
 */
record Diagnosis(List<Measurement.Explanation> mistakes, ScoredMatch scored, ScoredMatch shown) {
    static Diagnosis withoutMistakes(ScoredMatch scored) {
        return new Diagnosis(List.of(), scored, scored);
    }
}
