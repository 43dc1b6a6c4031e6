package dev.locus.service.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * A class's grades as files for the instructor.
 *
 * @param csv the sheet, or a table of results. If the sheet is a workbook, it has the values of the filled worksheet.
 * @param xlsx the workbook, if the sheet is one
 */
@SuppressWarnings("ArrayRecordComponent") // The bytes are only ever written out.
public record Download(byte[] csv, Charset charset, byte @Nullable [] xlsx) {
    public static final String XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

    /** The CSV is UTF-8, with the byte-order mark that Excel needs. */
    static Download of(List<List<String>> rows, byte @Nullable [] xlsx) {
        StringBuilder csv = new StringBuilder("\uFEFF");
        Uncheck.run(() -> CSVFormat.RFC4180.print(csv).printRecords(rows));
        return new Download(csv.toString().getBytes(UTF_8), UTF_8, xlsx);
    }

    public String csvType() {
        return "text/csv;charset=" + charset.name().toLowerCase(Locale.ROOT);
    }

    /** The file in the format in which the instructor gave it. */
    public byte[] bytes() {
        return xlsx == null ? csv : xlsx;
    }

    /** The name for {@link #bytes}. */
    public String fileName() {
        return xlsx == null ? "grades.csv" : "grades.xlsx";
    }
}
