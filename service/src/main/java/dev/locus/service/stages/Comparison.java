package dev.locus.service.stages;

import dev.locus.service.grading.Grade;
import dev.locus.service.grading.MistakeCode;
import dev.locus.service.request.Phrase;
import java.util.List;

/**
 * How a printed stage compares with the right one.
 *
 * @param share of it that is right, which is 1 only if all is
 * @param message names the first difference
 */
public record Comparison(double share, Phrase message, List<Grade.Mistake> mistakes) {
    private static final double MOST_IF_UNEQUAL = 0.99;

    static Comparison same(Phrase message) {
        return new Comparison(1, message, List.of());
    }

    static Comparison differing(double share, Phrase message) {
        return new Comparison(Math.max(0, Math.min(MOST_IF_UNEQUAL, share)), message, List.of());
    }

    public boolean equal() {
        return share == 1;
    }

    Comparison causedBy(List<MistakeCode> codes) {
        return new Comparison(
                share,
                message,
                codes.stream()
                        .map(code -> new Grade.Mistake(code, Phrase.of("stage.mistake." + code)))
                        .toList());
    }
}
