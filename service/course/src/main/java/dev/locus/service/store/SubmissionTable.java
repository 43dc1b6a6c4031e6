package dev.locus.service.store;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** Every submission, with its source and its grade. */
public final class SubmissionTable {
    private final Handle handle;

    SubmissionTable(Handle handle) {
        this.handle = handle;
    }

    /** {@code changed} is when the last of them was graded. */
    public record Counts(long submissions, long waiting, long changed) {}

    public void add(Submission submission, String idempotencyKey, byte[] source, Instant gradeAfter) {
        handle.execute(
                "INSERT INTO submission (id, assignment, student, question, attempt, arrived, idempotency_key, version, grade_after) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                submission.id(),
                submission.assignment(),
                submission.student(),
                submission.question(),
                submission.attempt(),
                submission.arrived().toEpochMilli(),
                idempotencyKey,
                submission.version(),
                gradeAfter.toEpochMilli());
        handle.execute("INSERT INTO submission_content (id, source) VALUES (?, ?)", submission.id(), source);
    }

    public Optional<Submission> withKey(String assignment, String student, String idempotencyKey) {
        return select(
                        "WHERE student = ? AND assignment = ? AND idempotency_key = ?",
                        student,
                        assignment,
                        idempotencyKey)
                .stream()
                .findFirst();
    }

    public int attempts(String assignment, String student, String question) {
        return handle.select(
                        "SELECT COUNT(*) FROM submission WHERE student = ? AND assignment = ? AND question = ?",
                        student,
                        assignment,
                        question)
                .mapTo(Integer.class)
                .one();
    }

    /** The oldest first. */
    public List<Submission> of(String assignment, String student) {
        // They are sorted here, because with ORDER BY SQLite would walk the index of the whole class.
        return select("WHERE student = ? AND assignment = ?", student, assignment).stream()
                .sorted(Comparator.comparing(Submission::arrived).thenComparingInt(Submission::attempt))
                .toList();
    }

    /** Of the whole class, the oldest first. An empty question stands for all. */
    public List<Submission> page(String assignment, String question, long offset, int limit) {
        return select(
                "WHERE assignment = ? AND ? IN ('', question) ORDER BY arrived, id LIMIT ? OFFSET ?",
                assignment,
                question,
                limit,
                offset);
    }

    public Counts counts(String assignment) {
        return handle.select(
                        "SELECT COUNT(*), COUNT(grade_after), MAX(graded) FROM submission WHERE assignment = ?",
                        assignment)
                .map((row, context) -> new Counts(row.getLong(1), row.getLong(2), row.getLong(3)))
                .one();
    }

    /** Empty if the student has been deleted meanwhile. */
    public Optional<byte[]> source(String id) {
        return content("source", id);
    }

    public Optional<StoredGrade> grade(String id) {
        return content("grade", id).map(StoredGrade::read);
    }

    public void setGrade(String id, Submission.Mark mark, byte[] grade) {
        handle.createUpdate(
                        "UPDATE submission SET grade_after = NULL, graded = ?, graded_version = ?, score = ?, max_score = ? WHERE id = ?")
                .bind(0, System.currentTimeMillis())
                .bind(1, mark.version())
                .bind(2, Decimals.text(mark.score()))
                .bind(3, Decimals.text(mark.maxScore()))
                .bind(4, id)
                .execute();
        handle.execute("UPDATE submission_content SET grade = ? WHERE id = ?", grade, id);
    }

    /** Those that any replica may grade now. The ones that have no grade at all come first. */
    public List<Submission> waiting(Instant now, int limit) {
        return select(
                "WHERE grade_after <= ? ORDER BY graded IS NOT NULL, grade_after LIMIT ?", now.toEpochMilli(), limit);
    }

    /** Keeps other replicas from grading it for a while. Returns false if one of them was first. */
    public boolean claim(String id, Instant now, Instant until) {
        return handle.execute(
                        "UPDATE submission SET grade_after = ? WHERE id = ? AND grade_after <= ?",
                        until.toEpochMilli(),
                        id,
                        now.toEpochMilli())
                > 0;
    }

    /** Each keeps its grade until it has a new one. Returns how many there are. */
    public int regrade(String assignment, String question, Instant after) {
        return handle.execute(
                "UPDATE submission SET grade_after = ? WHERE assignment = ? AND question = ?",
                after.toEpochMilli(),
                assignment,
                question);
    }

    private Optional<byte[]> content(String column, String id) {
        return handle.select("SELECT " + column + " FROM submission_content WHERE id = ?", id)
                .map((row, context) -> row.getBytes(1))
                .findOne();
    }

    private List<Submission> select(String condition, Object... values) {
        return handle.select("SELECT * FROM submission " + condition, values)
                .map((row, context) -> {
                    BigDecimal maxScore = Decimals.of(row.getString("max_score"));
                    return new Submission(
                            row.getString("id"),
                            row.getString("assignment"),
                            row.getString("student"),
                            row.getString("question"),
                            row.getInt("attempt"),
                            Instant.ofEpochMilli(row.getLong("arrived")),
                            row.getString("version"),
                            maxScore == null
                                    ? null
                                    : new Submission.Mark(
                                            Decimals.of(row.getString("score")),
                                            maxScore,
                                            row.getString("graded_version")),
                            row.getObject("grade_after") != null);
                })
                .list();
    }
}
