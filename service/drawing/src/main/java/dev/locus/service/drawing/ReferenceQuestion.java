package dev.locus.service.drawing;

import dev.locus.service.assignment.Answer;
import dev.locus.service.assignment.Assignment;
import dev.locus.service.assignment.PreparedQuestion;
import dev.locus.service.assignment.Variant;
import dev.locus.service.drawing.compare.Grader;
import dev.locus.service.drawing.marking.DrawingMarker;
import dev.locus.service.drawing.marking.Measurement;
import dev.locus.service.drawing.marking.Rubric;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Verdict;
import dev.locus.service.options.Options;
import dev.locus.service.runs.Isolates;
import dev.locus.source.Limits;
import java.math.BigDecimal;
import java.util.List;

/** A bare reference: one program or picture that is the same for everybody, with no tests. */
public final class ReferenceQuestion implements FmlQuestion {
    private final byte[] reference;
    private final Rubric rubric;

    private ReferenceQuestion(byte[] reference, Rubric rubric) {
        this.reference = reference;
        this.rubric = rubric;
    }

    public static Assignment assignment(byte[] reference, Rubric rubric) {
        return Assignment.of(rubric.maxScore(), new ReferenceQuestion(reference, rubric));
    }

    @Override
    public PreparedQuestion prepare(Isolates isolates, Variant variant, Options options, Limits limits) {
        return new Prepared(
                isolates.run(interpreter -> Grader.prepare(interpreter, reference, rubric, options, limits)));
    }

    @Override
    public Grade unanswered(BigDecimal points) {
        return new DrawingMarker(rubric)
                .mark(Measurement.failure(Verdict.EMPTY_DRAWING, "summary.nothing"))
                .build();
    }

    private record Prepared(Grader grader) implements PreparedQuestion {
        @Override
        public Grade grade(Isolates isolates, Answer answer) {
            byte[] work = answer.bytes();
            return isolates.run(interpreter -> grader.gradeForMarks(interpreter, work));
        }

        @Override
        public Grade practise(Isolates isolates, Answer answer) {
            byte[] work = answer.bytes();
            return isolates.run(interpreter -> grader.grade(interpreter, work));
        }

        @Override
        public List<Grade.Warning> warnings() {
            return grader.warnings();
        }
    }
}
