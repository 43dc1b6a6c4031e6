package dev.locus.service.http;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import io.javalin.http.Context;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The origins whose pages may call this server from a browser. With none, no reply has a CORS header.
 *
 * <p>Javalin's CORS plugin does not serve here. It replaces our {@code Vary} header, so a cache would mix languages and
 * formats, and it sets the status 400 for an origin that is not listed, such as that of our own pages.
 */
public record CrossOrigin(Set<String> origins) {
    private static final String ANY = "*";
    private static final String EXPOSED = "ETag, Retry-After, Server-Timing, Content-Disposition, X-Request-Id,"
            + " X-Locus-Points, X-Locus-Origin, X-Locus-Scale, X-Locus-Warnings, X-Locus-Cache";

    /** Each is written as browsers send it, such as {@code https://example.edu}, or is {@code *}. */
    public static CrossOrigin of(List<String> given) {
        Set<String> origins = new HashSet<>();
        for (String origin : given) {
            // Normalise the origin, because people copy it from the address bar,
            // while browsers send it without the default port.
            String plain = origin.toLowerCase(Locale.ROOT)
                    .replaceFirst("/$", "")
                    .replaceFirst("^(http://.*):80$", "$1")
                    .replaceFirst("^(https://.*):443$", "$1");
            if (!plain.matches("\\*|https?://([a-z0-9._-]+|\\[[0-9a-f:]+])(:\\d{1,5})?")) {
                throw new Rejection(Problem.INVALID_OPTION, "setting.origin", origin);
            }
            origins.add(plain);
        }
        return new CrossOrigin(origins);
    }

    /** Whether this is a CORS preflight request. Browsers never send an API key with one. */
    static boolean isPreflight(String method, @Nullable String requestedMethod) {
        return method.equals("OPTIONS") && requestedMethod != null;
    }

    void label(Context ctx) {
        if (origins.isEmpty()) {
            return;
        }
        ctx.res().addHeader("Vary", "Origin");
        String origin = ctx.header("Origin");
        if (origin != null && (origins.contains(origin) || origins.contains(ANY))) {
            ctx.header("Access-Control-Allow-Origin", origins.contains(ANY) ? ANY : origin)
                    .header("Access-Control-Expose-Headers", EXPOSED);
        }
    }

    /** Answers a preflight request. The browser allows the call only if {@link #label} also adds the allowed origin. */
    static void answerPreflight(Context ctx) {
        ctx.status(204)
                .header("Access-Control-Allow-Methods", "GET, POST")
                .header(
                        "Access-Control-Allow-Headers",
                        "Authorization, Content-Type, Idempotency-Key, If-None-Match, X-Request-Id, X-Locus-Page")
                .header("Access-Control-Max-Age", "600")
                .skipRemainingHandlers();
    }
}
