package dev.locus.service.http;

import dev.locus.service.course.Caller;
import dev.locus.service.course.Course;
import dev.locus.service.course.Passes;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.http.intake.Keys;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Tells who is calling a course, from the bearer token of a request. */
record Callers(Keys apiKeys, Keys staffKeys, Keys assistantKeys, Passes passes) {
    /** The name in the log of one who holds a staff key or a pass. */
    Optional<String> alias(String token) {
        return keyHolder(token).map(Caller::name).or(() -> passes.check(token).map(Passes.Pass::alias));
    }

    /** A token that is no longer valid is refused, so that a student is never silently shown another variant. */
    Caller of(Context ctx) {
        String token = Keys.bearer(ctx.header("Authorization")).orElse(null);
        if (token == null) {
            return Caller.NOBODY;
        }
        return keyHolder(token)
                .or(() -> apiKeys.nameOf(token).map(name -> Caller.KEY))
                .or(() -> passes.check(token).map(Passes.Pass::caller))
                .orElseThrow(() -> new Rejection(Problem.UNAUTHORIZED, "course.pass.ended"));
    }

    private Optional<Caller> keyHolder(String token) {
        return staffKeys
                .nameOf(token)
                .map(name -> new Caller(Caller.Role.STAFF, "staff-" + name))
                .or(() -> assistantKeys
                        .nameOf(token)
                        .map(name -> new Caller(Caller.Role.ASSISTANT, "assistant-" + name)));
    }

    /** A handler that assistants may use too. */
    Handler forStaff(Handler handler) {
        return ctx -> {
            of(ctx).requireStaff();
            handler.handle(ctx);
        };
    }

    Handler forInstructors(Handler handler) {
        return ctx -> {
            of(ctx).requireInstructor();
            handler.handle(ctx);
        };
    }

    /** The JSON reply of a route of the course. It is one caller's, so no cache may keep it. */
    static Function<Object, Reply> replies(Context ctx) {
        boolean gzip = Requests.acceptsGzip(ctx);
        return value ->
                Reply.json(value).with(Map.of("Cache-Control", "no-store")).packed(gzip);
    }

    /** Sends what the work gives. The work runs on a thread of the course, so read the request before. */
    static void reply(Context ctx, Course course, Supplier<Object> work) {
        Replies.send(ctx, course.async(work).thenApply(replies(ctx)));
    }
}
