package dev.locus.service.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.locus.Interpreter;
import dev.locus.IsolatePool;
import dev.locus.Job;
import dev.locus.Task;
import dev.locus.service.assignment.Assignment;
import dev.locus.service.classroom.ClassGrading;
import dev.locus.service.classroom.Sheet;
import dev.locus.service.classroom.Submissions;
import dev.locus.service.grading.Grade;
import dev.locus.service.grading.Grader;
import dev.locus.service.grading.Rubric;
import dev.locus.service.grading.RubricJson;
import dev.locus.service.report.ClassJson;
import dev.locus.service.report.ClassReport;
import dev.locus.service.report.GradeJson;
import dev.locus.service.report.ReportsZip;
import dev.locus.service.request.Json;
import dev.locus.service.request.Messages;
import dev.locus.service.request.Option;
import dev.locus.service.request.Options;
import dev.locus.service.request.Phrase;
import dev.locus.service.request.Problem;
import dev.locus.service.request.Rejection;
import dev.locus.service.request.Text;
import dev.locus.service.stages.PrintedStage;
import dev.locus.service.stages.StageGrader;
import dev.locus.service.transport.BodyRule;
import dev.locus.service.transport.Visit;
import dev.locus.source.Limits;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Function;

/** The routes that grade. */
final class GradingRoutes {
    private static final String JSON = Reply.JSON;
    private static final String CSV = "text/csv";
    private static final int MIB = 1 << 20;
    // Two pictures in base64 and a rubric; and a zip, a picture, a sheet and a rubric.
    private static final int GRADE_BYTES = 2 * Grader.MAX_WORK_BYTES / 3 * 4 + MIB;
    private static final int BATCH_BYTES = Submissions.MAX_ZIP_BYTES + Grader.MAX_WORK_BYTES + Sheet.MAX_BYTES + MIB;

    // A picture in JSON is held as bytes, as text, as a field and decoded; a form as bytes and as its parts.
    private static final int HEAP_PER_JSON_BYTE = 6;
    private static final int HEAP_PER_FORM_BYTE = 2;
    // The overlays and the sources that a class's reports may keep.
    private static final long HEAP_OF_RESULTS = 64L * MIB;
    // Each class holds a thread, so they are bounded even where memory is not.
    private static final int MOST_CLASSES = 10;

    private final IsolatePool pool;
    private final Metrics metrics;
    private final Limits limits;
    private final long heapOfAClass;

    GradingRoutes(IsolatePool pool, Metrics metrics, Limits limits, long transferBytes) {
        this.pool = pool;
        this.metrics = metrics;
        this.limits = limits.withTimeMs(Assignment.BACKSTOP_MS);
        heapOfAClass = Math.max(HEAP_OF_RESULTS, transferBytes / MOST_CLASSES);
    }

    void addTo(Routes routes) {
        routes.post("/grade", json -> body(GRADE_BYTES, json), this::grade);
        routes.post("/grade/stages", json -> body(GRADE_BYTES, json), this::stages);
        routes.post("/grade/batch", json -> body(BATCH_BYTES, json), this::batch);
    }

    private void grade(Context ctx) {
        Form form = read(ctx, List.of("reference", "submission", Form.RUBRIC));
        byte[] reference = form.take("reference");
        byte[] submission = form.take("submission");
        Rubric rubric = rubric(form);
        send(
                ctx,
                interpreter -> Assignment.grader(interpreter, reference, rubric, form.options(), limits)
                        .grade(interpreter, submission));
    }

    private void stages(Context ctx) {
        Form form = read(ctx, List.of("source", "tokens", "trees", "points", "image"));
        byte[] source = form.take("source");
        if (source.length > limits.sourceBytes()) {
            throw Rejection.sourceTooLarge(limits);
        }
        Job job = form.options().courseJob(Text.decode(source, UTF_8), limits);
        Map<PrintedStage, String> printed = new EnumMap<>(PrintedStage.class);
        for (PrintedStage stage : PrintedStage.values()) {
            if (form.has(stage.text())) {
                printed.put(stage, printedText(stage, form.take(stage.text())));
            }
        }
        byte[] image = form.optional("image").orElse(null);
        if (printed.isEmpty() && image == null) {
            throw new Rejection(Problem.INVALID_REQUEST, "stage.none");
        }
        send(ctx, interpreter -> StageGrader.grade(interpreter, job, printed, image));
    }

    private static String printedText(PrintedStage stage, byte[] bytes) {
        if (bytes.length > StageGrader.MAX_PRINTED_BYTES) {
            throw new Rejection(
                    Problem.REQUEST_TOO_LARGE, "stage.too.large", stage.text(), StageGrader.MAX_PRINTED_BYTES / MIB);
        }
        return Text.decode(bytes, UTF_8);
    }

    private static Form read(Context ctx, List<String> fields) {
        Form form = new Form(fields, Requests.query(ctx, Option.OF_GRADE));
        if (Bodies.isJson(ctx)) {
            form.putAll(Json.object(Bodies.text(ctx), Phrase.of("the.body")));
        } else {
            readMultipart(ctx, form, "form.type");
        }
        Requests.negotiate(ctx, JSON);
        return form;
    }

    private void send(Context ctx, Function<Interpreter, Grade> grading) {
        Visit visit = Requests.visit(ctx);
        Messages messages = Requests.messages(ctx);
        boolean gzip = Requests.acceptsGzip(ctx);
        Task<Reply> task = new Task<>(
                visit.caller,
                metrics.timingTheWait(grading.andThen(grade -> Reply.ok(JSON, Json.bytes(GradeJson.of(grade, messages)))
                        .packed(gzip))));
        pool.submit(task);
        visit.onHangUp(() -> pool.cancel(task));
        Replies.send(ctx, task.result());
    }

    private void batch(Context ctx) throws IOException {
        Options options = Requests.query(ctx, Option.OF_BATCH);
        Form form = new Form(List.of("reference", "submissions", Form.RUBRIC, "sheet"), options);
        readMultipart(ctx, form, "form.type.batch");
        String type = Requests.negotiate(ctx, JSON, CSV, ReportsZip.MEDIA_TYPE);
        Visit visit = Requests.visit(ctx);
        visit.hold(form.bytes() + heapOfAClass);
        send(
                ctx,
                type,
                gradeClass(form, visit, Requests.messages(ctx)),
                options.get(Option.FILES).orElse(false));
    }

    private ClassReport gradeClass(Form form, Visit visit, Messages messages) {
        Options options = form.options();
        byte[] reference = form.take("reference");
        Rubric rubric = rubric(form);
        Sheet sheet = form.optional("sheet")
                .map(csv -> Assignment.sheet(csv, options))
                .orElse(null);
        Submissions submissions = Submissions.ofZip(
                form.take("submissions"), options.get(Option.NAME_CHARSET).orElse(null));
        ClassGrading.Progress untilHungUp = (done, students) -> {
            if (visit.hasHungUp()) {
                throw new CancellationException();
            }
        };
        return Assignment.prepare(pool, visit.caller, reference, rubric, options, limits)
                .grade(submissions, sheet, untilHungUp, messages);
    }

    // Streamed, because the reply to a large class is several times what it is made from.
    private static void send(Context ctx, String type, ClassReport report, boolean withFiles) throws IOException {
        String warnings = report.results().warnings().stream()
                .map(Grade.Warning::code)
                .distinct()
                .collect(joining(","));
        if (!warnings.isEmpty()) {
            ctx.header("X-Locus-Warnings", warnings);
        }
        switch (type) {
            case JSON ->
                Json.write(
                        ClassJson.of(report, withFiles, Requests.messages(ctx)),
                        ctx.contentType(JSON).outputStream());
            case CSV -> download(ctx, report.csvType(), "grades.csv").result(report.csv());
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

    private static void readMultipart(Context ctx, Form form, String wrongType) {
        if (!Bodies.isMultipart(ctx)) {
            throw new Rejection(Problem.UNSUPPORTED_MEDIA_TYPE, wrongType);
        }
        Multipart.read(ctx, form);
    }

    private static Rubric rubric(Form form) {
        return form.optional(Form.RUBRIC).map(RubricJson::read).orElse(Rubric.DEFAULT);
    }

    private static BodyRule body(int limit, boolean json) {
        return new BodyRule(
                limit,
                json ? HEAP_PER_JSON_BYTE : HEAP_PER_FORM_BYTE,
                () -> new Rejection(
                        Problem.REQUEST_TOO_LARGE,
                        "form.too.large",
                        limit / MIB,
                        Submissions.MAX_ZIP_BYTES / MIB,
                        Grader.MAX_WORK_BYTES / MIB));
    }
}
