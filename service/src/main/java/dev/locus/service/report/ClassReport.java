package dev.locus.service.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.classroom.ClassResults;
import dev.locus.service.classroom.Layout;
import dev.locus.service.classroom.ResultsCsv;
import dev.locus.service.classroom.Sheet;
import dev.locus.service.request.Messages;
import java.nio.charset.Charset;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * All that is said about a class.
 *
 * @param csv the instructor's sheet filled in, or else a table of the results
 */
@SuppressWarnings("ArrayRecordComponent") // The bytes are only ever written out.
public record ClassReport(ClassResults results, Layout layout, byte[] csv, Charset csvCharset) {
    public static ClassReport of(ClassResults results, Layout layout, @Nullable Sheet sheet, Messages messages) {
        if (sheet == null) {
            return new ClassReport(results, layout, ResultsCsv.write(results, messages), UTF_8);
        }
        Sheet.Filled filled = sheet.fill(results, messages);
        return new ClassReport(filled.results(), layout, filled.csv(), filled.charset());
    }

    public String csvType() {
        return "text/csv;charset=" + csvCharset.name().toLowerCase(Locale.ROOT);
    }
}
