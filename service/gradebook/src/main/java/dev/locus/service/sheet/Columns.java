package dev.locus.service.sheet;

import static java.util.Objects.requireNonNull;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.results.Student;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a sheet's columns and rows are for. A column that it lacks is {@link Table#NONE}. */
final class Columns extends StudentRows {
    private static final int MOST_HEADINGS_NAMED = 50;

    final int grade;
    final int maximum;
    final int comment;
    final Function<Table.Row, SheetFormat.Status> status;

    private final String commonMaximum;
    private final Map<Integer, Student> students;

    Columns(Table table, List<? extends SheetFormat> formats, @Nullable String gradeColumn) {
        super(table, formats);
        maximum = format.maximumColumn(header, rows);
        grade = only(
                gradeColumn == null ? format.gradeColumns(header, pointsPossible, maximum) : headedAs(gradeColumn),
                gradeColumn);
        comment = format.commentColumn(header, rows, grade, maximum);
        status = format.statuses(header, rows, grade, maximum);
        students = Identities.of(this, false);
        commonMaximum = Stream.concat(
                        rows.stream().map(row -> row.cell(maximum)),
                        Stream.ofNullable(pointsPossible).map(row -> row.cell(grade)))
                .filter(cell -> !cell.isEmpty())
                .findFirst()
                .orElseGet(() -> format.maximumIn(header.cell(grade)));
        rows.forEach(this::maximum);
    }

    /** The student of a row, as the sheet names them. */
    Student student(Table.Row row) {
        return requireNonNull(students.get(row.number()));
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
