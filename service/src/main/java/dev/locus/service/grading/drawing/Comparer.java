package dev.locus.service.grading.drawing;

import dev.locus.Analysis;
import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.actuator.Box;
import dev.locus.mistake.Mistake;
import dev.locus.service.grading.figure.Placement;
import dev.locus.service.grading.ink.Mask;
import dev.locus.service.grading.model.Measurement;
import dev.locus.service.grading.model.Rubric;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compares a drawing with the reference, and looks for the mistakes that explain the difference. */
record Comparer(Interpreter interpreter, Reference reference, Rubric rubric) {
    private static final double LEAST_IN_PLACE = 0.2;

    /**
     * @param shown the match that the overlay shows
     * @param shape how well the ink matches, from 0 to 1, once the mistakes are allowed for
     */
    record Comparison(
            Measurement.Drawing drawing, Match shown, double shape, Set<Mistake> mistakes, boolean accepted) {}

    /** A submitted program, which has run to its end. */
    record Program(Job job, Analysis analysis) {}

    /** {@code program} is null for a picture. */
    Comparison compare(Attempt attempt, @Nullable Program program) {
        Match plain = attempt.against(reference.plain);
        Account account = rubric.measuring().byParts() && reference.isProgram()
                ? byParts(attempt, plain, program)
                : asOne(attempt, plain);
        Scored scored = account.scored();
        boolean accepted = account.credit(rubric) >= rubric.acceptAt();
        // If the mistakes are the whole story and change only some of the ink, the student is told which. Otherwise,
        // what
        // else is wrong.
        boolean local = scored.reading().shape() == 1
                && account.shown().match().likeness().shape() >= LEAST_IN_PLACE
                && !account.mistakes().isEmpty();
        Scored told = local || scored.reading().parts().isEmpty() ? account.shown() : scored;
        Measurement.Differences differences = accepted
                ? Measurement.Differences.NONE
                : Feedback.of(
                        told, stray -> program == null ? List.of() : strayLines(program.job(), attempt, told, stray));
        return new Comparison(
                new Measurement.Drawing(plain.likeness(), account.mistakes(), scored.reading(), differences),
                account.shown().match(),
                scored.match().likeness().shape(),
                account.mistakes().stream().map(found -> found.mistake().code()).collect(Collectors.toSet()),
                accepted);
    }

    private Account byParts(Attempt attempt, Match plain, @Nullable Program program) {
        return PartReader.ifRight(reference.parts, plain, rubric.acceptAt())
                .map(Account::withoutMistakes)
                .orElseGet(() -> {
                    Workings workings = program == null
                            ? Workings.ofPicture(attempt.ink())
                            : Workings.of(interpreter, program.job(), program.analysis(), attempt.context());
                    return new PartComparer(interpreter, reference, attempt, plain, workings).compare();
                });
    }

    private Account asOne(Attempt attempt, Match plain) {
        Optional<MistakeSearch.Found> found = plain.score() < rubric.acceptAt()
                ? new MistakeSearch(interpreter, reference, attempt, plain).find()
                : Optional.empty();
        return found.map(it -> {
                    Scored scored = Scored.asOne(it.match());
                    return new Account(
                            List.of(it.explanation(plain)),
                            scored,
                            rubric.allow().contains(it.code()) ? scored : Scored.asOne(plain));
                })
                .orElseGet(() -> Account.withoutMistakes(Scored.asOne(plain)));
    }

    // Against a picture that is not placed, the drawing was moved to fit it.
    private List<Integer> strayLines(Job job, Attempt attempt, Scored told, Mask stray) {
        Box from = attempt.ink().bounds();
        Box to = told.match().drawing().bounds();
        return StrayLines.of(
                interpreter,
                job,
                stray,
                Placement.shift(to.left() - from.left(), to.top() - from.top()),
                Feedback.MOST_LINES);
    }
}
