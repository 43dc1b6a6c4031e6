package dev.locus.service.classroom;

import dev.locus.service.grading.Grade;
import java.util.function.Function;

public final class ClassGrading {
    /** Hears of each student who is done, one call at a time. */
    public interface Progress {
        void graded(int done, int students);
    }

    private ClassGrading() {}

    /** @param grader is called from {@code parallelism} threads of our own, so it must move to an isolate itself */
    public static ClassResults grade(
            Submissions submissions,
            double maxScore,
            Function<byte[], Grade> grader,
            int parallelism,
            Progress progress) {
        throw new UnsupportedOperationException();
    }
}
