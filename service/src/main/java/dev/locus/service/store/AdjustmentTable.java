package dev.locus.service.store;

import dev.locus.service.grading.model.Adjustment;
import java.util.Map;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** The staff's own scores and comments. */
public final class AdjustmentTable {
    private final Handle handle;

    AdjustmentTable(Handle handle) {
        this.handle = handle;
    }

    /** One with neither a score nor a comment removes what is there. */
    public void set(String assignment, String student, String question, Adjustment adjustment) {
        String comment = adjustment.comment();
        handle.execute(
                "DELETE FROM adjustment WHERE assignment = ? AND student = ? AND question = ?",
                assignment,
                student,
                question);
        if (adjustment.score() != null || comment != null) {
            // PostgreSQL's text cannot hold the character 0.
            handle.createUpdate("INSERT INTO adjustment VALUES (?, ?, ?, ?, ?)")
                    .bind(0, assignment)
                    .bind(1, student)
                    .bind(2, question)
                    .bind(3, Decimals.text(adjustment.score()))
                    .bind(4, comment == null ? null : comment.replace('\0', ' '))
                    .execute();
        }
    }

    /** By the question's name in lower case, which is empty for the total. */
    public Map<String, Adjustment> of(String assignment, String student) {
        return handle.select("SELECT * FROM adjustment WHERE assignment = ? AND student = ?", assignment, student)
                .map((row, context) -> Map.entry(
                        row.getString("question"),
                        new Adjustment(Decimals.of(row.getString("score")), row.getString("comment"))))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
