package dev.locus.service.assignment;

import static java.util.Objects.requireNonNull;

import dev.locus.service.grading.model.Rubric;
import dev.locus.service.settings.FieldPlace;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;

/**
 * One question of an assignment.
 *
 * @param rubric its {@code maxScore} is the question's points, and its rules take theirs from those
 * @param weight of the whole program's drawing, beside the weights of the tests
 * @param place of the field that names the reference
 */
public record Question(
        String name,
        String reference,
        Statement statement,
        List<Parameter> parameters,
        List<QuestionTest> tests,
        Rubric rubric,
        BigDecimal weight,
        FieldPlace place) {
    public BigDecimal points() {
        return rubric.maxScore();
    }

    /** The reference, with the variant's values in place of its own. Every line keeps its number. */
    public String reference(Variant variant) {
        StringBuilder text = new StringBuilder(reference);
        parameters.stream()
                .sorted(Comparator.comparingInt(
                                (Parameter parameter) -> parameter.span().start())
                        .reversed())
                .forEachOrdered(parameter -> text.replace(
                        parameter.span().start(),
                        parameter.span().end(),
                        requireNonNull(variant.values().get(parameter.name()))));
        return text.toString();
    }
}
