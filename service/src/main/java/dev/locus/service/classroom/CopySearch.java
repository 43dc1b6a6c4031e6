package dev.locus.service.classroom;

import dev.locus.Job;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grading.model.ClassResults;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.model.Student;
import dev.locus.service.grading.model.Verdict;
import dev.locus.service.similarity.Answer;
import dev.locus.service.similarity.Copies;
import dev.locus.service.similarity.Pair;
import dev.locus.source.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Looks for copies among the answers that counted. It reads each program again, so that they are never all in memory. */
public final class CopySearch {
    private static final int MOST_LISTED_CHARACTERS = 2 << 20;
    private static final int LONGEST_LISTING = 20_000;

    /** Tells whether a program draws the variant of a question that has these values. */
    public interface VariantTest {
        boolean draws(String program, String question, Map<String, String> parameters);
    }

    private record Counted(Student student, String file, Grade.Question answer) {}

    private record Found(Counted first, Counted second, Pair pair) {}

    private final Isolates isolates;
    private final Function<String, String> programs;
    private final VariantTest variants;
    private int listed;

    /** {@code programs} gives the text of a result's file, which is empty if the file is no program. */
    public CopySearch(Isolates isolates, Function<String, String> programs, VariantTest variants) {
        this.isolates = isolates;
        this.programs = programs;
        this.variants = variants;
    }

    /** The strongest evidence comes first. */
    public List<SimilarAnswers> in(ClassResults graded) {
        Map<String, List<Counted>> byQuestion = new LinkedHashMap<>();
        for (ClassResults.Result result : graded.results()) {
            Grade grade = result.grade();
            for (Grade.Question answer : graded.questions().isEmpty()
                    ? List.of(new Grade.Question("", result.file(), Map.of(), grade))
                    : grade.questions()) {
                if (answer.file() != null) {
                    byQuestion
                            .computeIfAbsent(answer.name(), name -> new ArrayList<>())
                            .add(new Counted(result.student(), answer.file(), answer));
                }
            }
        }
        return byQuestion.values().stream()
                .filter(answers -> answers.size() > 1)
                .flatMap(this::pairs)
                .sorted(Comparator.comparing((Found found) -> found.pair().drawsOthersVariant())
                        .thenComparingDouble(found -> found.pair().similarity())
                        .reversed())
                .map(this::described)
                .toList();
    }

    private Stream<Found> pairs(List<Counted> counted) {
        List<Answer> answers = counted.stream().map(this::answer).toList();
        return Copies.find(answers, (one, other) -> drawsVariantOf(counted.get(one), counted.get(other))).stream()
                .map(pair -> new Found(counted.get(pair.first()), counted.get(pair.second()), pair));
    }

    private Answer answer(Counted counted) {
        Job job = Job.of(programs.apply(counted.file()));
        boolean right = counted.answer().grade().automatic().verdict() == Verdict.ACCEPTED;
        return isolates.run(interpreter -> Answer.of(
                interpreter,
                job.with(job.limits().withTimeMs(ClassGrader.BACKSTOP_MS)),
                counted.answer().parameters(),
                right));
    }

    // Two variants may be so alike that a program draws both, which is no evidence.
    private boolean drawsVariantOf(Counted one, Counted other) {
        String program = programs.apply(one.file());
        try {
            return variants.draws(program, one.answer().name(), other.answer().parameters())
                    && !variants.draws(
                            program, one.answer().name(), one.answer().parameters());
        } catch (Rejection cannotBeGraded) {
            return false;
        }
    }

    private SimilarAnswers described(Found found) {
        Pair pair = found.pair();
        String question = found.first().answer().name();
        return new SimilarAnswers(
                List.of(found.first().student(), found.second().student()),
                question.isEmpty() ? null : question,
                pair.similarity(),
                pair.drawsOthersVariant(),
                listed > MOST_LISTED_CHARACTERS
                        ? List.of()
                        : List.of(
                                listing(found.first(), pair.sharedInFirst()),
                                listing(found.second(), pair.sharedInSecond())));
    }

    private SimilarAnswers.Listing listing(Counted counted, List<Span> shared) {
        String source = StringUtils.abbreviate(programs.apply(counted.file()), "…", LONGEST_LISTING);
        listed += source.length();
        return new SimilarAnswers.Listing(
                counted.file(),
                source,
                shared.stream()
                        .filter(span -> span.start() < source.length())
                        .map(span -> new Span(span.start(), Math.min(span.end(), source.length())))
                        .toList());
    }
}
