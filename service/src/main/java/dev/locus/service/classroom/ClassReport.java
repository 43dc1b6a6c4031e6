package dev.locus.service.classroom;

import dev.locus.service.sheet.Download;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.grading.model.ClassResults;
import dev.locus.service.messages.Messages;
import dev.locus.service.platform.Platform;
import dev.locus.service.sheet.ResultsCsv;
import dev.locus.service.sheet.Sheet;
import java.nio.charset.Charset;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is reported about a graded class.
 *
 * @param sheet the instructor's sheet filled in, or else a table of the results
 */
public record ClassReport(ClassResults results, Platform platform, Download sheet) {
    public static ClassReport of(ClassResults results, Platform platform, @Nullable Sheet sheet, Messages messages) {
        if (sheet == null) {
            return new ClassReport(results, platform, ResultsCsv.write(results, messages));
        }
        Sheet.Filled filled = sheet.fill(sheet.enrol(results), messages);
        return new ClassReport(filled.results(), platform, filled.download());
    }
}
