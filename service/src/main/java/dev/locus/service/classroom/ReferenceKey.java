package dev.locus.service.classroom;

import dev.locus.service.grading.drawing.Grader;
import dev.locus.service.grading.model.ClassResults;
import dev.locus.service.grading.model.DrawingMarker;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.model.Measurement;
import dev.locus.service.grading.model.Verdict;
import dev.locus.service.sheet.Sheet;
import java.math.BigDecimal;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Grades against one reference. */
record ReferenceKey(Isolates isolates, Grader grader) implements AnswerKey {
    @Override
    public BigDecimal maxScore() {
        return grader.rubric().maxScore();
    }

    @Override
    public Map<String, BigDecimal> questions() {
        return Map.of();
    }

    @Override
    public Grade grade(String name, byte[] work) {
        return isolates.run(interpreter -> grader.grade(interpreter, work));
    }

    @Override
    public Grade nothingHandedIn() {
        return new DrawingMarker(grader.rubric())
                .mark(new Measurement(Measurement.Failure.of(Verdict.EMPTY_DRAWING, "summary.nothing"), null))
                .build();
    }

    @Override
    public ClassResults grade(Submissions submissions, @Nullable Sheet sheet, ClassGrading.Progress progress) {
        ResultShare share = new ResultShare(submissions.students().size());
        ClassResults graded = ClassGrading.grade(
                submissions,
                maxScore(),
                work -> share.fit(isolates.run(interpreter -> grader.gradeForMarks(interpreter, work))),
                isolates.pool().backgroundIsolates(),
                progress);
        return graded.with(
                graded.results(),
                Stream.concat(grader.warnings().stream(), graded.warnings().stream())
                        .toList());
    }

    @Override
    public boolean draws(String program, String question, Map<String, String> parameters) {
        return false;
    }

    @Override
    public boolean hasVariants() {
        return false;
    }
}
