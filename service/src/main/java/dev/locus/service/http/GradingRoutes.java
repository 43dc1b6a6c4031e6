package dev.locus.service.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.locus.IsolatePool;
import dev.locus.Job;
import dev.locus.service.assignment.Assignment;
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
import dev.locus.source.Limits;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The routes that grade. */
final class GradingRoutes {
    private static final String JSON = "application/json";
    private static final String CSV = "text/csv";
    private static final int MIB = 1 << 20;
    // Two pictures in base64 and a rubric; and a zip, a picture, a sheet and a rubric.
    private static final int GRADE_BYTES = 2 * Grader.MAX_WORK_BYTES / 3 * 4 + MIB;
    private static final int BATCH_BYTES = Submissions.MAX_ZIP_BYTES + Grader.MAX_WORK_BYTES + Sheet.MAX_BYTES + MIB;

    private final IsolatePool pool;
    private final Limits limits;
    private final Admission admission = new Admission(Runtime.getRuntime().maxMemory());

    GradingRoutes(IsolatePool pool, Limits limits) {
        this.pool = pool;
        this.limits = limits.withTimeMs(Assignment.BACKSTOP_MS);
    }

    void grade(Context ctx) throws IOException, InterruptedException {
        admission.single(ctx, GRADE_BYTES, () -> {
            Form form = read(ctx, List.of("reference", "submission", Form.RUBRIC));
            byte[] reference = form.take("reference");
            byte[] submission = form.take("submission");
            Rubric rubric = rubric(form);
            Grade grade =
                    pool.run(interpreter -> Assignment.grader(interpreter, reference, rubric, form.options(), limits)
                            .grade(interpreter, submission));
            send(ctx, grade);
        });
    }

    void stages(Context ctx) throws IOException, InterruptedException {
        admission.single(ctx, GRADE_BYTES, () -> {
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
            send(ctx, pool.run(interpreter -> StageGrader.grade(interpreter, job, printed, image)));
        });
    }

    private static String printedText(PrintedStage stage, byte[] bytes) {
        if (bytes.length > StageGrader.MAX_PRINTED_BYTES) {
            throw new Rejection(
                    Problem.REQUEST_TOO_LARGE, "stage.too.large", stage.text(), StageGrader.MAX_PRINTED_BYTES / MIB);
        }
        return Text.decode(bytes, UTF_8);
    }

    private static Form read(Context ctx, List<String> fields) {
        Form form = new Form(fields, query(ctx, Option.OF_GRADE));
        if (Bodies.isJson(ctx)) {
            form.putAll(Json.object(Bodies.text(ctx, GRADE_BYTES, tooLarge(GRADE_BYTES)), Phrase.of("the.body")));
        } else {
            readMultipart(ctx, GRADE_BYTES, form, "form.type");
        }
        Requests.negotiate(ctx, JSON);
        return form;
    }

    private static void send(Context ctx, Grade grade) {
        new Reply(200, JSON, Json.bytes(GradeJson.of(grade, Requests.messages(ctx))), Map.of()).send(ctx);
    }

    void batch(Context ctx) throws IOException {
        admission.batch(ctx, () -> {
            Options options = query(ctx, Option.OF_BATCH);
            Form form = new Form(List.of("reference", "submissions", Form.RUBRIC, "sheet"), options);
            readMultipart(ctx, BATCH_BYTES, form, "form.type.batch");
            String type = Requests.negotiate(ctx, JSON, CSV, ReportsZip.MEDIA_TYPE);
            send(
                    ctx,
                    type,
                    gradeClass(form, Requests.messages(ctx)),
                    options.get(Option.FILES).orElse(false));
        });
    }

    private ClassReport gradeClass(Form form, Messages messages) {
        Options options = form.options();
        byte[] reference = form.take("reference");
        Rubric rubric = rubric(form);
        Sheet sheet = form.optional("sheet")
                .map(csv -> Assignment.sheet(csv, options))
                .orElse(null);
        Submissions submissions = Submissions.ofZip(
                form.take("submissions"), options.get(Option.NAME_CHARSET).orElse(null));
        return Assignment.prepare(pool, reference, rubric, options, limits)
                .grade(submissions, sheet, (done, students) -> {}, messages);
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

    private static Options query(Context ctx, List<Option<?>> allowed) {
        try {
            return Requests.query(ctx, allowed);
        } catch (Rejection rejection) {
            throw Bodies.refuse(ctx, rejection);
        }
    }

    private static void readMultipart(Context ctx, int limit, Form form, String wrongType) {
        if (!Bodies.isMultipart(ctx)) {
            throw Bodies.refuse(ctx, new Rejection(Problem.UNSUPPORTED_MEDIA_TYPE, wrongType));
        }
        Multipart.read(ctx, limit, tooLarge(limit), form);
    }

    private static Rubric rubric(Form form) {
        return form.optional(Form.RUBRIC).map(RubricJson::read).orElse(Rubric.DEFAULT);
    }

    private static Supplier<Rejection> tooLarge(int limit) {
        return () -> new Rejection(
                Problem.REQUEST_TOO_LARGE,
                "form.too.large",
                limit / MIB,
                Submissions.MAX_ZIP_BYTES / MIB,
                Grader.MAX_WORK_BYTES / MIB);
    }
}
