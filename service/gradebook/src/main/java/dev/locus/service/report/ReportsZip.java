package dev.locus.service.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.archive.Archives;
import dev.locus.service.classroom.ClassReport;
import dev.locus.service.grade.Grade;
import dev.locus.service.messages.Messages;
import dev.locus.service.results.ClassResults;
import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;

/**
 * The zip of reports. The index and the sheet hold everyone's grades, so they lie at its root, under names that a
 * platform's upload of feedback files gives to no student.
 */
public final class ReportsZip {
    public static final String MEDIA_TYPE = "application/zip";

    private static final String INDEX = "index.html";

    private ReportsZip() {}

    /** Leaves the stream open. */
    public static void write(ClassReport report, Messages messages, OutputStream out) throws IOException {
        try (ZipOutputStream zip =
                        new ZipOutputStream(new BufferedOutputStream(CloseShieldOutputStream.wrap(out)), UTF_8);
                Writer page = new BufferedWriter(new OutputStreamWriter(zip, UTF_8))) {
            zip.setLevel(Deflater.BEST_SPEED);
            zip.putNextEntry(Archives.zipEntry(report.sheet().fileName()));
            zip.write(report.sheet().bytes());
            zip.putNextEntry(Archives.zipEntry(INDEX));
            Templates.INDEX.write(IndexPage.model(report, messages), messages, page);
            for (ClassResults.Result result : onePerPage(report.results())) {
                page.flush();
                zip.putNextEntry(Archives.zipEntry(result.student().page()));
                Templates.STUDENT.write(StudentPage.model(result, report.results(), messages), messages, page);
            }
        }
    }

    private static List<ClassResults.Result> onePerPage(ClassResults all) {
        Map<String, List<ClassResults.Result>> pages = new LinkedHashMap<>();
        all.results()
                .forEach(result -> pages.computeIfAbsent(result.student().page(), page -> new ArrayList<>())
                        .add(result));
        pages.remove("");
        return pages.values().stream().map(ReportsZip::shared).toList();
    }

    /**
     * A group's members share a page. It shows a result that is in the sheet, if any of theirs is. An adjustment that
     * they do not all have is private, so it is left out.
     */
    private static ClassResults.Result shared(List<ClassResults.Result> members) {
        ClassResults.Result shown = members.stream()
                .filter(member -> !member.student().isHeld())
                .findFirst()
                .orElse(members.get(0));
        if (members.stream()
                .allMatch(member ->
                        member.grade().adjustments().equals(shown.grade().adjustments()))) {
            return shown;
        }
        Grade automatic = shown.grade().automatic();
        List<Grade.Warning> notes = new ArrayList<>(automatic.warnings());
        notes.add(Grade.Warning.of("MEMBERS_DIFFER", "report.members.differ"));
        return shown.with(automatic.toBuilder().warnings(notes).build());
    }
}
