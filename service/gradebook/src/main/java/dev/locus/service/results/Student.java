package dev.locus.service.results;

import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Points;
import dev.locus.service.messages.Message;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * Whose work it is.
 *
 * @param id the platform's identifier, or else the name of the student's file or folder
 * @param page where the student's page belongs in a zip of reports, so that the platform's upload of feedback files
 *     finds its owner. It is relative, unique and ends in {@code .html}. It is empty for one who handed in nothing.
 * @param group the name of the group whose work this is. Its members share one page.
 * @param late what the platform says of work that came late
 * @param row the student's place in the instructor's sheet, if there is a sheet and exactly one row fits
 */
public record Student(
        String id,
        String name,
        String page,
        @Nullable String group,
        @Nullable Message late,
        @Nullable Row row) {
    /**
     * A row of the sheet, by the number that a spreadsheet shows.
     *
     * @param maximum what the sheet's grade is out of, if the sheet says so
     * @param isHeld whether the row was left as it was, such as for a student who is excused
     * @param isLocked whether it is held even against a score that the instructor gives
     */
    public record Row(int number, @Nullable BigDecimal maximum, boolean isHeld, boolean isLocked) {
        public Row(int number, @Nullable BigDecimal maximum) {
            this(number, maximum, false, false);
        }

        public Row held(boolean locked) {
            return new Row(number, maximum, true, locked);
        }

        public BigDecimal outOf(Grade grade) {
            return maximum == null ? grade.maxScore() : maximum;
        }

        public boolean scales(Grade grade) {
            return outOf(grade).compareTo(grade.maxScore()) != 0;
        }

        /** The grade's score as the sheet shows it, or null if it has none. */
        public @Nullable BigDecimal score(Grade grade) {
            BigDecimal earned = grade.score();
            return earned == null ? null : Points.divide(earned.multiply(outOf(grade)), grade.maxScore());
        }
    }

    public Student(String id, String name, String page) {
        this(id, name, page, null, null, null);
    }

    public Student in(Row given) {
        return new Student(id, name, page, group, late, given);
    }

    /** How a message names this student: by name and identifier, or by the identifier alone if it is also the name. */
    public Object who() {
        return id.equals(name) ? id : Message.of("sheet.who", name, id);
    }

    public boolean isHeld() {
        return row != null && row.isHeld();
    }

    public Student withLate(@Nullable Message given) {
        return new Student(id, name, page, group, given, row);
    }

    /** This student as one of those who handed in a group's submission. */
    public Student memberOf(Student submission) {
        return new Student(id, name, submission.page, submission.name, submission.late, row);
    }
}
