package dev.locus.service.http;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.locus.IsolatePool;
import dev.locus.service.errors.Findings;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Messages;
import dev.locus.service.views.DiagnosticJson;
import dev.locus.service.views.Json;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.EofException;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/** The one error handler: every failure is answered with an RFC 9457 problem document. */
final class Problems {
    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);
    private static final String MEDIA_TYPE = "application/problem+json";

    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record Document(
            String type,
            String title,
            int status,
            String code,
            String detail,
            @Nullable String field,
            @Nullable List<DiagnosticJson> diagnostics) {}

    private Problems() {}

    static void handle(Throwable failure, Context ctx) {
        Replies.send(ctx, reply(failure, ctx));
    }

    static Reply reply(Throwable failure, Context ctx) {
        return reply(rejection(failure, ctx), Requests.messages(ctx));
    }

    static Reply reply(Rejection rejection, Messages messages) {
        int status = rejection.status();
        Map<String, String> headers = status == 503
                ? Map.of("Retry-After", "1")
                : status == 401 ? Map.of("WWW-Authenticate", "Bearer realm=\"locus\"") : Map.of();
        return new Reply(status, MEDIA_TYPE, document(status, rejection, messages), headers, rejection.code());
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
        } else if ((failure instanceof CompletionException || failure instanceof UncheckedIOException)
                && failure.getCause() != null) {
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
        MDC.put("requestId", Requests.state(ctx).id);
        LOG.error("A request failed", failure);
        MDC.clear();
        return failure instanceof OutOfMemoryError
                ? new Rejection(Problem.NOT_ENOUGH_MEMORY, "busy.memory")
                : new Rejection(Problem.INTERNAL_ERROR, "internal.error");
    }

    private static byte[] document(int status, Rejection rejection, Messages messages) {
        Findings findings = rejection.findings();
        return Json.bytes(new Document(
                "about:blank",
                HttpStatus.getMessage(status),
                status,
                rejection.code(),
                messages.say(rejection.detail()),
                rejection.field(),
                findings == null ? null : DiagnosticJson.of(findings, messages)));
    }
}
