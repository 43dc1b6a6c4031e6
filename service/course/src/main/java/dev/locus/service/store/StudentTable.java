package dev.locus.service.store;

import dev.locus.service.assignment.Variant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.RowMapper;

/** The course's students. */
public final class StudentTable {
    private final Handle handle;

    StudentTable(Handle handle) {
        this.handle = handle;
    }

    private static final RowMapper<Enrolment> MEMBER = (row, context) ->
            new Enrolment(row.getString("code"), row.getString("id"), row.getString("name"), row.getString("link"));

    /** Adds a student who is new, and takes any name that is not empty. Until the transaction ends, it holds the student's row. */
    public Enrolment enrol(String id, String name) {
        handle.execute("""
INSERT INTO student (code, id, name, link) VALUES (?, ?, ?, ?)
ON CONFLICT (code) DO UPDATE SET name = CASE WHEN excluded.name = '' THEN student.name ELSE excluded.name END""", Variant.studentKey(id), id, name, newLink());
        return find(id).orElseThrow();
    }

    public Optional<Enrolment> find(String id) {
        return handle.select("SELECT * FROM student WHERE code = ?", Variant.studentKey(id))
                .map(MEMBER)
                .findOne();
    }

    public List<Enrolment> all() {
        // The two databases sort text differently.
        return handle.select("SELECT * FROM student").map(MEMBER).list().stream()
                .sorted(Comparator.comparing(Enrolment::code))
                .toList();
    }

    /** Ends every pass that the student has. Returns whether there is such a student. */
    public boolean withdraw(String id) {
        handle.execute(
                "INSERT INTO withdrawn_link SELECT link FROM student WHERE code = ? ON CONFLICT DO NOTHING",
                Variant.studentKey(id));
        return handle.execute("UPDATE student SET link = ? WHERE code = ?", newLink(), Variant.studentKey(id)) > 0;
    }

    /** Also deletes all their submissions, adjustments and unsent scores. Returns whether there was such a student. */
    public boolean delete(String id) {
        return withdraw(id) && handle.execute("DELETE FROM student WHERE code = ?", Variant.studentKey(id)) > 0;
    }

    public Set<String> withdrawnLinks() {
        return handle.select("SELECT link FROM withdrawn_link")
                .mapTo(String.class)
                .set();
    }

    private static String newLink() {
        return UUID.randomUUID().toString().replace("-", "").substring(0, 20);
    }
}
