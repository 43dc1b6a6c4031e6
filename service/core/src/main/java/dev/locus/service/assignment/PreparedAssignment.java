package dev.locus.service.assignment;

import com.github.benmanes.caffeine.cache.Caffeine;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grade.Grade;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.runs.Isolates;
import dev.locus.source.Limits;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.stream.IntStream;

/** An assignment that is ready to grade with. It prepares each variant when it is first needed, and keeps the commonest. */
public final class PreparedAssignment {
    /** Grading is limited by steps, so that a busy machine gives the same grade. This time limit is only a last resort. */
    public static final long BACKSTOP_MS = 60_000;

    private static final int MOST_WEIGHT_KEPT = 128;
    private static final int MOST_VALUES_TRIED = 100;
    private static final int MOST_FAULTS_KEPT = 5;

    private record Choice(String question, Variant variant) {}

    private final Assignment assignment;
    private final Options options;
    private final Limits limits;
    private final Map<Choice, PreparedQuestion> prepared;
    private final Set<Grade.Warning> faults = new CopyOnWriteArraySet<>();

    /** Throws a {@link Rejection} if the first variant of any question cannot be graded against. */
    public PreparedAssignment(Isolates isolates, Assignment assignment, Options options, Limits limits) {
        this.assignment = assignment;
        this.options = options;
        this.limits = limits;
        // One question has only one variant, and loading the cache's classes would slow a short command.
        prepared = assignment.isOneQuestion()
                ? new ConcurrentHashMap<>()
                : Caffeine.newBuilder()
                        .maximumWeight(MOST_WEIGHT_KEPT)
                        .<Choice, PreparedQuestion>weigher((choice, question) -> question.weight())
                        .executor(Runnable::run)
                        .build()
                        .asMap();
        if (assignment.isOneQuestion()) {
            refuseOptionsOfQuestions(options);
        }
        options.get(Option.QUESTION).ifPresent(assignment::question);
        assignment.questions().forEach(question -> prepare(isolates, question, withValue(0, question)));
    }

    /** Throws a {@link Rejection} for an option that an assignment of one question would silently ignore. */
    public static void refuseOptionsOfQuestions(Options options) {
        for (Option<?> option : Option.OF_ASSIGNMENT) {
            if (options.get(option).isPresent()) {
                throw new Rejection(Problem.INVALID_OPTION, "assignment.needed", option.name());
            }
        }
    }

    public Assignment assignment() {
        return assignment;
    }

    /** Throws a {@link Rejection} if this variant cannot be graded against. */
    public PreparedQuestion question(Isolates isolates, Question question, Variant variant) {
        try {
            return prepare(isolates, question, variant);
        } catch (Rejection refusal) {
            Grade.Warning fault =
                    Grade.Warning.of("VARIANT_BROKEN", "validate.in.variant", refusal.detail(), variant.toString());
            if (refusal.is(Problem.INVALID_REFERENCE) && faults.size() < MOST_FAULTS_KEPT) {
                faults.add(fault);
            }
            throw refusal;
        }
    }

    public boolean canGrade(Isolates isolates, Question question, Variant variant) {
        try {
            prepare(isolates, question, variant);
            return true;
        } catch (Rejection refusal) {
            if (refusal.status() >= Problem.INTERNAL_ERROR.status()) {
                throw refusal;
            }
            return false;
        }
    }

    /** Of an assignment that {@link Assignment#isOneQuestion}. */
    public PreparedQuestion onlyQuestion(Isolates isolates) {
        return question(isolates, assignment.questions().get(0), Variant.NONE);
    }

    /** The first few variants that could not be graded against. Their students are not told why, so staff must be. */
    public List<Grade.Warning> faults() {
        return List.copyOf(faults);
    }

    /** Tries each parameter's values in turn, and throws a {@link Rejection} if one cannot be graded against. */
    public PreparedAssignment triedWithEachValue(Isolates isolates) {
        for (Question question : assignment.questions()) {
            int longest = question.parameters().stream()
                    .mapToInt(parameter -> parameter.values().size())
                    .max()
                    .orElse(0);
            IntStream.range(0, Math.min(longest, MOST_VALUES_TRIED))
                    .forEach(i -> prepare(isolates, question, withValue(i, question)));
        }
        return this;
    }

    private static Variant withValue(int index, Question question) {
        return Variant.choosing(
                question,
                parameter -> parameter.values().get(index % parameter.values().size()));
    }

    // Two threads may both prepare it. One must never wait for another, whose isolate the pool may have paused.
    private PreparedQuestion prepare(Isolates isolates, Question question, Variant variant) {
        Choice choice = new Choice(question.name(), variant);
        PreparedQuestion ready = prepared.get(choice);
        if (ready == null) {
            ready = question.definition().prepare(isolates, variant, options, limits);
            prepared.put(choice, ready);
        }
        return ready;
    }
}
