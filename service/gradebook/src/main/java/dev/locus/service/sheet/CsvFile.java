package dev.locus.service.sheet;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.semantic.Value;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.csv.QuoteMode;

/** A CSV file with the position of each row, so that some cells can be replaced without changing any other byte. */
final class CsvFile implements SheetFile {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private record Encoding(Charset charset, String mark) {
        byte[] encode(String text) {
            return (mark + text).getBytes(charset);
        }
    }

    private final Encoding encoding;
    private final String text;
    private final char separator;
    private final CSVFormat format;
    private final Map<Integer, Integer> rowStarts = new HashMap<>();
    private final Table table;

    private CsvFile(Encoding encoding, String text, char separator) throws IOException {
        this.encoding = encoding;
        this.text = text;
        this.separator = separator;
        format = CSVFormat.RFC4180.builder().setDelimiter(separator).get();
        List<Table.Row> rows = new ArrayList<>();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                Table.checkSize(record.getRecordNumber(), record.size());
                int number = (int) record.getRecordNumber();
                rows.add(new Table.Row(number, record.toList()));
                rowStarts.put(number, (int) record.getCharacterPosition());
            }
        }
        table = new Table(rows);
    }

    /** Parses with the separator that gives the likeliest table. A byte-order mark overrules {@code charset}. */
    static CsvFile parse(byte[] csv, Charset charset) {
        String text = Text.decode(csv, charset);
        // The sheet must be returned with its other bytes unchanged, so choose an encoding that turns its text back
        // into the same bytes.
        Encoding encoding = Stream.concat(
                        Stream.of(new Encoding(charset, "")),
                        Stream.of(UTF_8, UTF_16LE, UTF_16BE).map(marked -> new Encoding(marked, BYTE_ORDER_MARK)))
                .filter(it -> text.indexOf(0) < 0 && it.charset().canEncode() && Arrays.equals(it.encode(text), csv))
                .findFirst()
                .orElseThrow(() -> new Rejection(Problem.INVALID_SHEET, "sheet.charset", charset.name()));
        CsvFile best = null;
        boolean misquoted = false;
        for (char separator : new char[] {',', ';', '\t'}) {
            try {
                CsvFile file = new CsvFile(encoding, text, separator);
                best = best == null || Table.LIKELIHOOD.compare(file.table, best.table) > 0 ? file : best;
            } catch (IOException | UncheckedIOException e) {
                misquoted = true;
            }
        }
        if (best == null || (misquoted && best.table.header().cells().size() == 1)) {
            throw new Rejection(Problem.INVALID_SHEET, "sheet.quotes");
        }
        return best;
    }

    @Override
    public Table table() {
        return table;
    }

    @Override
    public Download with(Map<Integer, SortedMap<Integer, Value>> changes) {
        CSVFormat quoting = format.builder().setQuoteMode(QuoteMode.ALL).get();
        StringBuilder out = new StringBuilder();
        int copied = 0;
        for (Table.Row row : table.rows()) {
            SortedMap<Integer, Value> cells = changes.getOrDefault(row.number(), Collections.emptySortedMap());
            int start = Objects.requireNonNull(rowStarts.get(row.number()));
            for (int column = 0; !cells.isEmpty() && column <= cells.lastKey(); column++) {
                boolean exists = column < row.cells().size();
                start += exists && column > 0 ? 1 : 0;
                boolean quoted = exists && text.startsWith("\"", start);
                int end = exists ? end(start, row.cells().get(column), quoted) : start;
                Value value = cells.get(column);
                if (value != null || !exists) {
                    out.append(text, copied, start).append(exists ? "" : String.valueOf(separator));
                    out.append(value == null ? "" : (quoted ? quoting : format).format(value.inCsv()));
                    copied = end;
                }
                start = end;
            }
        }
        out.append(text, copied, text.length());
        return new Download(encoding.encode(out.toString()), encoding.charset(), null);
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
