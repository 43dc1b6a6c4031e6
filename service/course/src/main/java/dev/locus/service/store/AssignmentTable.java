package dev.locus.service.store;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.locus.service.copies.SimilarFiles;
import dev.locus.service.messages.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jdbi.v3.core.Handle;

/** The course's assignments, each with its last sound version, which is served while its folder is broken or away. */
public final class AssignmentTable {
    private static final ObjectMapper JSON = new ObjectMapper();

    /**
     * An assignment as the store knows it.
     *
     * @param key under which its work is stored. It is its first folder's name, unless an earlier assignment had that
     * @param edits how many versions it has had after the first
     */
    public record Row(
            String key,
            String folder,
            String version,
            boolean isPublished,
            boolean isReleased,
            boolean isDropped,
            int edits) {}

    /** What staff can say of an assignment, once and for all or, for a dropped one, until its folder comes back. */
    public enum Flag {
        PUBLISHED,
        RELEASED,
        DROPPED
    }

    private final Handle handle;

    AssignmentTable(Handle handle) {
        this.handle = handle;
    }

    public List<Row> all() {
        return handle.select("SELECT name, folder, version, published, released, dropped, edits FROM assignment")
                .map((row, context) -> new Row(
                        row.getString("name"),
                        row.getString("folder"),
                        row.getString("version"),
                        row.getInt("published") > 0,
                        row.getInt("released") > 0,
                        row.getInt("dropped") > 0,
                        row.getInt("edits")))
                .list();
    }

    /** Does nothing if another replica has added it. */
    public void add(String key, String folder, String version, byte[] files, boolean isPublished) {
        handle.execute(
                "INSERT INTO assignment (name, folder, version, files, published) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                key,
                folder,
                version,
                files,
                isPublished ? 1 : 0);
    }

    /** Returns whether this version is new to the table. */
    public boolean keep(String key, String folder, String version, byte[] files) {
        handle.execute("UPDATE assignment SET folder = ?, dropped = 0 WHERE name = ?", folder, key);
        return handle.execute(
                        "UPDATE assignment SET version = ?, files = ?, edits = edits + 1 WHERE name = ? AND version <> ?",
                        version,
                        files,
                        key,
                        version)
                > 0;
    }

    public void set(String key, Flag flag) {
        handle.execute("UPDATE assignment SET " + Text.camelCase(flag) + " = 1 WHERE name = ?", key);
    }

    /** A folder that later takes the name of an assignment without work is a new one, which staff have not published or released. */
    public void forgetIfUnused(String key) {
        if (!hasWork(key)) {
            handle.execute("UPDATE assignment SET published = 0, released = 0 WHERE name = ?", key);
        }
    }

    public void undrop(String key) {
        handle.execute("UPDATE assignment SET dropped = 0 WHERE name = ?", key);
    }

    /** For one that has no work, and turns out to be another under a new name. The platforms' links to it go to that one. */
    public void mergeInto(String key, String other) {
        handle.execute(
                "UPDATE outbox SET assignment = ? WHERE assignment = ? AND NOT EXISTS (SELECT 1 FROM outbox AS kept WHERE kept.assignment = ? AND kept.student = outbox.student AND kept.line_item = outbox.line_item)",
                other,
                key,
                other);
        Stream.of("outbox", "variant", "decision")
                .forEach(table -> handle.execute("DELETE FROM " + table + " WHERE assignment = ?", key));
        handle.execute("DELETE FROM assignment WHERE name = ?", key);
    }

    /** Whether it has a submission, or a decision about a student. */
    public boolean hasWork(String key) {
        return Stream.of("submission", "decision")
                .anyMatch(table -> handle.select(
                                "SELECT 1 FROM " + table + " WHERE assignment = ? AND student IS NOT NULL LIMIT 1", key)
                        .mapTo(Integer.class)
                        .findOne()
                        .isPresent());
    }

    public Optional<byte[]> files(String key) {
        return bytes("files", key);
    }

    /** What the last search for copies found. */
    public List<SimilarFiles> copies(String key) {
        return bytes("copies", key)
                .map(json -> List.of(Uncheck.get(() -> JSON.readValue(json, SimilarFiles[].class))))
                .orElse(List.of());
    }

    public String copiesStamp(String key) {
        return handle.select("SELECT copies_stamp FROM assignment WHERE name = ?", key)
                .mapTo(String.class)
                .findOne()
                .orElse("");
    }

    public void setCopies(String key, String stamp, List<SimilarFiles> copies) {
        handle.execute(
                "UPDATE assignment SET copies = ?, copies_stamp = ? WHERE name = ?",
                Uncheck.get(() -> JSON.writeValueAsBytes(copies)),
                stamp,
                key);
    }

    private Optional<byte[]> bytes(String column, String key) {
        return handle.select("SELECT " + column + " FROM assignment WHERE name = ?", key)
                .map((row, context) -> row.getBytes(1))
                .findOne();
    }
}
