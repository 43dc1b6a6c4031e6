package dev.locus.service.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.locus.Interpreter;
import dev.locus.IsolatePool;
import dev.locus.Job;
import dev.locus.service.archive.Archives;
import dev.locus.service.assignment.Answer;
import dev.locus.service.assignment.Assignment;
import dev.locus.service.assignment.AssignmentFiles;
import dev.locus.service.assignment.AssignmentYaml;
import dev.locus.service.assignment.PreparedAssignment;
import dev.locus.service.assignment.PreparedQuestion;
import dev.locus.service.classroom.ClassGrader;
import dev.locus.service.classroom.ClassReport;
import dev.locus.service.classroom.FileSorter;
import dev.locus.service.classroom.Submissions;
import dev.locus.service.drawing.ReferenceQuestion;
import dev.locus.service.drawing.marking.Rubric;
import dev.locus.service.drawing.marking.RubricJson;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Points;
import dev.locus.service.http.intake.BodyRule;
import dev.locus.service.http.intake.RequestState;
import dev.locus.service.interpreters.printed.PrintedStage;
import dev.locus.service.interpreters.printed.StageGrader;
import dev.locus.service.interpreters.printed.StagesQuestion;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.pictures.decode.Pictures;
import dev.locus.service.report.GivenResults;
import dev.locus.service.report.GradeJson;
import dev.locus.service.runs.Isolates;
import dev.locus.service.sheet.Adjustments;
import dev.locus.service.sheet.Sheet;
import dev.locus.source.Dialect;
import dev.locus.source.Limits;
import io.javalin.http.Context;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** The routes that grade. */
final class GradingRoutes {
    private static final int MIB = 1 << 20;
    // /grade may hold two pictures in base64 and a rubric.
    // /grade/batch may hold a zip, a picture, a sheet and a rubric.
    private static final int GRADE_BYTES = 2 * Pictures.MAX_BYTES / 3 * 4 + MIB;
    private static final int BATCH_BYTES =
            FileSorter.MAX_ZIP_BYTES + Pictures.MAX_BYTES + Sheet.MAX_BYTES + Adjustments.MAX_BYTES + MIB;

    // A picture in JSON is in memory four times: as the body, as text, as a field, and decoded. A multipart form is
    // there twice: as the body and as its parts.
    private static final int HEAP_PER_JSON_BYTE = 7;
    private static final int HEAP_PER_FORM_BYTE = 2;
    private static final int RESULTS_BYTES = 16 * MIB;
    private static final int HEAP_PER_RESULTS_BYTE = 12;
    private static final long HEAP_OF_VARIANTS = 16L * MIB;

    private final IsolatePool pool;
    private final Metrics metrics;
    private final Limits limits;
    private final ClassQueue classes;

    GradingRoutes(IsolatePool pool, Metrics metrics, Limits limits, ClassQueue classes) {
        this.pool = pool;
        this.metrics = metrics;
        this.limits = limits.withTimeMs(PreparedAssignment.BACKSTOP_MS);
        this.classes = classes;
    }

    void addTo(Routes routes) {
        routes.post("/grade", json -> body(GRADE_BYTES, json), this::grade);
        routes.post("/grade/stages", json -> body(GRADE_BYTES, json), this::stages);
        routes.post("/grade/batch", json -> body(BATCH_BYTES, json), this::batch);
        routes.post("/grade/adjust", json -> BodyRule.upTo(RESULTS_BYTES, HEAP_PER_RESULTS_BYTE), this::adjust);
    }

    private void adjust(Context ctx) {
        Requests.query(ctx, List.of(Option.LANG));
        JsonNode body = Bodies.json(ctx);
        Messages messages = Requests.messages(ctx);
        Replies.send(
                ctx,
                Reply.json(GivenResults.adjust(
                                body.path("results"), Adjustments.of(body.path("adjustments")), messages))
                        .packed(Requests.acceptsGzip(ctx)));
    }

    private void grade(Context ctx) {
        Form form = Form.read(
                ctx, List.of("reference", Form.ASSIGNMENT, "submission", Form.RUBRIC), Option.OF_GRADE, "form.type");
        if (form.optional(Form.ASSIGNMENT).isPresent()) {
            gradeAssignment(ctx, form);
            return;
        }
        PreparedAssignment.refuseOptionsOfQuestions(form.options());
        byte[] reference = form.take("reference");
        byte[] submission = form.takeProgram("submission");
        Rubric rubric = rubric(form);
        send(ctx, isolates -> {
            PreparedQuestion question = Rejection.inField(
                    "reference", () -> onlyQuestion(isolates, ReferenceQuestion.assignment(reference, rubric), form));
            return Rejection.inField("submission", () -> question.practise(isolates, Answer.of(submission)));
        });
    }

    // An assignment is many runs, so it waits its turn as a class does.
    private void gradeAssignment(Context ctx, Form form) {
        RequestState state = Requests.state(ctx);
        Messages messages = Requests.messages(ctx);
        long fields = form.bytes();
        String name = form.fileName("submission");
        byte[] submission = form.takeProgram("submission");
        long heap = fields + Archives.heapToList(submission) + heapOfAssignment(form);
        CompletableFuture<Reply> reply = new CompletableFuture<>();
        state.hold(fields, 0);
        CompletableFuture<Void> graded = classes.run(state, heap, 0, () -> {
            ClassGrader grader = prepare(form, state);
            Grade grade = Rejection.inField("submission", () -> grader.grade(name, submission));
            reply.complete(Reply.json(GradeJson.of(grade, messages)));
        });
        Replies.send(ctx, graded.thenCompose(done -> reply));
    }

    private static long heapOfAssignment(Form form) {
        return form.optional(Form.ASSIGNMENT)
                .map(zip -> Archives.heapToList(zip) + HEAP_OF_VARIANTS)
                .orElse(0L);
    }

    private ClassGrader prepare(Form form, RequestState state) {
        if (form.optional(Form.ASSIGNMENT).isEmpty()) {
            PreparedAssignment.refuseOptionsOfQuestions(form.options());
            byte[] reference = form.take("reference");
            Rubric rubric = rubric(form);
            return grader("reference", form, state, isolates -> ReferenceQuestion.assignment(reference, rubric));
        } else if (form.optional("reference").isPresent()
                || form.optional(Form.RUBRIC).isPresent()) {
            throw new Rejection(Problem.INVALID_REQUEST, "assignment.or.reference");
        }
        byte[] zip = form.take(Form.ASSIGNMENT);
        return grader(
                Form.ASSIGNMENT,
                form,
                state,
                isolates -> AssignmentYaml.read(isolates, AssignmentFiles.ofArchive(zip)));
    }

    private ClassGrader grader(String field, Form form, RequestState state, Function<Isolates, Assignment> reading) {
        return Rejection.inField(field, () -> ClassGrader.on(pool, state.caller, reading, form.options(), limits));
    }

    private void stages(Context ctx) {
        Form form =
                Form.read(ctx, List.of("source", "tokens", "trees", "points", "image"), Option.OF_STAGES, "form.type");
        byte[] source = form.take("source");
        if (source.length > limits.sourceBytes()) {
            throw Rejection.sourceTooLarge(limits);
        }
        Job job = form.options().job(Text.decode(source, UTF_8), limits, Dialect.COURSE);
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (PrintedStage stage : PrintedStage.values()) {
            if (form.has(stage.text())) {
                files.put(stage.text(), printed(stage, form.take(stage.text())));
            }
        }
        form.optional(StagesQuestion.IMAGE).ifPresent(image -> files.put(StagesQuestion.IMAGE, image));
        if (files.isEmpty()) {
            throw new Rejection(Problem.INVALID_REQUEST, "stage.none");
        }
        Assignment assignment = Assignment.of(Points.HUNDRED, new StagesQuestion(job, new InterpreterPictures()));
        send(ctx, isolates -> onlyQuestion(isolates, assignment, form).practise(isolates, Answer.of(files)));
    }

    private PreparedQuestion onlyQuestion(Isolates isolates, Assignment assignment, Form form) {
        return new PreparedAssignment(isolates, assignment, form.options(), limits).onlyQuestion(isolates);
    }

    private static byte[] printed(PrintedStage stage, byte[] bytes) {
        if (bytes.length > StageGrader.MAX_PRINTED_BYTES) {
            throw new Rejection(
                    Problem.REQUEST_TOO_LARGE, "stage.too.large", stage.text(), StageGrader.MAX_PRINTED_BYTES / MIB);
        }
        return bytes;
    }

    private void send(Context ctx, Function<Isolates, Grade> grading) {
        Messages messages = Requests.messages(ctx);
        boolean gzip = Requests.acceptsGzip(ctx);
        Function<Interpreter, Reply> work =
                interpreter -> Reply.json(GradeJson.of(grading.apply(Isolates.current(interpreter)), messages))
                        .packed(gzip);
        Replies.send(ctx, Replies.onIsolate(ctx, pool, metrics.timingTheWait(work)));
    }

    private void batch(Context ctx) {
        Options options = Requests.query(ctx, Option.OF_BATCH);
        Form form = new Form(
                List.of("reference", Form.ASSIGNMENT, "submissions", Form.RUBRIC, "sheet", "adjustments"), options);
        form.readMultipart(ctx, "form.type.batch");
        ClassReply reply = ClassReply.negotiate(ctx, form);
        RequestState state = Requests.state(ctx);
        long heapOfArchive =
                form.optional("submissions").map(Archives::heapToList).orElse(0L) + heapOfAssignment(form);
        // While a class waits in the queue, only the memory of its form fields is reserved.
        state.hold(form.bytes(), 0);
        reply.sendInTurn(classes, heapOfArchive, () -> gradeClass(form, reply, state, Requests.messages(ctx)));
    }

    private ClassReport gradeClass(Form form, ClassReply reply, RequestState state, Messages messages) {
        Options options = form.options();
        ClassGrader grader = prepare(form, state);
        Sheet sheet = reply.sheet();
        Adjustments adjustments = form.optional("adjustments")
                .map(file -> Rejection.inField("adjustments", () -> ClassGrader.adjustments(file, options)))
                .orElse(Adjustments.NONE);
        Submissions submissions = Rejection.inField(
                "submissions",
                () -> grader.sorter(options.get(Option.STUDENT))
                        .sortArchive(form.take("submissions"))
                        .requireWork());
        ClassGrader.Progress untilHungUp = (done, students, result) -> {
            if (state.hasHungUp()) {
                throw new CancellationException();
            }
        };
        return grader.report(submissions, sheet, adjustments, untilHungUp, messages);
    }

    private static Rubric rubric(Form form) {
        return Rejection.inField(
                Form.RUBRIC,
                () -> form.optional(Form.RUBRIC).map(RubricJson::read).orElse(RubricJson.DEFAULT));
    }

    private static BodyRule body(int limit, boolean json) {
        return new BodyRule(
                limit,
                json ? HEAP_PER_JSON_BYTE : HEAP_PER_FORM_BYTE,
                () -> new Rejection(
                        Problem.REQUEST_TOO_LARGE,
                        "form.too.large",
                        limit / MIB,
                        FileSorter.MAX_ZIP_BYTES / MIB,
                        Pictures.MAX_BYTES / MIB));
    }
}
