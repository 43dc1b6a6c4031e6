package dev.locus.service.sheet;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.results.Student;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a sheet that stand for students, and the columns that name them. */
class StudentRows {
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
        pointsPossible = body.stream()
                .limit(3)
                .filter(row -> Heading.MAXIMUM.matches(row.cell(0)))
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
                .filter(row -> format.isStudent(row.cell(id), row.cell(name)))
                .toList();
        if (rows.isEmpty()) {
            throw new Rejection(Problem.INVALID_SHEET, "sheet.empty");
        }
    }

    String id(Table.Row row) {
        return format.id(Cells.identifier(row.cell(id)));
    }

    /** The student of a row, as the sheet names them. */
    Student student(Table.Row row) {
        String known = id(row).isEmpty() ? row.cell(name) : id(row);
        // Without names, a row is called what its identifier's cell says, such as "Participant 7".
        return new Student(known, row.cell(name).isEmpty() ? Cells.identifier(row.cell(id)) : row.cell(name), "");
    }

    /** The same with the whole name, and with the email address in place of a number that holds for only one assignment. */
    Student member(Table.Row row) {
        Student student = student(row);
        String lasting = row.cells().stream()
                .map(String::strip)
                .filter(cell ->
                        format.identifiers() == SheetFormat.Identifiers.LIKELY && cell.matches("[^\\s@]+@[^\\s@]+"))
                .findFirst()
                .orElse(student.id());
        String given = header.where(cell -> Cells.folded(cell).matches("first ?name")).stream()
                .filter(column -> column != name)
                .map(row::cell)
                .findFirst()
                .orElse("");
        return new Student(lasting, (given + " " + student.name()).strip(), "");
    }
}
