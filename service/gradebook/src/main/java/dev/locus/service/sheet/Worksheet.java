package dev.locus.service.sheet;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Text;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.poi.ooxml.POIXMLTypeLoader;
import org.apache.poi.openxml4j.opc.PackagePart;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.util.CellAddress;
import org.apache.poi.xssf.usermodel.XSSFRichTextString;
import org.apache.xmlbeans.XmlException;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.CTCell;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.CTCol;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.CTRElt;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.CTRow;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.CTRst;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.CTWorksheet;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.STCellType;
import org.openxmlformats.schemas.spreadsheetml.x2006.main.WorksheetDocument;

/** The XML of one worksheet of a workbook: it reads the cells as text, and puts new values into some of them. */
final class Worksheet {
    // The empty cells between filled ones count too, because they take room in a table.
    private static final int MAX_CELLS = 1_000_000;
    // Many cells may share one long string, so a small file can hold much text.
    private static final int MAX_CHARACTERS = Sheet.MAX_BYTES;
    // Spreadsheets show 15 digits, so a cell that holds 0.30000000000000004 reads 0.3.
    private static final MathContext SHOWN_DIGITS = new MathContext(15);

    /** What a worksheet shows, and which of its cells are formulas. */
    record Content(List<Table.Row> rows, Set<CellAddress> formulas) {}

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

    final PackagePart part;
    final WorksheetDocument document;
    private final CTWorksheet xml;

    Worksheet(PackagePart part) throws IOException, XmlException {
        this.part = part;
        try (InputStream in = part.getInputStream()) {
            document = WorksheetDocument.Factory.parse(in, POIXMLTypeLoader.DEFAULT_XML_OPTIONS);
        }
        xml = document.getWorksheet();
    }

    /** A number reads as its value, however it is formatted, and a formula as the result that was saved with it. */
    Content read(List<String> sharedStrings, Budget budget) {
        List<Table.Row> rows = new ArrayList<>();
        // The hash codes of addresses collide along every diagonal.
        Set<CellAddress> formulas = new TreeSet<>();
        rows().forEach((number, row) -> {
            List<String> texts = new ArrayList<>();
            cells(row).forEach((column, cell) -> {
                if (cell.isSetF()) {
                    formulas.add(new CellAddress(number - 1, column));
                }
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
        return new Content(rows, formulas);
    }

    /** The text of a string, which may be made of runs in several fonts. */
    static String text(CTRst string) {
        Stream<String> runs = Arrays.stream(string.getRArray()).map(CTRElt::getT);
        String escaped = Stream.concat(Stream.of(string.getT()), runs)
                .filter(Objects::nonNull)
                .collect(Collectors.joining());
        return new XSSFRichTextString(escaped).getString();
    }

    private static String text(CTCell cell, List<String> sharedStrings) {
        if (cell.isSetIs()) {
            return text(cell.getIs());
        }
        String value = cell.isSetV() ? cell.getV() : "";
        if (value.isBlank()) {
            return "";
        }
        return switch (cell.getT().intValue()) {
            case STCellType.INT_S -> sharedStrings.get(Integer.parseInt(value.strip()));
            case STCellType.INT_N -> Text.number(new BigDecimal(Double.parseDouble(value), SHOWN_DIGITS));
            case STCellType.INT_B -> value.equals("0") ? "FALSE" : "TRUE";
            default -> value;
        };
    }

    /** Gives the address and the cell of each formula. */
    void forEachFormula(BiConsumer<CellAddress, CTCell> action) {
        rows().forEach((number, row) -> cells(row).forEach((column, cell) -> {
            if (cell.isSetF()) {
                action.accept(new CellAddress(number - 1, column), cell);
            }
        }));
    }

    /** @param changes the new cells, by row number and then by column. A cell keeps its style. */
    void write(Map<Integer, SortedMap<Integer, SheetFile.Value>> changes) {
        Map<Integer, Long> columnStyles = new HashMap<>();
        rows().forEach((number, row) -> changes.getOrDefault(number, Collections.emptySortedMap())
                .forEach((column, value) -> {
                    NavigableMap<Integer, CTCell> cells = cells(row);
                    CTCell cell = cells.get(column);
                    if (cell == null) {
                        cell = row.insertNewC(cells.headMap(column).size());
                        cell.setR(new CellAddress(number - 1, column).formatAsString());
                        // A cell that the file left out was shown in the style of its row, or else of its column.
                        cell.setS(
                                row.getCustomFormat() ? row.getS() : columnStyles.computeIfAbsent(column, this::style));
                    }
                    set(cell, value);
                }));
    }

    private long style(int column) {
        return Arrays.stream(xml.getColsArray())
                .flatMap(ranges -> Arrays.stream(ranges.getColArray()))
                .filter(range -> range.getMin() <= column + 1 && column + 1 <= range.getMax())
                .mapToLong(CTCol::getStyle)
                .findFirst()
                .orElse(0);
    }

    private static void set(CTCell cell, SheetFile.Value value) {
        if (cell.isSetV()) {
            cell.unsetV();
        }
        if (cell.isSetIs()) {
            cell.unsetIs();
        }
        if (value.isNumber()) {
            cell.setT(STCellType.N);
            cell.setV(value.text().replace(',', '.'));
        } else {
            // An inline string is never a formula, and leaves the workbook's shared strings as they are. The format
            // reads _x0041_ as the letter A, unless its first underscore is escaped in the same way.
            cell.setT(STCellType.INLINE_STR);
            cell.addNewIs()
                    .setT(StringUtils.left(value.text(), SpreadsheetVersion.EXCEL2007.getMaxTextLength())
                            .replace("_x", "_x005F_x"));
        }
    }

    /** The rows by number. A row that states none follows the row before it. */
    private NavigableMap<Integer, CTRow> rows() {
        NavigableMap<Integer, CTRow> rows = new TreeMap<>();
        int number = 0;
        for (CTRow row : xml.getSheetData().getRowArray()) {
            number = after(number, row.isSetR() ? Math.toIntExact(row.getR()) : number + 1);
            rows.put(number, row);
        }
        return rows;
    }

    /** A row's cells by column. A cell that states no address follows the cell before it. */
    private static NavigableMap<Integer, CTCell> cells(CTRow row) {
        NavigableMap<Integer, CTCell> cells = new TreeMap<>();
        int column = -1;
        for (CTCell cell : row.getCArray()) {
            column = after(column, cell.isSetR() ? new CellAddress(cell.getR()).getColumn() : column + 1);
            cells.put(Objects.checkIndex(column, SpreadsheetVersion.EXCEL2007.getMaxColumns()), cell);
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
