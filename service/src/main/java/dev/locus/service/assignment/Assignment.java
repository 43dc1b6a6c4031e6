package dev.locus.service.assignment;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grading.model.Points;
import dev.locus.service.messages.Text;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What an assignment's folder says. It holds the references, the seed and the hidden tests, so students are only ever
 * given an {@link AssignmentView} of it.
 *
 * @param seed with the student, it picks their variant
 * @param version a hash of every file that it was read from
 */
public record Assignment(
        String title, String seed, Schedule schedule, Terms terms, List<Question> questions, String version) {
    public BigDecimal maxScore() {
        return Points.sum(questions.stream().map(Question::points));
    }

    /** Of each question by its name, in order. */
    public Map<String, BigDecimal> points() {
        Map<String, BigDecimal> points = new LinkedHashMap<>();
        questions.forEach(question -> points.put(question.name(), question.points()));
        return points;
    }

    /** In any letter case. */
    public Optional<Question> find(String name) {
        return questions.stream()
                .filter(question -> Text.caseless(question.name()).equals(Text.caseless(name.strip())))
                .findFirst();
    }

    /** Throws a {@link Rejection} that lists the questions, if none has this name. */
    public Question question(String name) {
        return find(name)
                .orElseThrow(() -> new Rejection(
                        Problem.INVALID_REQUEST,
                        "question.unknown",
                        name,
                        questions.stream().map(Question::name).toList()));
    }

    public boolean hasVariants() {
        return questions.stream().anyMatch(question -> !question.parameters().isEmpty());
    }

    /** With no student, it is the reference as it is written. */
    public Variant variant(Question question, @Nullable String student) {
        return student == null ? Variant.asWritten(question) : Variant.of(question, seed, student);
    }

    /** A log or a failed test must not show the seed. */
    @Override
    public String toString() {
        return title;
    }
}
