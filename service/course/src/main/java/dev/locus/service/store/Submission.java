package dev.locus.service.store;

import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One attempt at one question, without its source and its full grade.
 *
 * @param student the student's {@link Enrolment#code}
 * @param question its name in lower case
 * @param version of the assignment, when it arrived
 * @param mark null until it has been graded
 * @param isWaiting whether it is still to be graded, or graded again
 */
public record Submission(
        String id,
        String assignment,
        String student,
        String question,
        int attempt,
        Instant arrived,
        String version,
        @Nullable Mark mark,
        boolean isWaiting) {
    /** {@code score} is before lateness, and is null if a person must decide. {@code version} is the assignment's that gave it. */
    public record Mark(@Nullable BigDecimal score, BigDecimal maxScore, String version) {}
}
