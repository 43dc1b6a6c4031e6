package dev.locus.service.store;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.locus.service.assignment.Variant;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;
import org.jdbi.v3.core.Handle;

/** The variants that students have been shown, which they keep when the assignment is edited. */
public final class VariantTable {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Handle handle;

    VariantTable(Handle handle) {
        this.handle = handle;
    }

    /** By the stored names of their questions. */
    public Map<String, Variant> of(String assignment, String student) {
        return handle.select("SELECT * FROM variant WHERE student = ? AND assignment = ?", student, assignment)
                .map((row, context) -> Map.entry(row.getString("question"), read(row.getString("parameters"))))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** Hold the student's row, so that two replicas cannot show them two variants. */
    public void set(String assignment, String student, String question, Variant variant) {
        handle.execute(
                "INSERT INTO variant VALUES (?, ?, ?, ?) ON CONFLICT (student, assignment, question) DO UPDATE SET parameters = excluded.parameters",
                student,
                assignment,
                question,
                text(variant));
    }

    /** Call it before their submissions are moved. Where both were shown a variant, the one that has been answered stays. */
    public void move(Enrolment from, Enrolment to) {
        String answeredBy =
                "EXISTS (SELECT 1 FROM submission WHERE student = ? AND assignment = variant.assignment AND question = variant.question)";
        handle.execute(
                "DELETE FROM variant WHERE student = ? AND " + answeredBy + " AND NOT " + answeredBy,
                to.code(),
                from.code(),
                to.code());
        handle.execute(
                "INSERT INTO variant SELECT ?, assignment, question, parameters FROM variant WHERE student = ? ON CONFLICT DO NOTHING",
                to.code(),
                from.code());
    }

    static String text(Variant variant) {
        return Uncheck.get(() -> JSON.writeValueAsString(variant.values()));
    }

    static Variant read(String json) {
        return new Variant(Uncheck.get(() -> JSON.readValue(json, new TypeReference<Map<String, String>>() {})));
    }
}
