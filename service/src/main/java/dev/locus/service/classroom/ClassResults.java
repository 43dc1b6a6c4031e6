package dev.locus.service.classroom;

import dev.locus.service.grading.Grade;
import dev.locus.service.grading.MistakeCode;
import dev.locus.service.grading.Verdict;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The grades of a class, whatever kind of work it handed in. */
public record ClassResults(double maxScore, List<Result> results, List<Skipped> skipped, List<Grade.Warning> warnings) {
    private static final int BINS = 10;

    /** The {@code file} is the one that counted, or null if nothing was handed in. */
    public record Result(Student student, @Nullable String file, List<String> otherFiles, Grade grade) {}

    /**
     * The class at a glance.
     *
     * @param mean of the results that have a score; null, like the median, if none has
     * @param histogram how many scores fall in each tenth of the maximum, with full marks in the last
     * @param mistakes the commonest first
     */
    public record Summary(
            int students,
            Map<Verdict, Integer> verdicts,
            @Nullable Double mean,
            @Nullable Double median,
            List<Integer> histogram,
            List<MistakeCount> mistakes) {}

    public record MistakeCount(MistakeCode code, int students) {}

    public Summary summary() {
        Map<Verdict, Integer> verdicts = new EnumMap<>(Verdict.class);
        Map<MistakeCode, Integer> mistakes = new EnumMap<>(MistakeCode.class);
        for (Result result : results) {
            verdicts.merge(result.grade().verdict(), 1, Integer::sum);
            result.grade().mistakes().forEach(mistake -> mistakes.merge(mistake.code(), 1, Integer::sum));
        }
        double[] scores = results.stream()
                .map(result -> result.grade().score())
                .filter(Objects::nonNull)
                .mapToDouble(Double::doubleValue)
                .sorted()
                .toArray();
        int[] histogram = new int[BINS];
        for (double score : scores) {
            histogram[Math.min(BINS - 1, (int) (score * BINS / maxScore))]++;
        }
        int count = scores.length;
        return new Summary(
                results.size(),
                Collections.unmodifiableMap(verdicts),
                count == 0 ? null : hundredths(Arrays.stream(scores).sum() / count),
                count == 0 ? null : hundredths((scores[(count - 1) / 2] + scores[count / 2]) / 2),
                Arrays.stream(histogram).boxed().toList(),
                mistakes.entrySet().stream()
                        .map(entry -> new MistakeCount(entry.getKey(), entry.getValue()))
                        .sorted(Comparator.comparingInt(MistakeCount::students).reversed())
                        .toList());
    }

    private static double hundredths(double value) {
        return Math.round(value * 100) / 100.0;
    }
}
