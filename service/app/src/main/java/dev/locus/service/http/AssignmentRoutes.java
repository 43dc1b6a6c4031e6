package dev.locus.service.http;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.locus.IsolatePool;
import dev.locus.service.assignment.Answer;
import dev.locus.service.assignment.AssignmentView;
import dev.locus.service.assignment.Question;
import dev.locus.service.course.Caller;
import dev.locus.service.course.Course;
import dev.locus.service.course.PersonalTerms;
import dev.locus.service.course.PublishedAssignment;
import dev.locus.service.course.SubmissionService;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grade.Failures;
import dev.locus.service.http.intake.BodyRule;
import dev.locus.service.http.intake.RequestState;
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
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The routes of a course that any caller may use. They go on working while the database is away. */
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
            course.catalog.faults().forEach((name, fault) -> faults.put(name, messages.say(fault.message())));
        }
        List<PublishedAssignment> all = course.catalog.all().stream()
                .filter(published -> caller.isStaff() || published.isPublished())
                .toList();
        send(
                ctx,
                caller,
                () -> all.stream()
                        .map(published -> course.terms.of(published, caller, student))
                        .toList(),
                (isolates, terms) -> new Listing(
                        Text.camelCase(caller.role()),
                        student,
                        terms.stream().map(own -> listed(isolates, own, caller)).toList(),
                        faults));
    }

    // A variant that cannot be drawn must not hide the other assignments.
    private static AssignmentJson listed(Isolates isolates, PersonalTerms.Own own, Caller caller) {
        try {
            return view(isolates, own, caller.isStaff() || own.published().isOpen(Instant.now()));
        } catch (Rejection brokenVariant) {
            return view(isolates, own, false);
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
                () -> course.terms.of(published, caller, student),
                (isolates, own) -> new One(Text.camelCase(caller.role()), student, view(isolates, own, true)));
    }

    private void practise(Context ctx) {
        Caller caller = callers.of(ctx);
        PublishedAssignment published = course.catalog.openTo(caller, ctx.pathParam("name"));
        Form form = Form.read(ctx, List.of("source"), OF_ANSWER, "course.body.type");
        String student = caller.subject(form.options().get(Option.STUDENT)).orElse(null);
        Question question = published.question(form.options().get(Option.QUESTION));
        byte[] source = form.take("source");
        course.submissions.noteActivity();
        Messages messages = Requests.messages(ctx);
        send(
                ctx,
                caller,
                () -> course.terms.of(published, caller, question.parameters().isEmpty() ? null : student),
                (isolates, own) -> GradeJson.of(
                        published
                                .prepared()
                                .question(isolates, question, own.variant(isolates, question))
                                .practise(isolates, Answer.of(source)),
                        messages));
    }

    private static AssignmentJson view(Isolates isolates, PersonalTerms.Own own, boolean withQuestions) {
        PublishedAssignment published = own.published();
        Instant now = Instant.now();
        AssignmentView view = withQuestions
                ? AssignmentView.of(
                        isolates, published.prepared(), own.schedule(), question -> own.variant(isolates, question))
                : AssignmentView.withoutQuestions(published.assignment(), own.schedule());
        return AssignmentJson.of(
                published.name(),
                view,
                published.assignment().terms(),
                new AssignmentJson.Status(
                        published.isOpen(now), published.isPublished(), published.awaitsRelease(now)));
    }

    /** Reads the caller's terms on a thread of the course, and then does the work on an isolate. */
    private <T> void send(Context ctx, Caller caller, Supplier<T> terms, BiFunction<Isolates, T, Object> work) {
        Function<Object, Reply> reply = Callers.replies(ctx);
        RequestState state = Requests.state(ctx);
        // In an outage those threads are held by submissions that wait, and the terms come from memory.
        CompletableFuture<T> read =
                course.database.isAway() ? CompletableFuture.completedFuture(terms.get()) : course.async(terms);
        Replies.send(
                ctx,
                read.thenCompose(own -> Replies.onIsolate(state, pool, interpreter -> {
                    try {
                        return reply.apply(work.apply(Isolates.current(interpreter), own));
                    } catch (Rejection refusal) {
                        throw caller.isStaff() ? refusal : Failures.forStudent(refusal);
                    }
                })));
    }
}
