package dev.locus.service.store;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.locus.service.grade.Adjustment;
import dev.locus.service.messages.Text;
import dev.locus.service.results.Decision;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Update;
import org.jspecify.annotations.Nullable;

/** What staff have decided. Nothing here is ever changed, so it is also the record of who did what. */
public final class DecisionTable {
    /** The assignment of a decision that is about the whole course. */
    public static final String COURSE = "";

    private static final String ADJUST = "ADJUST";
    private static final String EXTEND = "EXTEND";

    /** {@code student} is a code, or null for a decision about everybody. */
    public record Row(String assignment, @Nullable String student, Decision decision) {}

    private final Handle handle;

    DecisionTable(Handle handle) {
        this.handle = handle;
    }

    /** The decision must have a time. Hold the student's row, so that theirs are numbered in order. */
    public void add(String assignment, @Nullable String student, Decision decision) {
        Map<String, @Nullable String> text = new HashMap<>();
        Stream.of("score", "maxScore", "comment", "replaced", "covers", "until")
                .forEach(column -> text.put(column, null));
        if (decision instanceof Decision.Adjust adjust) {
            String comment = adjust.adjustment().comment();
            Decision.Replaced replaced = adjust.replaced();
            text.putAll(Map.of(
                    "kind",
                    ADJUST,
                    "subject",
                    Text.caseless(adjust.question()),
                    "maxScore",
                    adjust.outOf().toPlainString()));
            text.put("score", Decimals.text(adjust.adjustment().score()));
            text.put("covers", adjust.covers().isEmpty() ? null : String.join("\n", adjust.covers()));
            // PostgreSQL's text cannot hold the character 0.
            text.put("comment", comment == null ? null : comment.replace('\0', ' '));
            text.put("replaced", replaced == null ? null : requireNonNullElse(Decimals.text(replaced.score()), ""));
        } else if (decision instanceof Decision.Extend extension) {
            text.putAll(Map.of("kind", EXTEND, "subject", ""));
            text.put("until", Objects.toString(extension.until(), null));
        } else if (decision instanceof Decision.Action action) {
            text.putAll(Map.of("kind", action.kind().name(), "subject", action.subject()));
        }
        Update insert = handle.createUpdate("""
                INSERT INTO decision SELECT :assignment, COALESCE(MAX(number), 0) + 1, :student, :made, :author, :kind, :subject,
                :score, :maxScore, :comment, :replaced, :covers, :until FROM decision WHERE assignment = :assignment""");
        text.forEach(insert::bind);
        insert.bind("assignment", assignment)
                .bind("student", student)
                .bind("author", decision.origin().author())
                .bind("made", requireNonNull(decision.origin().time()).toEpochMilli())
                .execute();
    }

    /** Those that bear on an assignment, in order. */
    public List<Row> of(String assignment) {
        return select("assignment IN (?, '')", assignment);
    }

    /** The same for one student. */
    public List<Row> of(String assignment, String student) {
        return select("(student = ? OR student IS NULL) AND assignment IN (?, '')", student, assignment);
    }

    /** Of every assignment, in order. */
    public List<Row> extensions() {
        return select("kind = ?", EXTEND);
    }

    /** The stored names of the questions that have been adjusted. */
    public Set<String> adjustedQuestions(String assignment) {
        return subjects(assignment, ADJUST);
    }

    public Set<String> droppedQuestions(String assignment) {
        return subjects(assignment, Decision.Kind.DROP.name());
    }

    /** It grows with every decision that bears on the assignment. */
    public long count(String assignment) {
        return handle.select("SELECT COUNT(*) FROM decision WHERE assignment IN (?, '')", assignment)
                .mapTo(Long.class)
                .one();
    }

    /** Version 1 of the database did not record which questions a total was about. */
    public void fillInCovers(String assignment, List<String> questions) {
        handle.execute(
                "UPDATE decision SET covers = ? WHERE kind = ? AND assignment = ? AND subject = '' AND covers IS NULL",
                String.join("\n", questions),
                ADJUST,
                assignment);
    }

    public void move(Enrolment from, Enrolment to) {
        handle.execute("UPDATE decision SET student = ? WHERE student = ?", to.code(), from.code());
    }

    private Set<String> subjects(String assignment, String kind) {
        return handle.select(
                        "SELECT DISTINCT subject FROM decision WHERE kind = ? AND assignment = ? AND subject <> ''",
                        kind,
                        assignment)
                .mapTo(String.class)
                .set();
    }

    private List<Row> select(String condition, Object... values) {
        return handle.select("SELECT * FROM decision WHERE " + condition + " ORDER BY number, made", values)
                .map((row, context) -> new Row(row.getString("assignment"), row.getString("student"), decision(row)))
                .list();
    }

    private static Decision decision(ResultSet row) throws SQLException {
        Decision.Origin origin =
                new Decision.Origin(row.getString("author"), Instant.ofEpochMilli(row.getLong("made")));
        String replaced = row.getString("replaced");
        String until = row.getString("until_time");
        return switch (row.getString("kind")) {
            case ADJUST ->
                new Decision.Adjust(
                        origin,
                        row.getString("subject"),
                        new Adjustment(Decimals.of(row.getString("score")), row.getString("comment")),
                        new BigDecimal(row.getString("max_score")),
                        replaced == null
                                ? null
                                : new Decision.Replaced(replaced.isEmpty() ? null : new BigDecimal(replaced)),
                        requireNonNullElse(row.getString("covers"), "").lines().toList(),
                        false);
            case EXTEND -> new Decision.Extend(origin, until == null ? null : OffsetDateTime.parse(until));
            default ->
                new Decision.Action(origin, Decision.Kind.valueOf(row.getString("kind")), row.getString("subject"));
        };
    }
}
