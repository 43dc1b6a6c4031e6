package dev.locus.service.http;

import dev.locus.IsolatePool;
import dev.locus.service.request.Findings;
import dev.locus.service.request.Json;
import dev.locus.service.request.Messages;
import dev.locus.service.request.Problem;
import dev.locus.service.request.Rejection;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.EofException;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/** The one error handler: every failure leaves as an RFC 9457 problem document. */
final class Problems {
    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);
    private static final String MEDIA_TYPE = "application/problem+json";

    private Problems() {}

    static void handle(Throwable failure, Context ctx) {
        Replies.send(ctx, reply(failure, ctx));
    }

    static Reply reply(Throwable failure, Context ctx) {
        return reply(rejection(failure, ctx), Requests.messages(ctx));
    }

    static Reply reply(Rejection rejection, Messages messages) {
        int status = rejection.status();
        Map<String, String> headers = status == 503 ? Map.of("Retry-After", "1") : Map.of();
        return new Reply(status, MEDIA_TYPE, document(status, rejection, messages), headers, rejection.code());
    }

    /** For a {@link Error}, which Javalin hands over without its context. */
    static void handleError(HttpServletResponse response, Error error) {
        Reply reply = reply(unexpected(error), Messages.ENGLISH);
        reply.headers().forEach(response::setHeader);
        response.setStatus(reply.status());
        response.setContentType(reply.contentType());
        try {
            response.getOutputStream().write(reply.body());
        } catch (IOException clientHasGone) {
            // There is nobody left to tell.
        }
    }

    /** For what Jetty refuses before any route sees it. */
    static boolean handleMalformed(Request request, Response response, Callback callback) {
        int status = response.getStatus();
        Rejection rejection = status == 503
                ? new Rejection(Problem.BUSY, "busy")
                : new Rejection(
                        status == 414 || status == 431 ? Problem.REQUEST_TOO_LARGE : Problem.INVALID_REQUEST,
                        "http.malformed",
                        HttpStatus.getMessage(status));
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, MEDIA_TYPE);
        response.write(true, ByteBuffer.wrap(document(status, rejection, Messages.ENGLISH)), callback);
        return true;
    }

    private static Rejection rejection(Throwable failure, Context ctx) {
        if (failure instanceof Rejection rejection) {
            return rejection;
        } else if (failure instanceof CompletionException && failure.getCause() != null) {
            return rejection(failure.getCause(), ctx);
        } else if (failure instanceof IsolatePool.Busy busy) {
            return Rejection.of(busy);
        } else if (failure instanceof CancellationException || failure instanceof EofException) {
            return new Rejection(Problem.HUNG_UP, "hung.up");
        } else if (failure instanceof HttpResponseException http && http.getStatus() == 404) {
            return new Rejection(Problem.NOT_FOUND, "not.found", ctx.path());
        } else if (failure instanceof HttpResponseException http && http.getStatus() == 405) {
            String allowed = String.join(", ", http.getDetails().values());
            ctx.header("Allow", allowed);
            return new Rejection(
                    Problem.METHOD_NOT_ALLOWED,
                    "method.not.allowed",
                    ctx.path(),
                    allowed,
                    ctx.req().getMethod());
        }
        MDC.put("requestId", Requests.visit(ctx).id);
        try {
            return unexpected(failure);
        } finally {
            MDC.clear();
        }
    }

    private static Rejection unexpected(Throwable failure) {
        LOG.error("A request failed", failure);
        return failure instanceof OutOfMemoryError
                ? new Rejection(Problem.NOT_ENOUGH_MEMORY, "busy.memory")
                : new Rejection(Problem.INTERNAL_ERROR, "internal.error");
    }

    private static byte[] document(int status, Rejection rejection, Messages messages) {
        return Json.bytes(json -> {
            json.writeStartObject();
            json.writeStringField("type", "about:blank");
            json.writeStringField("title", HttpStatus.getMessage(status));
            json.writeNumberField("status", status);
            json.writeStringField("code", rejection.code());
            json.writeStringField("detail", messages.say(rejection.detail()));
            Findings findings = rejection.findings();
            if (findings != null) {
                Json.diagnostics(json, findings, messages);
            }
            json.writeEndObject();
        });
    }
}
