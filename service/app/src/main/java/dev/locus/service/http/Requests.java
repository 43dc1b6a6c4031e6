package dev.locus.service.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.http.intake.RequestState;
import dev.locus.service.messages.Language;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.views.Json;
import dev.locus.source.Limits;
import io.javalin.http.Context;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a request's options and program, and what it accepts. */
final class Requests {
    private static final String OPTIONS = "locus.options";

    private Requests() {}

    static Options query(Context ctx, List<Option<?>> allowed) {
        Options options = new Options(allowed);
        ctx.attribute(OPTIONS, options);
        options.putAll(pairs(ctx.queryString()));
        return options;
    }

    /** For a route that takes nothing but options. One that is not in the query may be in a body of JSON. */
    static Options options(Context ctx, List<Option<?>> allowed) {
        Options options = query(ctx, allowed);
        String body = Bodies.isJson(ctx) ? Bodies.text(ctx) : "";
        JsonNode fields = Json.object(body.isBlank() ? "{}" : body, Message.of("the.body"));
        allowed.stream()
                .filter(option ->
                        fields.hasNonNull(option.name()) && options.get(option).isEmpty())
                .forEach(option -> options.put(option.name(), optionText(fields.get(option.name()))));
        return options;
    }

    /** The fields of a query, or of a form in the same encoding. */
    static List<Map.Entry<String, String>> pairs(@Nullable String query) {
        List<Map.Entry<String, String>> given = new ArrayList<>();
        // Not queryParamMap, which silently drops what it cannot decode.
        for (String pair : query == null ? new String[0] : query.split("&", -1)) {
            if (!pair.isEmpty()) {
                String[] parts = pair.split("=", 2);
                given.add(Map.entry(decode(parts[0]), parts.length == 1 ? "" : decode(parts[1])));
            }
        }
        return given;
    }

    /** The language of the {@code lang} option if it has been read, and otherwise that of {@code Accept-Language}. */
    static Language language(Context ctx) {
        Options options = ctx.attribute(OPTIONS);
        return Optional.ofNullable(options)
                .flatMap(given -> given.get(Option.LANG))
                .orElseGet(() -> Language.of(Preferences.of(ctx, "Accept-Language")
                        .best(Language.TAGS)
                        .orElse("")));
    }

    static RequestState state(Context ctx) {
        return Objects.requireNonNull(ctx.attribute(RequestState.ATTRIBUTE));
    }

    static boolean acceptsGzip(Context ctx) {
        return Preferences.of(ctx, "Accept-Encoding").best(List.of("gzip")).isPresent();
    }

    static Messages messages(Context ctx) {
        return Messages.in(language(ctx));
    }

    /** The source, raw or in JSON. The options beside it in JSON are added to those given. */
    static String source(Context ctx, Options options, Limits limits) {
        if (Bodies.isMultipart(ctx)) {
            throw new Rejection(Problem.UNSUPPORTED_MEDIA_TYPE, "type.multipart");
        } else if (!Bodies.isJson(ctx)) {
            return Bodies.text(ctx);
        }
        JsonNode body = Bodies.json(ctx);
        addOptions(body, Set.of("source"), options);
        return program(body.path("source"), limits);
    }

    static void addOptions(JsonNode body, Set<String> otherFields, Options options) {
        options.putAll(body.propertyStream()
                .filter(field -> !otherFields.contains(field.getKey())
                        && !field.getValue().isNull())
                .map(field -> Map.entry(field.getKey(), optionText(field.getValue())))
                .toList());
    }

    private static String program(JsonNode source, Limits limits) {
        if (!source.isTextual()) {
            throw new Rejection(Problem.INVALID_REQUEST, "field.not.text", "source");
        }
        byte[] bytes = source.textValue().getBytes(UTF_8);
        if (bytes.length > limits.sourceBytes()) {
            throw Rejection.sourceTooLarge(limits);
        }
        // Decode it like a raw body, which removes a byte-order mark.
        // Otherwise the mark would shift the columns of the first line.
        return Text.decode(bytes, UTF_8);
    }

    /** The one of the offered media types that the caller likes best. */
    static String negotiate(Context ctx, String... offered) {
        if (headerLines(ctx, "Accept").stream().allMatch(line -> line.isBlank() || line.equals("*/*"))) {
            return offered[0];
        }
        return Preferences.of(ctx, "Accept")
                .best(List.of(offered))
                .orElseThrow(() -> new Rejection(Problem.NOT_ACCEPTABLE, "not.acceptable", List.of(offered)));
    }

    /** A header that holds a list may come in several lines, which mean the same as one. */
    static List<String> headerLines(Context ctx, String name) {
        return Collections.list(ctx.req().getHeaders(name));
    }

    private static String optionText(JsonNode value) {
        if (value.isArray()) {
            return value.valueStream().map(Requests::optionText).collect(joining(","));
        } else if (value.isNumber()) {
            return Text.number(value.doubleValue());
        }
        return value.isTextual() ? value.textValue() : value.toString();
    }

    private static String decode(String text) {
        try {
            return URLDecoder.decode(text, UTF_8);
        } catch (IllegalArgumentException e) {
            throw new Rejection(Problem.INVALID_OPTION, "query.malformed");
        }
    }
}
