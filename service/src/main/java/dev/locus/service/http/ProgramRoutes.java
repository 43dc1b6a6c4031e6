package dev.locus.service.http;

import static java.util.stream.Collectors.joining;

import dev.locus.IsolatePool;
import dev.locus.Job;
import dev.locus.Outcome;
import dev.locus.Rendering;
import dev.locus.actuator.Look;
import dev.locus.service.request.Findings;
import dev.locus.service.request.Json;
import dev.locus.service.request.Links;
import dev.locus.service.request.Messages;
import dev.locus.service.request.Option;
import dev.locus.service.request.Options;
import dev.locus.service.request.Rejection;
import dev.locus.service.request.Stages;
import dev.locus.service.request.StagesJson;
import dev.locus.service.request.Text;
import dev.locus.source.Limits;
import io.javalin.http.Context;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** The routes that take one program. */
final class ProgramRoutes {
    private final IsolatePool pool;
    private final Limits limits;

    ProgramRoutes(IsolatePool pool, Limits limits) {
        this.pool = pool;
        this.limits = limits;
    }

    void render(Context ctx) {
        Options options = Requests.query(ctx, Option.OF_RENDER);
        picture(ctx, options, Requests.source(ctx, options, limits));
    }

    void renderLink(Context ctx) {
        picture(ctx, Requests.query(ctx, Option.OF_RENDER), Links.program(ctx.pathParam("program"), limits));
    }

    private void picture(Context ctx, Options options, String source) {
        Job job = options.job(source, limits);
        Look look = options.look(() -> acceptedFormat(ctx));
        Rendering rendering = pool.run(interpreter -> interpreter.render(job, look));
        Outcome outcome = rendering.outcome();
        Rendering.Picture picture = rendering.picture();
        if (picture == null) {
            throw Rejection.of(new Findings(job.source(), outcome.diagnostics()));
        }
        Map<String, String> headers = headers(outcome);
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
        new Reply(200, look.format().mediaType, picture.bytes(), headers).send(ctx);
    }

    // A browser's <img> names SVG and then any image, but not PNG. A link must give it the picture that others get.
    private static Look.Format acceptedFormat(Context ctx) {
        String accept = Objects.requireNonNullElse(ctx.header("Accept"), "");
        boolean svg = !accept.contains("image/*,")
                && Requests.negotiate(ctx, Look.Format.PNG.mediaType, Look.Format.SVG.mediaType)
                        .equals(Look.Format.SVG.mediaType);
        return svg ? Look.Format.SVG : Look.Format.PNG;
    }

    void analyze(Context ctx) {
        Options options = Requests.query(ctx, Option.OF_ANALYZE);
        Job job = options.job(Requests.source(ctx, options, limits), limits);
        String type = Requests.negotiate(ctx, "application/json");
        Messages messages = Requests.messages(ctx);
        pool.run(interpreter -> {
                    Stages stages = Stages.of(interpreter, job, options);
                    byte[] json = Json.bytes(StagesJson.of(stages, messages), Json.MAX_REPLY_BYTES);
                    return new Reply(200, type, json, headers(stages.outcome()));
                })
                .send(ctx);
    }

    private static Map<String, String> headers(Outcome outcome) {
        Outcome.Timings nanos = outcome.timings();
        Map<String, String> headers = new LinkedHashMap<>();
        headers.put(
                "Server-Timing",
                "compile;dur=" + millis(nanos.compile()) + ", run;dur=" + millis(nanos.run()) + ", encode;dur="
                        + millis(nanos.encode()));
        return headers;
    }

    private static String millis(long nanos) {
        return BigDecimal.valueOf(nanos / 1000, 3).toPlainString();
    }
}
