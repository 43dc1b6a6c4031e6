package dev.locus.service.assignment;

import dev.locus.service.errors.Problem;
import dev.locus.service.grade.Grade;
import dev.locus.service.settings.FieldPlace;
import java.math.BigDecimal;
import java.util.List;

/**
 * One question of an assignment: what every kind has, and the {@code definition} that its own kind has read.
 *
 * @param name empty for a question that stands alone, such as a bare reference
 * @param type the name of its kind
 */
public record Question(
        String name,
        String type,
        BigDecimal points,
        Statement statement,
        List<Parameter> parameters,
        FieldPlace place,
        QuestionDefinition definition) {
    /** A question that comes from no {@code assignment.yaml}. */
    public static Question alone(BigDecimal points, QuestionDefinition definition) {
        return new Question(
                "", "", points, Statement.NONE, List.of(), FieldPlace.start("", Problem.INVALID_REFERENCE), definition);
    }

    /** Whether its answer is all of a student's files together, and not one of them. */
    public boolean takesFolder() {
        return definition.folders().isPresent();
    }

    public Grade unanswered() {
        return definition.unanswered(points);
    }

    /** What a file that answers it may be called. */
    public String fileName() {
        return name + "." + definition.extension();
    }
}
