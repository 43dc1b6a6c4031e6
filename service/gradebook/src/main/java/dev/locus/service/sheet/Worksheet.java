package dev.locus.service.sheet;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Text;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The XML of one worksheet of a workbook: it reads the cells as text, and puts new values into some of them. */
record Worksheet(Xml xml) {
    // The empty cells between filled ones count too, because they take room in a table.
    private static final int MAX_CELLS = 1_000_000;
    // Many cells may share one long string, so a small file can hold much text.
    private static final int MAX_CHARACTERS = Sheet.MAX_BYTES;
    // Spreadsheets show 15 digits, so a cell that holds 0.30000000000000004 reads 0.3.
    private static final MathContext SHOWN_DIGITS = new MathContext(15);

    // These two are Excel's own limits.
    private static final int MAX_COLUMNS = 16_384;
    private static final int LONGEST_TEXT = 32_767;
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
    private static final Pattern NOT_IN_XML =
            Pattern.compile("[\\p{Cs}\\uFFFE\\uFFFF\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F]");

    /** What a worksheet shows, and the addresses of its formulas. */
    record Content(List<Table.Row> rows, Set<String> formulas) {}

    /** Rows are counted from 1, and columns from 0. */
    record Cell(int row, int column, Xml xml) {
        String address() {
            return Worksheet.address(row, column);
        }
    }

    /** Counts what is read from all the worksheets of one workbook. */
    static final class Budget {
        private long cells;
        private long characters;

        private void take(int moreCells, int moreCharacters) {
            cells += moreCells;
            characters += moreCharacters;
            if (cells > MAX_CELLS || characters > MAX_CHARACTERS) {
                throw new Rejection(Problem.REQUEST_TOO_LARGE, "workbook.too.many.cells", MAX_CELLS, MAX_CHARACTERS);
            }
        }
    }

    /** Row 2 and column 1 give {@code B2}. */
    static String address(int row, int column) {
        return letters(column) + row;
    }

    private static String letters(int column) {
        return (column < 26 ? "" : letters(column / 26 - 1)) + (char) ('A' + column % 26);
    }

    /** {@code B} and {@code B2} give 1. */
    static int column(String address) {
        String letters = StringUtils.stripEnd(address, "0123456789").toUpperCase(Locale.ROOT);
        if (!letters.matches("[A-Z]{1,3}")) {
            throw new IllegalArgumentException("not the address of a cell");
        }
        return letters.chars().reduce(0, (column, letter) -> 26 * column + letter - 'A' + 1) - 1;
    }

    /** A number reads as its value, however it is formatted, and a formula as the result that was saved with it. */
    Content read(List<String> sharedStrings, Budget budget) {
        List<Table.Row> rows = new ArrayList<>();
        rows().forEach((number, row) -> {
            List<String> texts = new ArrayList<>();
            cells(row).forEach((column, cell) -> {
                String text = text(cell, sharedStrings);
                if (!text.isEmpty()) {
                    Table.checkSize(number, column + 1);
                    budget.take(column + 1 - texts.size(), text.length());
                    texts.addAll(Collections.nCopies(column - texts.size(), ""));
                    texts.add(text);
                }
            });
            rows.add(new Table.Row(number, texts));
        });
        // As CSV, a short row is filled up with empty cells.
        int width = rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        rows.stream()
                .filter(row -> !row.cells().isEmpty())
                .forEach(row -> budget.take(width - row.cells().size(), 0));
        return new Content(rows, formulas().stream().map(Cell::address).collect(Collectors.toSet()));
    }

    /** The text of a string, which may be made of runs in several fonts. */
    static String text(Xml string) {
        String escaped = Stream.concat(Stream.of(string), string.children("r"))
                .flatMap(run -> run.children("t"))
                .map(Xml::text)
                .collect(Collectors.joining());
        return ESCAPE.matcher(escaped)
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
    }

    private static String text(Xml cell, List<String> sharedStrings) {
        Optional<Xml> inline = cell.child("is");
        if (inline.isPresent()) {
            return text(inline.get());
        }
        String value = cell.child("v").map(Xml::text).orElse("");
        if (value.isBlank()) {
            return "";
        }
        return switch (cell.get("t")) {
            case "s" -> sharedStrings.get(Integer.parseInt(value.strip()));
            case "n", "" -> Text.number(new BigDecimal(Double.parseDouble(value), SHOWN_DIGITS));
            case "b" -> value.equals("0") ? "FALSE" : "TRUE";
            default -> value;
        };
    }

    List<Cell> formulas() {
        List<Cell> formulas = new ArrayList<>();
        rows().forEach((number, row) -> cells(row).forEach((column, cell) -> {
            if (cell.child("f").isPresent()) {
                formulas.add(new Cell(number, column, cell));
            }
        }));
        return formulas;
    }

    /** @param changes the new cells, by row number and then by column. A cell keeps its style. */
    void write(Map<Integer, SortedMap<Integer, SheetFile.Value>> changes) {
        Map<Integer, Integer> columnStyles = new HashMap<>();
        rows().forEach((number, row) -> changes.getOrDefault(number, Collections.emptySortedMap())
                .forEach((column, value) -> {
                    NavigableMap<Integer, Xml> cells = cells(row);
                    Xml cell = cells.get(column);
                    if (cell == null) {
                        Map.Entry<Integer, Xml> previous = cells.lowerEntry(column);
                        cell = row.add("c", previous == null ? null : previous.getValue());
                        cell.set("r", address(number, column));
                        // A cell that the file left out was shown in the style of its row, or else of its column.
                        int style = row.get("customFormat").matches("1|true")
                                ? row.number("s", 0)
                                : columnStyles.computeIfAbsent(column, this::style);
                        cell.set("s", Integer.toString(style));
                    }
                    set(cell, value);
                }));
    }

    private int style(int column) {
        return xml.children("cols")
                .flatMap(ranges -> ranges.children("col"))
                .filter(range -> range.number("min", 0) <= column + 1 && column + 1 <= range.number("max", 0))
                .mapToInt(range -> range.number("style", 0))
                .findFirst()
                .orElse(0);
    }

    private static void set(Xml cell, SheetFile.Value value) {
        cell.remove("v");
        cell.remove("is");
        if (value.isNumber()) {
            cell.set("t", "n");
            cell.add("v", null).element().setTextContent(value.text().replace(',', '.'));
        } else {
            // An inline string is never a formula, and leaves the workbook's shared strings as they are. The format
            // reads _x0041_ as the letter A, unless its first underscore is escaped in the same way.
            String text = StringUtils.left(value.text(), LONGEST_TEXT).replace("_x", "_x005F_x");
            cell.set("t", "inlineStr");
            cell.add("is", null)
                    .add("t", null)
                    .element()
                    .setTextContent(NOT_IN_XML.matcher(text).replaceAll("?"));
        }
    }

    /** The rows by number. A row that states none follows the row before it. */
    private NavigableMap<Integer, Xml> rows() {
        NavigableMap<Integer, Xml> rows = new TreeMap<>();
        int number = 0;
        for (Xml row : xml.child("sheetData").orElseThrow().children("row").toList()) {
            number = after(number, row.number("r", number + 1));
            rows.put(number, row);
        }
        return rows;
    }

    /** A row's cells by column. A cell that states no address follows the cell before it. */
    private static NavigableMap<Integer, Xml> cells(Xml row) {
        NavigableMap<Integer, Xml> cells = new TreeMap<>();
        int column = -1;
        for (Xml cell : row.children("c").toList()) {
            column = after(column, cell.get("r").isEmpty() ? column + 1 : column(cell.get("r")));
            cells.put(Objects.checkIndex(column, MAX_COLUMNS), cell);
        }
        return cells;
    }

    private static int after(int previous, int next) {
        if (next <= previous) {
            throw new IllegalArgumentException("rows or cells are out of order");
        }
        return next;
    }
}
