package dev.locus.service.assignment;

import dev.locus.service.runs.Isolates;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that one student may see of an assignment. Handouts and routes are made from this alone. */
public record AssignmentView(String title, Schedule schedule, BigDecimal maxScore, List<QuestionView> questions) {
    /** One question, in the student's variant. {@code statement} is HTML. */
    public record QuestionView(
            String name,
            String type,
            String fileName,
            BigDecimal points,
            String statement,
            Map<String, String> parameters,
            Preview preview) {}

    /** With no student, each parameter has its usual value. */
    public static AssignmentView of(Isolates isolates, PreparedAssignment prepared, @Nullable String student) {
        Assignment assignment = prepared.assignment();
        return of(
                assignment,
                student,
                assignment.questions().stream()
                        .map(question -> {
                            Variant variant = assignment.variant(question, student);
                            return new QuestionView(
                                    question.name(),
                                    question.type(),
                                    question.fileName(),
                                    question.points(),
                                    question.statement().html(variant),
                                    variant.values(),
                                    prepared.question(isolates, question, variant)
                                            .preview(isolates));
                        })
                        .toList());
    }

    /** For an assignment that has not opened. */
    public static AssignmentView closed(Assignment assignment, @Nullable String student) {
        return of(assignment, student, List.of());
    }

    private static AssignmentView of(Assignment assignment, @Nullable String student, List<QuestionView> questions) {
        return new AssignmentView(
                assignment.title(),
                assignment.schedule().of(Stream.ofNullable(student).toList()),
                assignment.maxScore(),
                questions);
    }
}
