package dev.locus.service.sheet;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.results.Student;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of a sheet that stand for students, and the columns that name them. */
class StudentRows {
    private static final int ROWS_BEFORE_STUDENTS = 3;

    final SheetFormat format;
    final Table.Row header;
    final List<Table.Row> rows;
    final int id;
    final int name;
    final Table.@Nullable Row pointsPossible;

    /** The sheet is read in the first of the formats that recognises it. */
    StudentRows(Table table, List<? extends SheetFormat> formats) {
        header = table.header();
        List<Table.Row> body = new ArrayList<>(table.body());
        // A student may be called Max, but has more than numbers beside that name.
        pointsPossible = body.stream()
                .limit(ROWS_BEFORE_STUDENTS)
                .filter(row -> Heading.MAXIMUM.matches(row.cell(0))
                        && (!row.cell(0).equalsIgnoreCase("max") || isOnlyPoints(row)))
                .findFirst()
                .orElse(null);
        body.remove(pointsPossible);
        format = formats.stream()
                .filter(it -> it.recognises(header, body))
                .findFirst()
                .orElseThrow();
        id = format.idColumn(header, body);
        name = format.nameColumn(header, id);
        rows = body.stream()
                .filter(row -> !isHeading(row)
                        && format.isStudent(row.cell(id), row.cell(name).isEmpty() ? email(row) : row.cell(name)))
                .toList();
        if (rows.isEmpty()) {
            throw new Rejection(Problem.INVALID_SHEET, "sheet.empty");
        }
    }

    private static boolean isOnlyPoints(Table.Row row) {
        return row.filled() > 1
                && row.where(cell -> cell.matches("\\d{1,4}([.,]\\d+)?")).size() == row.filled() - 1;
    }

    // In a list of one column, a title is taken for the heading, and the heading comes below it.
    private boolean isHeading(Table.Row row) {
        return header.filled() <= 1
                && Stream.of(Heading.ID, Heading.EMAIL, Heading.NAME)
                        .anyMatch(heading -> heading.matches(row.cell(id)));
    }

    private static String email(Table.Row row) {
        return row.where(Student::isEmail).stream().map(row::cell).findFirst().orElse("");
    }

    String id(Table.Row row) {
        return format.id(Cells.identifier(row.cell(id)));
    }

    /** Whether the sheet's format or heading shows that the column {@link #id} holds identifiers, and not other numbers. */
    boolean hasHeadedId() {
        return format.identifiers() != SheetFormat.Identifiers.NONE
                || Heading.ID.matches(header.cell(id))
                || Heading.PARTICIPANT.matches(header.cell(id));
    }
}
