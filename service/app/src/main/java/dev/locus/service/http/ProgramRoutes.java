package dev.locus.service.http;

import static java.util.stream.Collectors.joining;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.Outcome;
import dev.locus.Rendering;
import dev.locus.actuator.Look;
import dev.locus.service.drawing.figure.Handout;
import dev.locus.service.errors.Findings;
import dev.locus.service.errors.Rejection;
import dev.locus.service.http.intake.BodyRule;
import dev.locus.service.http.intake.RequestState;
import dev.locus.service.http.intake.RoutePolicy;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import dev.locus.service.options.Links;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.views.Json;
import dev.locus.service.views.Stages;
import dev.locus.service.views.StagesJson;
import dev.locus.service.views.TraceJson;
import dev.locus.source.Code;
import dev.locus.source.Dialect;
import dev.locus.source.Limits;
import io.javalin.http.Context;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** The routes that take one program. */
final class ProgramRoutes {
    // JSON may escape one byte of a program as six bytes, and the body also holds the options.
    private static final int JSON_ESCAPE = 6;
    private static final int JSON_EXTRAS = 1 << 16;
    // A program is held as bytes, as text, and as an index of its lines.
    private static final int HEAP_PER_BYTE = 7;

    /** The reply that a job produced, and the outcome of its run. */
    private record Made(Reply reply, Outcome outcome) {}

    private final ResultCache cache;
    private final Metrics metrics;
    private final Limits limits;

    ProgramRoutes(ResultCache cache, Metrics metrics, Limits limits) {
        this.cache = cache;
        this.metrics = metrics;
        this.limits = limits;
    }

    void addTo(Routes routes) {
        Function<Boolean, BodyRule> body = json -> new BodyRule(
                json ? JSON_ESCAPE * limits.sourceBytes() + JSON_EXTRAS : limits.sourceBytes(),
                HEAP_PER_BYTE,
                () -> Rejection.sourceTooLarge(limits));
        routes.post("/render", body, this::render);
        routes.post("/analyze", body, this::analyze);
        routes.post("/trace", body, this::trace);
        routes.get("/render/{program}", RoutePolicy.Access.WORK, this::renderLink);
    }

    private void render(Context ctx) {
        Options options = Requests.query(ctx, Option.OF_RENDER);
        picture(ctx, options, Requests.source(ctx, options, limits));
    }

    private void renderLink(Context ctx) {
        Options options = Requests.query(ctx, Option.OF_RENDER);
        RequestState state = Requests.state(ctx);
        picture(
                ctx,
                options,
                Links.program(ctx.pathParam("program"), limits, bytes -> state.hold(bytes * HEAP_PER_BYTE, 0)));
    }

    private void picture(Context ctx, Options options, String source) {
        Job job = options.job(source, limits, Dialect.STANDARD);
        Look look = options.look(() -> acceptedFormat(ctx));
        Messages messages = Requests.messages(ctx);
        answer(ctx, look.format().mediaType, options, source, interpreter -> {
            Rendering rendering = Handout.renderAsAsked(interpreter, job, look, options);
            Outcome outcome = rendering.outcome();
            Rendering.Picture picture = rendering.picture();
            return new Made(
                    picture == null
                            ? Problems.reply(Rejection.of(new Findings(job.source(), outcome.diagnostics())), messages)
                            : Reply.ok(look.format().mediaType, picture.bytes()).with(headers(picture, outcome)),
                    outcome);
        });
    }

    private void analyze(Context ctx) {
        Options options = Requests.query(ctx, Option.OF_ANALYZE);
        Job job = options.job(Requests.source(ctx, options, limits), limits, Dialect.STANDARD);
        String type = Requests.negotiate(ctx, Reply.JSON);
        Messages messages = Requests.messages(ctx);
        answer(ctx, type, options, job.source().text(), interpreter -> {
            Stages stages = Stages.of(interpreter, job, options);
            return new Made(
                    Reply.ok(type, Json.limited(StagesJson.of(stages, messages), interpreter.context())),
                    stages.outcome());
        });
    }

    private void trace(Context ctx) {
        Options options = Requests.query(ctx, Option.OF_TRACE);
        Job job = options.job(Requests.source(ctx, options, limits), limits, Dialect.STANDARD);
        String type = Requests.negotiate(ctx, Reply.JSON);
        Messages messages = Requests.messages(ctx);
        answer(ctx, type + " trace", options, job.source().text(), interpreter -> {
            TraceJson trace = new TraceJson(interpreter, job, options, messages);
            return new Made(Reply.ok(type, Json.limited(trace.body(), interpreter.context())), trace.outcome());
        });
    }

    /** {@code kind} keeps the replies of different routes and media types apart in the cache. */
    private void answer(Context ctx, String kind, Options options, String source, Function<Interpreter, Made> work) {
        boolean gzip = Requests.acceptsGzip(ctx);
        String question = kind + " " + Requests.language(ctx) + " " + gzip + " " + options.canonical();
        Replies.send(ctx, cache.get(Requests.state(ctx), question, source, interpreter -> {
            Made made = work.apply(interpreter);
            Reply reply = made.reply()
                    .packed(gzip)
                    .tagged()
                    .with(timing(made.outcome().timings()));
            metrics.ran(made.outcome());
            return new ResultCache.Answer(
                    reply,
                    made.outcome().diagnostics().stream().noneMatch(found -> found.code() == Code.TIME_LIMIT_EXCEEDED));
        }));
    }

    private static Look.Format acceptedFormat(Context ctx) {
        String png = Look.Format.PNG.mediaType;
        // For an <img>, a browser accepts SVG by name and PNG only through image/*. It must still get PNG, so that a
        // link gives every client the same picture.
        boolean imageTag = Preferences.of(ctx, "Accept").likesBest("image/*", png);
        return imageTag
                        || Requests.negotiate(ctx, png, Look.Format.SVG.mediaType)
                                .equals(png)
                ? Look.Format.PNG
                : Look.Format.SVG;
    }

    private static Map<String, String> headers(Rendering.Picture picture, Outcome outcome) {
        Map<String, String> headers = new HashMap<>();
        headers.put("X-Locus-Points", Long.toString(outcome.points()));
        headers.put("X-Locus-Origin", picture.originX() + "," + picture.originY());
        headers.put("X-Locus-Scale", Text.number(picture.fit().scale()));
        if (!outcome.diagnostics().isEmpty()) {
            headers.put(
                    "X-Locus-Warnings",
                    outcome.diagnostics().stream()
                            .map(warning -> warning.code().name())
                            .distinct()
                            .collect(joining(",")));
        }
        return headers;
    }

    private static Map<String, String> timing(Outcome.Timings nanos) {
        return Map.of(
                "Server-Timing",
                "compile;dur=" + Text.millis(nanos.compile()) + ", run;dur=" + Text.millis(nanos.run())
                        + ", encode;dur=" + Text.millis(nanos.encode()));
    }
}
