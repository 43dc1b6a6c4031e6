package dev.locus.service.store;

import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The last sound version of each assignment, which is served while its folder is broken, also after a restart. */
public final class AssignmentTable {
    private final Handle handle;

    AssignmentTable(Handle handle) {
        this.handle = handle;
    }

    /** Returns whether this version is new to the table. */
    public boolean keep(String name, String version, byte[] files) {
        return handle.execute("""
INSERT INTO assignment VALUES (?, ?, ?)
ON CONFLICT (name) DO UPDATE SET version = excluded.version, files = excluded.files WHERE assignment.version <> excluded.version""", name, version, files) > 0;
    }

    public Optional<byte[]> files(String name) {
        return handle.select("SELECT files FROM assignment WHERE name = ?", name)
                .map((row, context) -> row.getBytes(1))
                .findOne();
    }
}
