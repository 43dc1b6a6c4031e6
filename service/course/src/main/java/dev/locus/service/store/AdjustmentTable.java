package dev.locus.service.store;

import dev.locus.service.grade.Adjustment;
import dev.locus.service.grade.Points;
import java.math.BigDecimal;
import java.util.Map;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The staff's own scores and comments. */
public final class AdjustmentTable {
    private final Handle handle;

    AdjustmentTable(Handle handle) {
        this.handle = handle;
    }

    /** An adjustment, and what its score was out of then. */
    public record Given(
            @Nullable BigDecimal score,
            BigDecimal maxScore,
            @Nullable String comment) {
        /** The same share of the points that the question has now. */
        public Adjustment outOf(BigDecimal points) {
            return new Adjustment(
                    score == null || points.compareTo(maxScore) == 0
                            ? score
                            : Points.divide(score.multiply(points), maxScore).min(points),
                    comment);
        }
    }

    /** One with neither a score nor a comment removes what is there. */
    public void set(String assignment, String student, String question, Adjustment adjustment, BigDecimal maxScore) {
        String comment = adjustment.comment();
        handle.execute(
                "DELETE FROM adjustment WHERE assignment = ? AND student = ? AND question = ?",
                assignment,
                student,
                question);
        if (adjustment.score() != null || comment != null) {
            // PostgreSQL's text cannot hold the character 0.
            handle.createUpdate("INSERT INTO adjustment VALUES (?, ?, ?, ?, ?, ?)")
                    .bind(0, assignment)
                    .bind(1, student)
                    .bind(2, question)
                    .bind(3, Decimals.text(adjustment.score()))
                    .bind(4, Decimals.text(maxScore))
                    .bind(5, comment == null ? null : comment.replace('\0', ' '))
                    .execute();
        }
    }

    /** By the question's name in lower case, which is empty for the total. */
    public Map<String, Given> of(String assignment, String student) {
        return handle.select("SELECT * FROM adjustment WHERE assignment = ? AND student = ?", assignment, student)
                .map((row, context) -> Map.entry(
                        row.getString("question"),
                        new Given(
                                Decimals.of(row.getString("score")),
                                new BigDecimal(row.getString("max_score")),
                                row.getString("comment"))))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** A number that changes when any of the assignment's adjustments does. */
    public int fingerprint(String assignment) {
        return handle.select("SELECT * FROM adjustment WHERE assignment = ?", assignment)
                .mapToMap()
                .set()
                .hashCode();
    }
}
