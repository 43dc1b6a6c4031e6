package dev.locus.service.http;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.locus.IsolatePool;
import dev.locus.service.assignment.Answer;
import dev.locus.service.assignment.AssignmentView;
import dev.locus.service.assignment.Question;
import dev.locus.service.assignment.Terms;
import dev.locus.service.course.Caller;
import dev.locus.service.course.Course;
import dev.locus.service.course.PublishedAssignment;
import dev.locus.service.course.SubmissionService;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grade.Failures;
import dev.locus.service.http.intake.BodyRule;
import dev.locus.service.http.intake.RoutePolicy;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import dev.locus.service.options.Option;
import dev.locus.service.report.AssignmentJson;
import dev.locus.service.report.GradeJson;
import dev.locus.service.runs.Isolates;
import io.javalin.http.Context;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The routes of a course that any caller may use. They keep nothing, and do not need the database. */
record AssignmentRoutes(Course course, Callers callers, IsolatePool pool) {
    /** A source may be written in JSON with six bytes for one. */
    static final BodyRule ANSWER = BodyRule.upTo(6 * SubmissionService.MAX_SOURCE_BYTES + (16 << 10), 4);

    static final List<Option<?>> OF_ANSWER = List.of(Option.LANG, Option.STUDENT, Option.QUESTION);

    private static final List<Option<?>> OF_VIEW = List.of(Option.LANG, Option.STUDENT);

    /** Only staff are told the {@code faults} of folders, by their names. */
    private record Listing(
            String role,
            @Nullable String student,
            List<AssignmentJson> assignments,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, String> faults) {}

    private record One(
            String role,
            @Nullable String student,
            @JsonUnwrapped AssignmentJson assignment) {}

    void addTo(Routes routes) {
        routes.get("/assignments", RoutePolicy.Access.WORK, this::list);
        routes.get("/assignments/{name}", RoutePolicy.Access.WORK, this::one);
        routes.post("/assignments/{name}/practice", json -> ANSWER, this::practise);
    }

    private void list(Context ctx) {
        Caller caller = callers.of(ctx);
        String student =
                caller.subject(Requests.query(ctx, OF_VIEW).get(Option.STUDENT)).orElse(null);
        Messages messages = Requests.messages(ctx);
        Map<String, String> faults = new TreeMap<>();
        if (caller.isStaff()) {
            course.catalog.faults().forEach((name, fault) -> faults.put(name, messages.say(fault)));
        }
        send(
                ctx,
                caller,
                isolates -> new Listing(
                        Text.camelCase(caller.role()),
                        student,
                        course.catalog.all().stream()
                                .map(published -> listed(isolates, published, caller, student))
                                .toList(),
                        faults));
    }

    // A variant that cannot be drawn must not hide the other assignments.
    private static AssignmentJson listed(
            Isolates isolates, PublishedAssignment published, Caller caller, @Nullable String student) {
        try {
            return view(isolates, published, caller, student);
        } catch (Rejection brokenVariant) {
            return AssignmentJson.of(
                    published.name(),
                    AssignmentView.closed(published.assignment(), student),
                    published.assignment().terms(),
                    published.assignment().terms().isOpen(Instant.now()));
        }
    }

    private void one(Context ctx) {
        Caller caller = callers.of(ctx);
        String student =
                caller.subject(Requests.query(ctx, OF_VIEW).get(Option.STUDENT)).orElse(null);
        PublishedAssignment published = course.catalog.openTo(caller, ctx.pathParam("name"));
        send(
                ctx,
                caller,
                isolates ->
                        new One(Text.camelCase(caller.role()), student, view(isolates, published, caller, student)));
    }

    private void practise(Context ctx) {
        Caller caller = callers.of(ctx);
        PublishedAssignment published = course.catalog.openTo(caller, ctx.pathParam("name"));
        Form form = Form.read(ctx, List.of("source"), OF_ANSWER, "course.body.type");
        String student = caller.subject(form.options().get(Option.STUDENT)).orElse(null);
        Question question = published.question(form.options().get(Option.QUESTION));
        byte[] source = form.take("source");
        Messages messages = Requests.messages(ctx);
        send(
                ctx,
                caller,
                isolates -> GradeJson.of(
                        published
                                .prepared()
                                .questionFor(isolates, question, student)
                                .practise(isolates, Answer.of(source)),
                        messages));
    }

    private static AssignmentJson view(
            Isolates isolates, PublishedAssignment published, Caller caller, @Nullable String student) {
        Terms terms = published.assignment().terms();
        boolean open = terms.isOpen(Instant.now());
        return AssignmentJson.of(
                published.name(),
                open || caller.isStaff()
                        ? AssignmentView.of(isolates, published.prepared(), student)
                        : AssignmentView.closed(published.assignment(), student),
                terms,
                open);
    }

    private void send(Context ctx, Caller caller, Function<Isolates, Object> work) {
        Function<Object, Reply> reply = Callers.replies(ctx);
        Replies.send(ctx, Replies.onIsolate(ctx, pool, interpreter -> {
            try {
                return reply.apply(work.apply(Isolates.current(interpreter)));
            } catch (Rejection refusal) {
                throw caller.isStaff() ? refusal : Failures.forStudent(refusal);
            }
        }));
    }
}
