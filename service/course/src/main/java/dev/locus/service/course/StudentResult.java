package dev.locus.service.course;

import static java.util.Objects.requireNonNull;

import dev.locus.service.assignment.Assignment;
import dev.locus.service.assignment.Question;
import dev.locus.service.assignment.Schedule;
import dev.locus.service.assignment.Variant;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Points;
import dev.locus.service.grade.Total;
import dev.locus.service.messages.Text;
import dev.locus.service.options.AttemptChoice;
import dev.locus.service.results.ClassResults;
import dev.locus.service.store.AdjustmentTable;
import dev.locus.service.store.StoredGrade;
import dev.locus.service.store.Submission;
import dev.locus.service.store.Tables;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Where one student stands in one assignment. Lateness is worked out here and is not stored, so an extension counts at once.
 *
 * @param attempts the oldest first
 * @param counted the attempt that counts for each question that has one
 * @param grade the total, with the staff's adjustments
 */
public record StudentResult(List<Submission> attempts, List<Submission> counted, Grade grade) {
    /** {@code fit} may make each question's grade smaller. */
    public static StudentResult of(
            Tables tables, PublishedAssignment published, String student, UnaryOperator<Grade> fit) {
        Assignment assignment = published.assignment();
        List<Submission> attempts = tables.submissions().of(published.name(), Variant.studentKey(student));
        List<Submission> counted = new ArrayList<>();
        List<Grade.Question> questions = new ArrayList<>();
        for (Question question : assignment.questions()) {
            Optional<Submission> chosen =
                    choose(attempts, question, assignment.terms().counts(), published.scheduleOf(student));
            chosen.ifPresent(counted::add);
            questions.add(chosen.flatMap(attempt -> tables.submissions()
                            .grade(attempt.id())
                            .map(stored -> new Grade.Question(
                                    question.name(),
                                    attempt.id() + "/" + question.fileName(),
                                    stored.parameters(),
                                    fit.apply(asItCounts(published, attempt, stored)))))
                    .orElseGet(() -> new Grade.Question(
                            question.name(),
                            null,
                            assignment.variant(question, student).values(),
                            question.unanswered())));
        }
        Grade automatic = counted.isEmpty() ? ClassResults.of(assignment).missing() : Total.of(questions);
        Map<String, AdjustmentTable.Given> changes =
                tables.adjustments().of(published.name(), Variant.studentKey(student));
        return new StudentResult(
                attempts,
                counted,
                Total.adjusted(
                        automatic,
                        question -> Optional.ofNullable(changes.get(Text.caseless(question)))
                                .map(given -> given.outOf(published.pointsOf(question)))));
    }

    /** The grade of one attempt, out of the points that its question has now, and less the cost of lateness. */
    public static Grade asItCounts(PublishedAssignment published, Submission attempt, StoredGrade stored) {
        Grade grade = stored.grade();
        BigDecimal points = published
                .assignment()
                .find(attempt.question())
                .map(Question::points)
                .orElse(grade.maxScore());
        return published.scheduleOf(attempt.student()).charge(outOf(grade, points), attempt.arrived());
    }

    /** The identifier of the submission that a question's grade names as its file. */
    static String idOf(String file) {
        return file.substring(0, file.indexOf('/'));
    }

    private static Optional<Submission> choose(
            List<Submission> attempts, Question question, AttemptChoice counts, Schedule schedule) {
        return attempts.stream()
                .filter(attempt -> attempt.mark() != null && attempt.question().equals(Text.caseless(question.name())))
                .reduce((earlier, later) ->
                        counts == AttemptChoice.LATEST || merit(later, schedule) >= merit(earlier, schedule)
                                ? later
                                : earlier);
    }

    // As in a class, work that needs a person ranks just above 0.
    private static double merit(Submission attempt, Schedule schedule) {
        Submission.Mark mark = requireNonNull(attempt.mark());
        BigDecimal score = mark.score();
        return score == null
                ? Double.MIN_VALUE
                : score.doubleValue() / mark.maxScore().doubleValue() * (1 - schedule.cost(attempt.arrived()));
    }

    private static Grade outOf(Grade grade, BigDecimal points) {
        if (points.compareTo(grade.maxScore()) == 0) {
            return grade;
        }
        List<BigDecimal> worth = grade.checks().isEmpty()
                ? List.of()
                : Points.split(
                        points,
                        grade.checks().stream().map(Grade.Check::maxScore).toList());
        return grade.toBuilder(grade.verdict(), points, grade.summary())
                .checks(IntStream.range(0, worth.size())
                        .mapToObj(i -> {
                            Grade.Check check = grade.checks().get(i);
                            return Grade.Check.of(
                                    check.name(),
                                    worth.get(i),
                                    check.passed()
                                            ? 1
                                            : check.score().doubleValue()
                                                    / check.maxScore().doubleValue(),
                                    check.message());
                        })
                        .toList())
                .build();
    }
}
