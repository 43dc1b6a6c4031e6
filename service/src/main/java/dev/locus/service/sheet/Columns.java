package dev.locus.service.sheet;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grading.model.Student;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a sheet's columns and rows are for. A column that it lacks is {@link Table#NONE}. */
final class Columns {
    private static final int MOST_HEADINGS_NAMED = 50;

    final SheetFormat format;
    final List<Table.Row> rows;
    final int id;
    final int name;
    final int grade;
    final int maximum;
    final int comment;
    final Function<Table.Row, SheetFormat.Status> status;

    final Table.Row header;
    private final String commonMaximum;
    private final Table.@Nullable Row pointsPossible;

    /** The sheet is read in the first of the formats that recognises it. */
    Columns(Table table, List<? extends SheetFormat> formats, @Nullable String gradeColumn) {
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
        maximum = format.maximumColumn(header, rows);
        grade = only(
                gradeColumn == null ? format.gradeColumns(header, pointsPossible, maximum) : headedAs(gradeColumn),
                gradeColumn);
        comment = format.commentColumn(header, rows, grade, maximum);
        status = format.statuses(header, grade, maximum);
        commonMaximum = Stream.concat(
                        rows.stream().map(row -> row.cell(maximum)),
                        Stream.ofNullable(pointsPossible).map(row -> row.cell(grade)))
                .filter(cell -> !cell.isEmpty())
                .findFirst()
                .orElseGet(() -> format.maximumIn(header.cell(grade)));
        rows.forEach(this::maximum);
    }

    /**
     * Whether the sheet's format or heading shows that the column {@link #id} holds identifiers, and not other numbers.
     */
    boolean hasHeadedId() {
        return format.identifiers() != SheetFormat.Identifiers.NONE
                || Heading.ID.matches(header.cell(id))
                || Heading.PARTICIPANT.matches(header.cell(id));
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

    /** Null if the sheet states none, or states 0, to which no grade can be scaled. */
    @Nullable
    BigDecimal maximum(Table.Row row) {
        return isWorthNothing(row) ? null : statedMaximum(row);
    }

    boolean isWorthNothing(Table.Row row) {
        BigDecimal stated = statedMaximum(row);
        return stated != null && stated.signum() == 0;
    }

    private @Nullable BigDecimal statedMaximum(Table.Row row) {
        String stated = row.cell(maximum).isEmpty() ? commonMaximum : row.cell(maximum);
        BigDecimal value = Cells.number(Cells.folded(stated));
        if (!stated.isEmpty() && value == null) {
            throw new Rejection(Problem.INVALID_SHEET, "sheet.maximum", stated, header.cell(grade));
        }
        return value;
    }

    boolean usesDecimalComma() {
        return Stream.concat(Stream.ofNullable(pointsPossible), rows.stream())
                .anyMatch(row -> row.cells().stream().map(String::strip).anyMatch(Cells::hasDecimalComma));
    }

    /** Whether a column could identify a student. Grades and row numbers would match a student only by accident. */
    boolean mayIdentify(int column) {
        return column == id
                || (column != grade && column != maximum && column != comment && !Table.countsRows(rows, column));
    }

    private List<Integer> headedAs(String gradeColumn) {
        String wanted = Cells.folded(gradeColumn);
        List<Integer> exact = header.where(cell -> Cells.folded(cell).equals(wanted));
        return !exact.isEmpty()
                ? exact
                : header.where(cell -> format.shortNames(Cells.folded(cell)).contains(wanted));
    }

    private int only(List<Integer> candidates, @Nullable String gradeColumn) {
        if (candidates.size() > 1) {
            throw new Rejection(Problem.INVALID_SHEET, "sheet.several.columns", headings(candidates));
        }
        if (candidates.isEmpty() || candidates.get(0) == id) {
            List<String> all = headings(header.where(cell -> !cell.isEmpty()));
            throw gradeColumn == null
                    ? new Rejection(Problem.INVALID_SHEET, "sheet.no.column", all)
                    : new Rejection(Problem.INVALID_SHEET, "sheet.unknown.column", gradeColumn, all);
        }
        return candidates.get(0);
    }

    private List<String> headings(List<Integer> columns) {
        return columns.stream().limit(MOST_HEADINGS_NAMED).map(header::cell).toList();
    }
}
