package dev.locus.service.assignment;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.locus.Interpreter;
import dev.locus.service.options.Options;
import dev.locus.source.Limits;
import java.util.Map;
import java.util.stream.IntStream;

/** An assignment that is ready to grade with. It prepares each variant when it is first needed, and keeps the commonest. */
public final class AssignmentKey {
    // A prepared variant holds the ink of its drawing and of each test, which is a few MiB for a large and dense one.
    private static final int MOST_DRAWINGS_KEPT = 128;

    private static final int MOST_VALUES_TRIED = 100;

    private record Choice(String question, Variant variant) {}

    private final Assignment assignment;
    private final Options options;
    private final Limits limits;
    private final Cache<Choice, QuestionKey> prepared = Caffeine.newBuilder()
            .maximumWeight(MOST_DRAWINGS_KEPT)
            .<Choice, QuestionKey>weigher((choice, key) -> 1 + key.tests.size() / 4)
            .executor(Runnable::run)
            .build();

    private AssignmentKey(Assignment assignment, Options options, Limits limits) {
        this.assignment = assignment;
        this.options = options;
        this.limits = limits;
    }

    /** Call it on an isolate. It throws a {@link Rejection} if the first variant of any question cannot be graded against. */
    public static AssignmentKey prepare(
            Interpreter interpreter, Assignment assignment, Options options, Limits limits) {
        AssignmentKey key = new AssignmentKey(assignment, options, limits);
        assignment
                .questions()
                .forEach(question -> key.of(
                        interpreter,
                        question,
                        Variant.choosing(
                                question, parameter -> parameter.values().get(0))));
        return key;
    }

    public Assignment assignment() {
        return assignment;
    }

    /** Call it on an isolate. It throws a {@link Rejection} if this variant cannot be graded against. */
    public QuestionKey of(Interpreter interpreter, Question question, Variant variant) {
        // Two isolates may both prepare it. One must never wait for another, which the pool may have paused.
        Choice choice = new Choice(question.name(), variant);
        QuestionKey key = prepared.getIfPresent(choice);
        if (key == null) {
            key = new QuestionKey(interpreter, question, variant, options, limits);
            prepared.put(choice, key);
        }
        return key;
    }

    /** Call it on an isolate. It tries each parameter's values in turn, and throws a {@link Rejection} if one cannot be graded against. */
    public AssignmentKey triedWithEachValue(Interpreter interpreter) {
        for (Question question : assignment.questions()) {
            int longest = question.parameters().stream()
                    .mapToInt(parameter -> parameter.values().size())
                    .max()
                    .orElse(0);
            IntStream.range(0, Math.min(longest, MOST_VALUES_TRIED))
                    .forEach(i -> of(
                            interpreter,
                            question,
                            Variant.choosing(
                                    question,
                                    parameter -> parameter
                                            .values()
                                            .get(i % parameter.values().size()))));
        }
        return this;
    }

    /** Call it on an isolate. Whether a program draws the variant of a question that has these values. */
    public boolean acceptsDrawing(
            Interpreter interpreter, String program, String question, Map<String, String> values) {
        return of(interpreter, assignment.question(question), new Variant(values))
                .acceptsDrawing(interpreter, program);
    }
}
