package dev.locus.service.sheet;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.results.Student;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The cells of a sheet as text, whichever kind of file they came from, and which row has the headings. */
public final class Table {
    public static final int NONE = -1;
    private static final int MAX_ROWS = 20_000;
    private static final int MAX_COLUMNS = 2_000;
    private static final int ROWS_SEARCHED_FOR_HEADER = 30;

    /** Its number is the one that a spreadsheet shows. */
    public record Row(int number, List<String> cells) {
        /** Empty for a column that the row, or the sheet, does not have. */
        public String cell(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column).strip() : "";
        }

        public List<Integer> where(Predicate<String> test) {
            return IntStream.range(0, cells.size())
                    .filter(column -> test.test(cell(column)))
                    .boxed()
                    .toList();
        }

        public int first(Heading heading) {
            return where(heading::matches).stream().findFirst().orElse(NONE);
        }

        long filled() {
            return cells.stream().filter(cell -> !cell.isBlank()).count();
        }

        private long known() {
            return cells.stream().filter(Heading::isKnown).count();
        }
    }

    /** Orders the ways to read one file. The likeliest has the most known headings, and then the most rows of equal length. */
    static final Comparator<Table> LIKELIHOOD = Comparator.<Table>comparingLong(table -> table.header.known())
            .thenComparingLong(Table::evenRows)
            .thenComparingInt(table -> table.header.cells().size());

    private final List<Row> rows;
    private final Row header;

    /** @throws Rejection if every row is empty */
    Table(List<Row> all) {
        rows = all.stream().filter(row -> row.filled() > 0).toList();
        header = header(rows);
    }

    private Table(List<Row> rows, Row header) {
        this.rows = rows;
        this.header = header;
    }

    static void checkSize(long rows, int columns) {
        if (rows > MAX_ROWS || columns > MAX_COLUMNS) {
            throw new Rejection(Problem.REQUEST_TOO_LARGE, "sheet.too.many", MAX_ROWS, MAX_COLUMNS);
        }
    }

    /**
     * Title rows have fewer cells than the table below them, so the header is at or above the first row with the most
     * filled cells.
     */
    private static Row header(List<Row> rows) {
        if (rows.isEmpty()) {
            throw new Rejection(Problem.INVALID_SHEET, "sheet.empty");
        }
        List<Row> top = rows.subList(0, Math.min(rows.size(), ROWS_SEARCHED_FOR_HEADER));
        Row fullest = Collections.max(top, Comparator.comparingLong(Row::filled));
        return Collections.max(
                top.subList(0, top.indexOf(fullest) + 1),
                Comparator.comparingLong((Row row) -> row.filled() > 1 ? row.known() : 0)
                        .thenComparingLong(Row::filled));
    }

    private long evenRows() {
        int width = header.cells().size();
        return width < 2
                ? 0
                : rows.stream().filter(row -> row.cells().size() == width).count();
    }

    /**
     * Whether a column holds only row numbers. These are not much larger than the number of rows, even if some rows
     * were deleted.
     */
    static boolean countsRows(List<Row> rows, int column) {
        long small = rows.stream()
                .map(row -> Cells.number(row.cell(column)))
                .filter(number -> number != null && number.doubleValue() <= 2.0 * rows.size())
                .count();
        return 2 * small > rows.size();
    }

    /** The same rows with no headings, if the one that was taken for them looks like the students below it. */
    Table withHeaderIfAny() {
        List<Row> body = body();
        Predicate<Row> isLikeBody = row -> row.where(cell -> !cell.isEmpty()).stream()
                .allMatch(column -> 2
                                * body.stream()
                                        .filter(other -> shape(other.cell(column)) == shape(row.cell(column)))
                                        .count()
                        >= body.size());
        boolean isStudent = header.cells().stream().map(String::strip).anyMatch(Student::isEmail)
                || (header.known() == 0 && isLikeBody.test(header));
        return isStudent
                ? new Table(
                        rows.stream()
                                .filter(row -> row.number() >= header.number() || isLikeBody.test(row))
                                .toList(),
                        new Row(0, List.of()))
                : this;
    }

    /** Tells an address, a number or a code, and words from each other. */
    private static int shape(String cell) {
        return Student.isEmail(cell) ? 2 : Cells.isCode(cell) ? 1 : 0;
    }

    List<Row> rows() {
        return rows;
    }

    Row header() {
        return header;
    }

    /** The rows below the header that are not empty. */
    List<Row> body() {
        return rows.subList(rows.indexOf(header) + 1, rows.size());
    }
}
