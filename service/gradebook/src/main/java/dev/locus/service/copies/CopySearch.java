package dev.locus.service.copies;

import dev.locus.service.assignment.Fingerprint;
import dev.locus.service.assignment.PreparedAssignment;
import dev.locus.service.assignment.Question;
import dev.locus.service.assignment.Variant;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Verdict;
import dev.locus.service.results.ClassResults;
import dev.locus.service.results.Student;
import dev.locus.service.runs.Isolates;
import dev.locus.source.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Looks for copies among the answers that counted. It reads each answer again, so that they are never all in memory. */
public final class CopySearch {
    private static final int MOST_LISTED_CHARACTERS = 2 << 20;
    private static final int LONGEST_LISTING = 20_000;

    private record Counted(Student student, String file, Question question, Grade.Question answer) {}

    private record Found(Counted first, Counted second, Pair pair) {}

    private final Isolates isolates;
    private final PreparedAssignment prepared;
    private final Function<String, String> texts;
    private int listed;

    /** {@code texts} gives the text of a result's file, which is empty if the file is no answer. */
    public CopySearch(Isolates isolates, PreparedAssignment prepared, Function<String, String> texts) {
        this.isolates = isolates;
        this.prepared = prepared;
        this.texts = texts;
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
                            .add(new Counted(
                                    result.student(),
                                    answer.file(),
                                    prepared.assignment().question(answer.name()),
                                    answer));
                }
            }
        }
        return byQuestion.values().stream()
                .filter(answers ->
                        answers.size() > 1 && isSearched(answers.get(0).question()))
                .flatMap(this::pairs)
                .sorted(Comparator.comparing((Found found) -> found.pair().drawsOthersVariant())
                        .thenComparingDouble(found -> found.pair().similarity())
                        .reversed())
                .map(this::described)
                .toList();
    }

    private Stream<Found> pairs(List<Counted> counted) {
        List<FingerprintedAnswer> answers = counted.stream().map(this::answer).toList();
        return Copies.find(answers, (one, other) -> drawsVariantOf(counted.get(one), counted.get(other))).stream()
                .map(pair -> new Found(counted.get(pair.first()), counted.get(pair.second()), pair));
    }

    private boolean isSearched(Question question) {
        return question.definition().fingerprint(isolates, "", Variant.NONE).isPresent();
    }

    private FingerprintedAnswer answer(Counted counted) {
        String text = texts.apply(counted.file());
        Function<Variant, Fingerprint> without = given -> counted.question()
                .definition()
                .fingerprint(isolates, text, given)
                .orElse(Fingerprint.EMPTY);
        Variant variant = new Variant(counted.answer().parameters());
        Fingerprint whole = without.apply(Variant.NONE);
        return new FingerprintedAnswer(
                whole,
                variant.values().isEmpty() ? whole : without.apply(variant),
                variant.toString(),
                counted.answer().grade().automatic().verdict() == Verdict.ACCEPTED);
    }

    // Two variants may be so alike that one answer fits both, which is no evidence.
    private boolean drawsVariantOf(Counted one, Counted other) {
        String text = texts.apply(one.file());
        Predicate<Counted> fitsVariantOf = owner -> prepared.question(
                        isolates, one.question(), new Variant(owner.answer().parameters()))
                .isAnsweredBy(isolates, text);
        try {
            return fitsVariantOf.test(other) && !fitsVariantOf.test(one);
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
        String source = StringUtils.abbreviate(texts.apply(counted.file()), "…", LONGEST_LISTING);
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
