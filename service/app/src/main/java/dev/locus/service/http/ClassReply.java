package dev.locus.service.http;

import static java.util.stream.Collectors.joining;

import dev.locus.service.classroom.ClassGrader;
import dev.locus.service.classroom.ClassReport;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grade.Grade;
import dev.locus.service.options.Option;
import dev.locus.service.report.ClassJson;
import dev.locus.service.report.ReportsZip;
import dev.locus.service.sheet.Download;
import dev.locus.service.sheet.Sheet;
import dev.locus.service.views.Json;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** The reply to a request for a class's results, in the media {@code type} that the caller asked for. */
record ClassReply(Context ctx, Form form, String type) {
    /** The overlays and the sources that a class's reports may keep. */
    private static final long HEAP_OF_RESULTS = 64L << 20;

    private static final String CSV = "text/csv";

    static ClassReply negotiate(Context ctx, Form form) {
        return new ClassReply(
                ctx, form, Requests.negotiate(ctx, Reply.JSON, CSV, ReportsZip.MEDIA_TYPE, Download.XLSX_TYPE));
    }

    /** A sheet has nothing of similar answers. */
    boolean showsCopies() {
        return type.equals(Reply.JSON) || type.equals(ReportsZip.MEDIA_TYPE);
    }

    /** The form's sheet, if it has one. It refuses a type of reply that needs a workbook, if there is none. */
    @Nullable
    Sheet sheet() {
        Sheet sheet = form.optional("sheet")
                .map(file -> Rejection.inField("sheet", () -> ClassGrader.sheet(file, form.options())))
                .orElse(null);
        if (type.equals(Download.XLSX_TYPE) && (sheet == null || !sheet.isWorkbook())) {
            throw new Rejection(Problem.NOT_ACCEPTABLE, "workbook.needed");
        }
        return sheet;
    }

    /** Makes the report when the class has its turn. {@code otherHeap} is what that needs beside the form and its sheets. */
    void sendInTurn(ClassQueue classes, long otherHeap, Supplier<ClassReport> report) {
        long sheets = form.optional("sheet").map(Sheet::heapNeeded).orElse(0L)
                + form.optional("adjustments").map(Sheet::heapNeeded).orElse(0L);
        long heap = form.bytes() + sheets + otherHeap + HEAP_OF_RESULTS;
        ctx.future(
                () -> classes.run(Requests.state(ctx), heap, sheets, () -> Uncheck.accept(this::send, report.get())));
    }

    // The reply is streamed, because for a large class it is several times larger than the results.
    private void send(ClassReport report) throws IOException {
        boolean withFiles = form.options().get(Option.FILES).orElse(false);
        String warnings = report.results().warnings().stream()
                .map(Grade.Warning::code)
                .distinct()
                .collect(joining(","));
        if (!warnings.isEmpty()) {
            ctx.header("X-Locus-Warnings", warnings);
        }
        Download sheet = report.sheet();
        switch (type) {
            case Reply.JSON ->
                Json.write(
                        ClassJson.of(report, withFiles, Requests.messages(ctx)),
                        ctx.contentType(type).outputStream());
            case CSV -> download(sheet.csvType(), "grades.csv").result(sheet.csv());
            case Download.XLSX_TYPE -> download(type, sheet.fileName()).result(sheet.bytes());
            default ->
                ReportsZip.write(
                        report,
                        Requests.messages(ctx),
                        download(type, "reports.zip").outputStream());
        }
    }

    private Context download(String contentType, String name) {
        return ctx.contentType(contentType).header("Content-Disposition", "attachment; filename=\"" + name + "\"");
    }
}
