package dev.locus.service.http;

import static java.util.stream.Collectors.joining;

import dev.locus.service.classroom.ClassGrader;
import dev.locus.service.classroom.ClassReport;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grade.Grade;
import dev.locus.service.report.ClassJson;
import dev.locus.service.report.ReportsZip;
import dev.locus.service.sheet.Download;
import dev.locus.service.sheet.Sheet;
import dev.locus.service.views.Json;
import io.javalin.http.Context;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Sends a class's results in the form that the caller asked for. */
final class ClassReplies {
    /** The overlays and the sources that a class's reports may keep. */
    static final long HEAP_OF_RESULTS = 64L << 20;

    private static final String JSON = Reply.JSON;
    private static final String CSV = "text/csv";

    private ClassReplies() {}

    static String negotiate(Context ctx) {
        return Requests.negotiate(ctx, JSON, CSV, ReportsZip.MEDIA_TYPE, Download.XLSX_TYPE);
    }

    /** The form's sheet, if it has one. It refuses a type of reply that needs a workbook, if there is none. */
    static @Nullable Sheet sheet(Form form, String type) {
        Sheet sheet = form.optional("sheet")
                .map(file -> Rejection.inField("sheet", () -> ClassGrader.sheet(file, form.options())))
                .orElse(null);
        if (type.equals(Download.XLSX_TYPE) && (sheet == null || !sheet.isWorkbook())) {
            throw new Rejection(Problem.NOT_ACCEPTABLE, "workbook.needed");
        }
        return sheet;
    }

    // The reply is streamed, because for a large class it is several times larger than the results that it is made
    // from.
    static void send(Context ctx, String type, ClassReport report, boolean withFiles) throws IOException {
        String warnings = report.results().warnings().stream()
                .map(Grade.Warning::code)
                .distinct()
                .collect(joining(","));
        if (!warnings.isEmpty()) {
            ctx.header("X-Locus-Warnings", warnings);
        }
        Download sheet = report.sheet();
        switch (type) {
            case JSON ->
                Json.write(
                        ClassJson.of(report, withFiles, Requests.messages(ctx)),
                        ctx.contentType(JSON).outputStream());
            case CSV -> download(ctx, sheet.csvType(), "grades.csv").result(sheet.csv());
            case Download.XLSX_TYPE -> download(ctx, type, sheet.fileName()).result(sheet.bytes());
            default ->
                ReportsZip.write(
                        report,
                        Requests.messages(ctx),
                        download(ctx, type, "reports.zip").outputStream());
        }
    }

    private static Context download(Context ctx, String type, String name) {
        return ctx.contentType(type).header("Content-Disposition", "attachment; filename=\"" + name + "\"");
    }
}
