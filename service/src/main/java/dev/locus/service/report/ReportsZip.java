package dev.locus.service.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.classroom.ClassReport;
import dev.locus.service.grading.model.ClassResults;
import dev.locus.service.messages.Messages;
import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.time.LocalDateTime;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;

/**
 * The zip of reports. The index and the sheet hold everyone's grades, so they lie at its root, under names that a
 * platform's upload of feedback files gives to no student.
 */
public final class ReportsZip {
    public static final String MEDIA_TYPE = "application/zip";

    static final String SHEET = "grades.csv";

    private static final String INDEX = "index.html";
    // The same class gives the same bytes.
    private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private ReportsZip() {}

    /** Leaves the stream open. */
    public static void write(ClassReport report, Messages messages, OutputStream out) throws IOException {
        try (ZipOutputStream zip =
                        new ZipOutputStream(new BufferedOutputStream(CloseShieldOutputStream.wrap(out)), UTF_8);
                Writer page = new BufferedWriter(new OutputStreamWriter(zip, UTF_8))) {
            zip.setLevel(Deflater.BEST_SPEED);
            begin(zip, SHEET);
            zip.write(report.csv());
            begin(zip, INDEX);
            Templates.INDEX.write(IndexPage.model(report.results(), messages), messages, page);
            for (ClassResults.Result result : report.results().results()) {
                if (!result.student().page().isEmpty()) {
                    page.flush();
                    begin(zip, result.student().page());
                    Templates.STUDENT.write(StudentPage.model(result, report.results(), messages), messages, page);
                }
            }
        }
    }

    private static void begin(ZipOutputStream zip, String name) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(TIME);
        zip.putNextEntry(entry);
    }
}
