package dev.locus.service.store;

import dev.locus.service.assignment.Variant;
import dev.locus.service.results.Student;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The course's students, and their other identifiers. */
public final class StudentTable {
    /** The code of the student whom a code stands for. It is bound twice. */
    private static final String RESOLVED =
            "COALESCE((SELECT student FROM student_alias WHERE code = ? AND from_staff = 1), ?)";

    private final Handle handle;

    StudentTable(Handle handle) {
        this.handle = handle;
    }

    /** Adds a student who is new, and takes any name that is not empty. Until the transaction ends, it holds the student's row. */
    public Enrolment enrol(String id, String name) {
        String code = Variant.studentKey(id);
        while (!hold(id)) {
            handle.execute(
                    "INSERT INTO student (code, id, name, link) SELECT ?, ?, '', ? WHERE ? = " + RESOLVED
                            + " ON CONFLICT (code) DO NOTHING",
                    code,
                    id,
                    newLink(),
                    code,
                    code,
                    code);
        }
        if (!name.isEmpty()) {
            handle.execute("UPDATE student SET name = ? WHERE code = " + RESOLVED, name, code, code);
        }
        return find(id).orElseThrow();
    }

    /** Holds the student's row until the transaction ends. Returns whether there is such a student. */
    public boolean hold(String id) {
        String code = Variant.studentKey(id);
        return handle.execute("UPDATE student SET name = name WHERE code = " + RESOLVED, code, code) > 0;
    }

    /** One that staff give then finds the student too, unless it is already another's. */
    public void addAliases(Enrolment student, List<String> ids, boolean fromStaff) {
        for (String id : ids) {
            String code = Variant.studentKey(id);
            if (!code.equals(student.code()) && (!fromStaff || find(id).isEmpty())) {
                addAlias(student, id, fromStaff, null);
            }
        }
    }

    private void addAlias(Enrolment student, String id, boolean fromStaff, @Nullable String link) {
        String code = Variant.studentKey(id);
        if (fromStaff) {
            handle.execute("DELETE FROM student_alias WHERE student = ? AND code = ?", student.code(), code);
        }
        handle.createUpdate("INSERT INTO student_alias VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING")
                .bind(0, student.code())
                .bind(1, code)
                .bind(2, id)
                .bind(3, fromStaff ? 1 : 0)
                .bind(4, link)
                .execute();
    }

    /** By their identifier, or by any other that staff gave them. */
    public Optional<Enrolment> find(String id) {
        String code = Variant.studentKey(id);
        return select("WHERE student.code = " + RESOLVED, code, code).stream().findFirst();
    }

    public List<Enrolment> all() {
        return select("");
    }

    public int count() {
        return handle.select("SELECT COUNT(*) FROM student")
                .mapTo(Integer.class)
                .one();
    }

    /** Gives the other student's identifiers and links to the one who stays, and deletes the other. Move their work first. */
    public void absorb(Enrolment stays, Enrolment other) {
        handle.execute(
                "DELETE FROM student_alias WHERE student = ? AND from_staff = 0 AND code IN (SELECT code FROM student_alias WHERE student = ?)",
                stays.code(),
                other.code());
        handle.execute(
                "UPDATE student_alias SET student = ? WHERE student = ? AND code <> ? AND code NOT IN (SELECT code FROM student_alias WHERE student = ?)",
                stays.code(),
                other.code(),
                stays.code(),
                stays.code());
        handle.execute(
                "UPDATE student SET name = (SELECT name FROM student WHERE code = ?) WHERE code = ? AND name = ''",
                other.code(),
                stays.code());
        handle.execute("DELETE FROM student WHERE code = ?", other.code());
        addAlias(stays, other.student().id(), true, other.link());
    }

    /** Ends every pass that the student has. Returns whether there is such a student. */
    public boolean withdraw(String id) {
        if (!hold(id)) {
            return false;
        }
        String code = find(id).orElseThrow().code();
        handle.execute(
                "INSERT INTO withdrawn_link SELECT link FROM student WHERE code = ? ON CONFLICT DO NOTHING", code);
        handle.execute(
                "INSERT INTO withdrawn_link SELECT link FROM student_alias WHERE student = ? AND link IS NOT NULL ON CONFLICT DO NOTHING",
                code);
        return handle.execute("UPDATE student SET link = ? WHERE code = ?", newLink(), code) > 0;
    }

    /** Also deletes all their submissions, the decisions about them and their unsent scores. Returns whether there was such a student. */
    public boolean delete(String id) {
        return withdraw(id)
                && handle.execute(
                                "DELETE FROM student WHERE code = ?",
                                find(id).orElseThrow().code())
                        > 0;
    }

    public Set<String> withdrawnLinks() {
        return handle.select("SELECT link FROM withdrawn_link")
                .mapTo(String.class)
                .set();
    }

    // They are sorted here, because the two databases sort text differently.
    private List<Enrolment> select(String condition, Object... values) {
        Map<String, Enrolment> byCode = new TreeMap<>();
        handle.select(
                        "SELECT student.*, student_alias.id AS alias FROM student LEFT JOIN student_alias ON student_alias.student = student.code "
                                + condition,
                        values)
                .map((row, context) -> new Enrolment(
                        Student.listed(
                                row.getString("id"),
                                row.getString("name"),
                                Stream.ofNullable(row.getString("alias")).toList()),
                        row.getString("link")))
                .forEach(found -> byCode.merge(
                        found.code(),
                        found,
                        (first, next) -> new Enrolment(
                                Student.listed(
                                        first.student().id(),
                                        first.student().name(),
                                        Stream.concat(
                                                        first.student().otherIds().stream(),
                                                        next.student().otherIds().stream())
                                                .sorted()
                                                .toList()),
                                first.link())));
        return List.copyOf(byCode.values());
    }

    private static String newLink() {
        return UUID.randomUUID().toString().replace("-", "").substring(0, 20);
    }
}
