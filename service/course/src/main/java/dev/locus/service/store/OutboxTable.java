package dev.locus.service.store;

import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jspecify.annotations.Nullable;

/** The cells of platforms' gradebooks, and which are out of date. A row holds no score: the sender reads the newest one. With one
 * sender at a time for each cell, and rising timestamps, an older score can never overwrite a newer one. */
public final class OutboxTable {
    private final Handle handle;

    OutboxTable(Handle handle) {
        this.handle = handle;
    }

    private static final String KEY = " WHERE assignment = ? AND student = ? AND line_item = ?";

    /**
     * One student's cell in one column of a gradebook.
     *
     * @param wanted counts the changes to the student's work
     * @param sentScore what the platform was last told, or an empty text
     * @param stamp the timestamp of the last try
     */
    public record Cell(
            String assignment,
            String student,
            String lineItem,
            String platform,
            String platformUser,
            long wanted,
            String sentScore,
            long stamp,
            Instant sendAfter,
            int failures,
            @Nullable String error) {}

    public void add(String assignment, String student, String lineItem, String platform, String platformUser) {
        handle.execute("""
INSERT INTO outbox (assignment, student, line_item, platform, platform_user) VALUES (?, ?, ?, ?, ?)
ON CONFLICT (assignment, student, line_item) DO UPDATE SET wanted = outbox.wanted + 1""", assignment, student, lineItem, platform, platformUser);
    }

    /** Call it in the transaction that may change the student's score. */
    public void touch(String assignment, String student) {
        handle.execute(
                "UPDATE outbox SET wanted = wanted + 1 WHERE assignment = ? AND student = ?", assignment, student);
    }

    public void touchAll(String assignment, Instant notBefore) {
        long time = notBefore.toEpochMilli();
        handle.execute(
                "UPDATE outbox SET wanted = wanted + 1, send_after = CASE WHEN send_after > ? THEN send_after ELSE ? END WHERE assignment = ?",
                time,
                time,
                assignment);
    }

    public List<Cell> due(Instant now, int limit) {
        return select("wanted > sent AND send_after <= ? ORDER BY send_after LIMIT ?", now.toEpochMilli(), limit);
    }

    public List<Cell> failing(String assignment, int limit) {
        return select(
                "wanted > sent AND assignment = ? AND failures > 0 ORDER BY failures DESC LIMIT ?", assignment, limit);
    }

    public long pending(String assignment) {
        return handle.select("SELECT COUNT(*) FROM outbox WHERE wanted > sent AND assignment = ?", assignment)
                .mapTo(Long.class)
                .one();
    }

    /** Makes the caller the cell's only sender for a while. Returns false if another was first. */
    public boolean claim(Cell cell, long stamp, Instant until) {
        return handle.execute(
                        "UPDATE outbox SET stamp = ?, send_after = ?" + KEY + " AND stamp = ? AND send_after = ?",
                        stamp,
                        until.toEpochMilli(),
                        cell.assignment(),
                        cell.student(),
                        cell.lineItem(),
                        cell.stamp(),
                        cell.sendAfter().toEpochMilli())
                > 0;
    }

    public void sent(Cell cell, long stamp, String score, Instant next) {
        handle.execute(
                "UPDATE outbox SET sent = ?, sent_score = ?, send_after = ?, failures = 0, error = NULL" + KEY
                        + " AND stamp = ?",
                cell.wanted(),
                score,
                next.toEpochMilli(),
                cell.assignment(),
                cell.student(),
                cell.lineItem(),
                stamp);
    }

    /** The platform may have taken the score all the same, so what it holds is no longer known. */
    public void failed(Cell cell, long stamp, String error, Instant next) {
        handle.execute(
                "UPDATE outbox SET sent_score = 'unknown', send_after = ?, failures = failures + 1, error = ?" + KEY
                        + " AND stamp = ?",
                next.toEpochMilli(),
                error,
                cell.assignment(),
                cell.student(),
                cell.lineItem(),
                stamp);
    }

    /** Ends the wait of the cells that have failed. */
    public void retry(String assignment) {
        handle.execute("UPDATE outbox SET send_after = 0 WHERE assignment = ? AND failures > 0", assignment);
    }

    private List<Cell> select(String condition, Object... values) {
        return handle.select("SELECT * FROM outbox WHERE " + condition, values)
                .map(ConstructorMapper.of(Cell.class))
                .list();
    }
}
