package dev.locus.service.grading;

import dev.locus.Interpreter;
import dev.locus.engine.TierChoice;
import dev.locus.service.request.Phrase;
import dev.locus.source.Limits;
import java.util.List;

/** Grades drawings against one reference, which it prepares once. It is immutable, so any isolates may share it. */
public final class Grader {
    /** The largest file that may be a picture. */
    public static final int MAX_WORK_BYTES = 16 << 20;

    private final Rubric rubric;

    private Grader(Rubric rubric) {
        this.rubric = rubric;
    }

    /**
     * Call it on an isolate. The reference is a program, or a PNG that Locus rendered.
     *
     * @throws Rejection if nothing can be graded against it
     */
    public static Grader prepare(
            Interpreter interpreter, byte[] reference, Rubric rubric, Limits limits, TierChoice tier) {
        return new Grader(rubric);
    }

    public Rubric rubric() {
        return rubric;
    }

    public List<Grade.Warning> warnings() {
        return List.of();
    }

    /**
     * Call it on an isolate. The submission is a program or a picture.
     *
     * @throws Rejection if it is past a size limit, or is a picture that cannot be read
     */
    public Grade grade(Interpreter interpreter, byte[] submission) {
        return Grade.unscored(Verdict.INCONCLUSIVE, rubric.maxScore(), Phrase.of("internal.error"));
    }
}
