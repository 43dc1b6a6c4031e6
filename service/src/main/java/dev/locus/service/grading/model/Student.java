package dev.locus.service.grading.model;

import dev.locus.service.messages.Message;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * Whose work it is.
 *
 * @param id the platform's identifier, or else the name of the student's file or folder
 * @param page where the student's page belongs in a zip of reports, so that the platform's upload of feedback files
 *     finds its owner. It is relative, unique and ends in {@code .html}. It is empty for one who handed in nothing.
 * @param late what the platform says of work that came late
 * @param row the student's place in the instructor's sheet, if there is a sheet and exactly one row fits
 */
public record Student(
        String id,
        String name,
        String page,
        @Nullable Message late,
        @Nullable Row row) {
    /** {@code maximum} is what the sheet's grade is out of, if the sheet says so. */
    public record Row(int number, @Nullable BigDecimal maximum) {}

    public Student(String id, String name, String page) {
        this(id, name, page, null, null);
    }

    public Student in(Row given) {
        return new Student(id, name, page, late, given);
    }

    public Student withLate(@Nullable Message given) {
        return new Student(id, name, page, given, row);
    }
}
