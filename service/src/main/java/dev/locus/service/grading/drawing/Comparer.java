package dev.locus.service.grading.drawing;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.actuator.Box;
import dev.locus.mistake.Mistake;
import dev.locus.service.grading.model.Measurement;
import dev.locus.service.grading.model.Rubric;
import dev.locus.service.messages.Message;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compares a drawing with the reference, and looks for the mistakes that explain the difference. */
record Comparer(Interpreter interpreter, Reference reference, Rubric rubric) {
    /**
     * @param shown the match that the overlay shows
     * @param shape how well the ink matches, from 0 to 1, once the mistakes are allowed for
     */
    record Comparison(
            Measurement.Drawing drawing, Match shown, double shape, Set<Mistake> mistakes, boolean accepted) {}

    /** {@code job} is null for a picture. */
    Comparison compare(Attempt attempt, @Nullable Job job) {
        Match plain = attempt.against(reference.plain);
        Optional<MistakeSearch.Explanation> found = plain.score() < rubric.acceptAt()
                ? new MistakeSearch(interpreter, reference, attempt, plain).find()
                : Optional.empty();
        Optional<Mistake> code = found.map(it -> it.mistake().code());
        Match explained = found.map(MistakeSearch.Explanation::match).orElse(plain);
        // The overlay shows what cost marks, so it leaves out a mistake that is allowed.
        Match shown = code.filter(rubric.allow()::contains).isPresent() ? explained : plain;
        Box from = attempt.ink().bounds();
        Box to = shown.drawing().bounds();
        Placement moved = new Placement(1, 1, 1, to.left() - from.left(), to.top() - from.top());
        boolean accepted = shown.score() >= rubric.acceptAt();
        List<Message> differences = accepted
                ? List.of()
                : Feedback.of(
                        shown,
                        stray -> job == null
                                ? List.of()
                                : StrayLines.of(interpreter, job, stray, moved, Feedback.MOST_LINES));
        return new Comparison(
                new Measurement.Drawing(
                        plain.likeness(),
                        found.map(MistakeSearch.Explanation::measured).orElse(null),
                        differences),
                shown,
                explained.likeness().shape(),
                code.stream().collect(Collectors.toSet()),
                accepted);
    }
}
