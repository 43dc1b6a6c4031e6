package dev.locus.service.http;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.locus.Interpreter;
import dev.locus.IsolatePool;
import dev.locus.service.assignment.AssignmentView;
import dev.locus.service.assignment.Question;
import dev.locus.service.assignment.Terms;
import dev.locus.service.course.Caller;
import dev.locus.service.course.Course;
import dev.locus.service.course.Desk;
import dev.locus.service.course.Served;
import dev.locus.service.errors.Rejection;
import dev.locus.service.http.intake.BodyRule;
import dev.locus.service.http.intake.RoutePolicy;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import dev.locus.service.options.Option;
import dev.locus.service.report.AssignmentJson;
import dev.locus.service.report.GradeJson;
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
    static final BodyRule ANSWER = BodyRule.upTo(6 * Desk.MAX_SOURCE_BYTES + (16 << 10), 4);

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
                interpreter -> new Listing(
                        Text.camelCase(caller.role()),
                        student,
                        course.catalog.all().stream()
                                .map(served -> listed(interpreter, served, caller, student))
                                .toList(),
                        faults));
    }

    // A variant that cannot be drawn must not hide the other assignments.
    private static AssignmentJson listed(
            Interpreter interpreter, Served served, Caller caller, @Nullable String student) {
        try {
            return view(interpreter, served, caller, student);
        } catch (Rejection brokenVariant) {
            return AssignmentJson.of(
                    served.name(),
                    AssignmentView.closed(served.assignment(), student),
                    served.assignment().terms(),
                    served.assignment().terms().isOpen(Instant.now()));
        }
    }

    private void one(Context ctx) {
        Caller caller = callers.of(ctx);
        String student =
                caller.subject(Requests.query(ctx, OF_VIEW).get(Option.STUDENT)).orElse(null);
        Served served = course.catalog.openTo(caller, ctx.pathParam("name"));
        send(
                ctx,
                interpreter ->
                        new One(Text.camelCase(caller.role()), student, view(interpreter, served, caller, student)));
    }

    private void practise(Context ctx) {
        Caller caller = callers.of(ctx);
        Served served = course.catalog.openTo(caller, ctx.pathParam("name"));
        Form form = Form.read(ctx, List.of("source"), OF_ANSWER, "course.body.type");
        String student = caller.subject(form.options().get(Option.STUDENT)).orElse(null);
        Question question = served.question(form.options().get(Option.QUESTION));
        byte[] source = form.take("source");
        Messages messages = Requests.messages(ctx);
        send(
                ctx,
                interpreter -> GradeJson.of(
                        served.keyOf(interpreter, question, student).practise(interpreter, source), messages));
    }

    private static AssignmentJson view(
            Interpreter interpreter, Served served, Caller caller, @Nullable String student) {
        Terms terms = served.assignment().terms();
        boolean open = terms.isOpen(Instant.now());
        return AssignmentJson.of(
                served.name(),
                open || caller.isStaff()
                        ? AssignmentView.of(interpreter, served.key(), student)
                        : AssignmentView.closed(served.assignment(), student),
                terms,
                open);
    }

    private void send(Context ctx, Function<Interpreter, Object> work) {
        Replies.send(ctx, Replies.onIsolate(ctx, pool, work.andThen(Callers.replies(ctx))));
    }
}
