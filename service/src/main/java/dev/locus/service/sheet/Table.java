package dev.locus.service.sheet;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.csv.QuoteMode;

/**
 * A CSV text with the position of each cell, so that some cells can be replaced without changing any other character.
 */
public final class Table {
    public static final int NONE = -1;
    static final int MAX_ROWS = 20_000;
    static final int MAX_COLUMNS = 2_000;
    private static final int ROWS_SEARCHED_FOR_HEADER = 30;
    private static final Comparator<Table> LIKELIHOOD = Comparator.<Table>comparingLong(table -> table.header.known())
            .thenComparingLong(Table::evenRows)
            .thenComparingInt(table -> table.header.cells().size());

    /** A row that is not empty. Its number is the one that a spreadsheet shows, and {@code start} is its offset in the text. */
    public record Row(int number, int start, List<String> cells) {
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

        private long filled() {
            return cells.stream().filter(cell -> !cell.isBlank()).count();
        }

        private long known() {
            return cells.stream().filter(Heading::isKnown).count();
        }
    }

    private final String text;
    private final char separator;
    private final CSVFormat format;
    private final List<Row> rows = new ArrayList<>();
    private final Row header;

    private Table(String text, char separator) throws IOException {
        this.text = text;
        this.separator = separator;
        format = CSVFormat.RFC4180.builder().setDelimiter(separator).get();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                if (record.getRecordNumber() > MAX_ROWS || record.size() > MAX_COLUMNS) {
                    throw new Rejection(Problem.REQUEST_TOO_LARGE, "sheet.too.many", MAX_ROWS, MAX_COLUMNS);
                }
                Row row = new Row((int) record.getRecordNumber(), (int) record.getCharacterPosition(), record.toList());
                if (row.filled() > 0) {
                    rows.add(row);
                }
            }
        }
        header = header(rows);
    }

    /** Parses with the separator that gives the most known headings or, in a tie, the most rows of equal length. */
    static Table parse(String text) {
        Table best = null;
        boolean misquoted = false;
        for (char separator : new char[] {',', ';', '\t'}) {
            try {
                Table table = new Table(text, separator);
                best = best == null || LIKELIHOOD.compare(table, best) > 0 ? table : best;
            } catch (IOException | UncheckedIOException e) {
                misquoted = true;
            }
        }
        if (best == null || (misquoted && best.header.cells().size() == 1)) {
            throw new Rejection(Problem.INVALID_SHEET, "sheet.quotes");
        }
        return best;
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

    Row header() {
        return header;
    }

    /** The rows below the header that are not empty. */
    List<Row> body() {
        return rows.subList(rows.indexOf(header) + 1, rows.size());
    }

    /** @param changes the new cells, by row number and then by column */
    String with(Map<Integer, SortedMap<Integer, String>> changes) {
        CSVFormat quoting = format.builder().setQuoteMode(QuoteMode.ALL).get();
        StringBuilder out = new StringBuilder();
        int copied = 0;
        for (Row row : rows) {
            SortedMap<Integer, String> cells = changes.getOrDefault(row.number(), Collections.emptySortedMap());
            int start = row.start();
            for (int column = 0; !cells.isEmpty() && column <= cells.lastKey(); column++) {
                boolean exists = column < row.cells().size();
                start += exists && column > 0 ? 1 : 0;
                boolean quoted = exists && text.startsWith("\"", start);
                int end = exists ? end(start, row.cells().get(column), quoted) : start;
                String value = cells.get(column);
                if (value != null || !exists) {
                    out.append(text, copied, start).append(exists ? "" : String.valueOf(separator));
                    out.append(value == null ? "" : (quoted ? quoting : format).format(value));
                    copied = end;
                }
                start = end;
            }
        }
        return out.append(text, copied, text.length()).toString();
    }

    private int end(int start, String value, boolean quoted) {
        int end = start + value.length();
        if (quoted) {
            end += 2 + (int) value.chars().filter(c -> c == '"').count();
            // The parser lets spaces follow a closing quote.
            while (end < text.length() && text.charAt(end) != separator && "\r\n".indexOf(text.charAt(end)) < 0) {
                end++;
            }
        }
        return end;
    }
}
