package dev.locus.service.http;

import com.fasterxml.jackson.databind.JsonNode;
import dev.locus.IsolatePool;
import dev.locus.service.classroom.ClassGrader;
import dev.locus.service.course.Course;
import dev.locus.service.course.Gradebook;
import dev.locus.service.course.PublishedAssignment;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grade.Adjustment;
import dev.locus.service.http.intake.BodyRule;
import dev.locus.service.http.intake.RoutePolicy;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import dev.locus.service.options.Option;
import dev.locus.service.report.GradeJson;
import dev.locus.service.runs.Isolates;
import dev.locus.service.sheet.Adjustments;
import dev.locus.service.sheet.Sheet;
import dev.locus.service.store.Enrolment;
import dev.locus.service.store.StudentTable;
import dev.locus.service.store.SubmissionTable;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The routes of a course that only its staff may use. */
record StaffRoutes(Course course, Callers callers, IsolatePool pool, ClassQueue classes) {
    private static final String ASSIGNMENT = "/assignments/{name}/";
    private static final List<Option<?>> OF_RESULTS =
            List.of(Option.LANG, Option.FILES, Option.SHEET_CHARSET, Option.GRADE_COLUMN);
    private static final BodyRule FILE = BodyRule.upTo(Sheet.MAX_BYTES + (64 << 10), 4);
    private static final int MOST_STUCK_LISTED = 200;

    /** {@code revision} changes when a submission arrives or is graded or adjusted, a student joins, or the folder is edited. */
    private record Status(
            String version, String revision, long submissions, long waiting, long scoresToSend, List<Stuck> stuck) {}

    private record Stuck(
            String student,
            String name,
            String platform,
            int failures,
            @Nullable String error,
            String nextTry) {}

    private record Enrolled(String student, String name) {}

    void addTo(Routes routes) {
        get(routes, ASSIGNMENT + "results", this::results);
        post(routes, ASSIGNMENT + "results", this::results);
        post(routes, ASSIGNMENT + "adjustments", this::adjust);
        post(routes, ASSIGNMENT + "regrade", this::regrade);
        get(routes, ASSIGNMENT + "status", ctx -> ofAssignment(ctx, this::status));
        post(routes, ASSIGNMENT + "resend", ctx -> ofAssignment(ctx, this::resend));
        get(routes, "/students", ctx -> Callers.reply(ctx, course, () -> Map.of("students", students())));
        post(routes, "/students/withdraw", ctx -> changeStudent(ctx, StudentTable::withdraw));
        post(routes, "/students/delete", ctx -> changeStudent(ctx, StudentTable::delete));
    }

    private void results(Context ctx) {
        PublishedAssignment published = published(ctx);
        Form form = new Form(List.of("sheet"), Requests.query(ctx, OF_RESULTS));
        if (ctx.method().equals(HandlerType.POST)) {
            form.readMultipart(ctx, "course.form.type");
        }
        ClassReply reply = ClassReply.negotiate(ctx, form);
        Isolates isolates = Isolates.inBackground(pool, Requests.state(ctx).caller);
        ctx.header("Cache-Control", "no-store");
        reply.sendInTurn(
                classes, 0, () -> course.gradebook.report(published, reply.sheet(), isolates, Requests.messages(ctx)));
    }

    private void adjust(Context ctx) {
        PublishedAssignment published = published(ctx);
        Form form = new Form(List.of("adjustments"), Requests.query(ctx, List.of(Option.LANG, Option.SHEET_CHARSET)));
        if (Bodies.isJson(ctx)) {
            List<Gradebook.Change> changes = changes(Bodies.json(ctx).path("adjustments"));
            Callers.reply(ctx, course, () -> {
                course.gradebook.adjust(published, changes);
                return Map.of("warnings", List.of());
            });
            return;
        }
        form.readMultipart(ctx, "course.body.type");
        Messages messages = Requests.messages(ctx);
        byte[] file = form.take("adjustments");
        Callers.reply(ctx, course, () -> {
            Adjustments adjustments = ClassGrader.adjustments(file, form.options());
            return Map.of("warnings", GradeJson.warnings(course.gradebook.adjust(published, adjustments), messages));
        });
    }

    private static List<Gradebook.Change> changes(JsonNode list) {
        Predicate<JsonNode> sound = row -> row.path("student").isTextual()
                && row.propertyStream()
                        .allMatch(field -> field.getValue().isNull()
                                || switch (field.getKey()) {
                                    case "student", "question", "comment" ->
                                        field.getValue().isTextual();
                                    case "score" ->
                                        field.getValue().isNumber()
                                                && Double.isFinite(
                                                        field.getValue().doubleValue());
                                    default -> false;
                                });
        if (!list.isArray() || !list.valueStream().allMatch(sound)) {
            throw new Rejection(Problem.INVALID_ADJUSTMENTS, "course.adjustments");
        }
        return list.valueStream()
                .map(row -> new Gradebook.Change(
                        Text.printable(row.path("student").asText()),
                        row.path("question").asText(""),
                        new Adjustment(
                                row.path("score").isNumber() ? row.path("score").decimalValue() : null,
                                StringUtils.stripToNull(row.path("comment").textValue()))))
                .toList();
    }

    private void regrade(Context ctx) {
        String name = published(ctx).name();
        Optional<String> question =
                Requests.query(ctx, List.of(Option.LANG, Option.QUESTION)).get(Option.QUESTION);
        Replies.send(
                ctx,
                course.<Object>async(() -> Map.of("waiting", course.gradebook.regrade(name, question)))
                        .thenApply(Callers.replies(ctx))
                        .thenApply(reply -> reply.withStatus(202)));
    }

    private List<Enrolled> students() {
        return course.database.read(tables -> tables.students().all()).stream()
                .map(member -> new Enrolled(member.id(), member.name()))
                .toList();
    }

    private Status resend(PublishedAssignment published) {
        course.database.change(tables -> tables.outbox().retry(published.name()));
        return status(published);
    }

    private Status status(PublishedAssignment published) {
        return course.database.read(tables -> {
            SubmissionTable.Counts counts = tables.submissions().counts(published.name());
            List<Enrolment> students = tables.students().all();
            Map<String, Enrolment> byCode =
                    students.stream().collect(Collectors.toMap(Enrolment::code, member -> member));
            List<Stuck> stuck = tables.outbox().failing(published.name(), MOST_STUCK_LISTED).stream()
                    .flatMap(cell -> Stream.ofNullable(byCode.get(cell.student()))
                            .map(member -> new Stuck(
                                    member.id(),
                                    member.name(),
                                    cell.platform(),
                                    cell.failures(),
                                    cell.error(),
                                    cell.sendAfter().toString())))
                    .toList();
            String version = published.assignment().version();
            String revision = DigestUtils.sha256Hex(List.of(
                                    version,
                                    counts,
                                    students.size(),
                                    tables.adjustments().fingerprint(published.name()),
                                    course.catalog.faults().containsKey(published.name()))
                            .toString())
                    .substring(0, 16);
            return new Status(
                    version,
                    revision,
                    counts.submissions(),
                    counts.waiting(),
                    tables.outbox().pending(published.name()),
                    stuck);
        });
    }

    // The student is in the query and not in the path, because an identifier may hold a slash.
    private void changeStudent(Context ctx, BiPredicate<StudentTable, String> change) {
        String student = Requests.query(ctx, List.of(Option.LANG, Option.STUDENT))
                .get(Option.STUDENT)
                .orElseThrow(() -> new Rejection(Problem.INVALID_REQUEST, "course.name.student"));
        Callers.reply(ctx, course, () -> {
            if (!course.database.write(tables -> change.test(tables.students(), student))) {
                throw new Rejection(Problem.NOT_FOUND, "course.unknown.student", student);
            }
            course.passes.refresh();
            return Map.of("student", student);
        });
    }

    private PublishedAssignment published(Context ctx) {
        return course.catalog.get(ctx.pathParam("name"));
    }

    private void ofAssignment(Context ctx, Function<PublishedAssignment, Status> work) {
        PublishedAssignment published = published(ctx);
        Callers.reply(ctx, course, () -> work.apply(published));
    }

    private void get(Routes routes, String path, Handler handler) {
        routes.get(path, RoutePolicy.Access.WORK, forStaff(handler));
    }

    private void post(Routes routes, String path, Handler handler) {
        routes.post(path, json -> FILE, forStaff(handler));
    }

    private Handler forStaff(Handler handler) {
        return ctx -> {
            callers.of(ctx).requireStaff();
            handler.handle(ctx);
        };
    }
}
