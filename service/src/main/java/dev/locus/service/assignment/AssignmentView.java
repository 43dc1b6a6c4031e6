package dev.locus.service.assignment;

import dev.locus.Interpreter;
import dev.locus.Rendering;
import dev.locus.source.Dialect;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that one student may see of an assignment. Handouts and routes are made from this alone. */
public record AssignmentView(String title, Schedule schedule, BigDecimal maxScore, List<QuestionView> questions) {
    /**
     * One question, in the student's variant.
     *
     * @param statement as HTML
     * @param target what the whole program must draw, or null if only its functions are marked
     */
    public record QuestionView(
            String name,
            BigDecimal points,
            String statement,
            Map<String, String> parameters,
            Dialect dialect,
            Rendering.@Nullable Picture target,
            List<OpenTest> tests,
            int hiddenTests) {}

    /** It has a value, or a target, or neither if it must draw nothing. */
    public record OpenTest(
            String name, String text, @Nullable Double value, Rendering.@Nullable Picture target) {}

    /** Call it on an isolate. With no student, it shows the references as they are written. */
    public static AssignmentView of(Interpreter interpreter, AssignmentKey key, @Nullable String student) {
        Assignment assignment = key.assignment();
        return new AssignmentView(
                assignment.title(),
                assignment.schedule().of(Stream.ofNullable(student).toList()),
                assignment.maxScore(),
                assignment.questions().stream()
                        .map(question -> view(interpreter, key, question, assignment.variant(question, student)))
                        .toList());
    }

    /** For an assignment that has not opened. */
    public static AssignmentView closed(Assignment assignment, @Nullable String student) {
        return new AssignmentView(
                assignment.title(),
                assignment.schedule().of(Stream.ofNullable(student).toList()),
                assignment.maxScore(),
                List.of());
    }

    private static QuestionView view(Interpreter interpreter, AssignmentKey all, Question question, Variant variant) {
        QuestionKey key = all.of(interpreter, question, variant);
        List<OpenTest> open = key.tests.stream()
                .filter(test -> !test.test.hidden())
                .map(test -> view(interpreter, test))
                .toList();
        return new QuestionView(
                question.name(),
                question.points(),
                question.statement().html(variant),
                variant.values(),
                key.reference.job().dialect(),
                key.grader == null
                        ? null
                        : interpreter.render(key.reference.job()).picture(),
                open,
                key.tests.size() - open.size());
    }

    private static OpenTest view(Interpreter interpreter, TestKey key) {
        return key.test.kind() == QuestionTest.Kind.VALUE
                ? new OpenTest(key.test.name(), key.code, key.expected.value().orElseThrow(), null)
                : new OpenTest(
                        key.test.name(),
                        key.code,
                        null,
                        key.expected.drew()
                                ? interpreter.render(key.reference.job()).picture()
                                : null);
    }
}
