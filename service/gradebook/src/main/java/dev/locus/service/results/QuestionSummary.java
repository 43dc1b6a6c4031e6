package dev.locus.service.results;

import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Points;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How a class did on one question.
 *
 * @param mean of the answers that have a score, or null if none has
 * @param failures the checks, such as tests, on which answers lost points, the commonest first
 */
public record QuestionSummary(
        String name,
        BigDecimal maxScore,
        int answers,
        @Nullable BigDecimal mean,
        List<Failure> failures) {
    /** {@code check} is the name of a check, as the question's grades give it. */
    public record Failure(String check, long students) {}

    static QuestionSummary of(String name, BigDecimal maxScore, List<ClassResults.Result> results) {
        List<Grade> answers = results.stream()
                .flatMap(result -> result.grade().questions().stream())
                .filter(question -> question.name().equals(name) && question.file() != null)
                .map(Grade.Question::grade)
                .toList();
        List<BigDecimal> scores =
                answers.stream().map(Grade::score).filter(Objects::nonNull).toList();
        Map<String, Long> failed = answers.stream()
                .flatMap(grade -> grade.automatic().checks().stream())
                .filter(check -> !check.passed() && check.maxScore().signum() > 0)
                .collect(Collectors.groupingBy(Grade.Check::name, TreeMap::new, Collectors.counting()));
        return new QuestionSummary(
                name,
                maxScore,
                answers.size(),
                Points.mean(scores),
                failed.entrySet().stream()
                        .map(entry -> new Failure(entry.getKey(), entry.getValue()))
                        .sorted(Comparator.comparingLong(Failure::students).reversed())
                        .toList());
    }
}
