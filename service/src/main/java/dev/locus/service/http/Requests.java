package dev.locus.service.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.locus.service.request.Json;
import dev.locus.service.request.Language;
import dev.locus.service.request.Messages;
import dev.locus.service.request.Option;
import dev.locus.service.request.Options;
import dev.locus.service.request.Phrase;
import dev.locus.service.request.Problem;
import dev.locus.service.request.Rejection;
import dev.locus.service.request.Text;
import dev.locus.service.transport.Visit;
import dev.locus.source.Limits;
import io.javalin.http.Context;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jetty.http.QuotedQualityCSV;
import org.jspecify.annotations.Nullable;

/** Reads a request's options and program, and what it accepts. */
final class Requests {

    private static final String OPTIONS = "locus.options";

    private Requests() {}

    static Options query(Context ctx, List<Option<?>> allowed) {
        Options options = new Options(allowed);
        ctx.attribute(OPTIONS, options);
        List<Map.Entry<String, String>> given = new ArrayList<>();
        String query = ctx.queryString();
        // Not queryParamMap, which silently drops what it cannot decode.
        for (String pair : query == null ? new String[0] : query.split("&", -1)) {
            if (!pair.isEmpty()) {
                String[] parts = pair.split("=", 2);
                given.add(Map.entry(decode(parts[0]), parts.length == 1 ? "" : decode(parts[1])));
            }
        }
        options.putAll(given);
        return options;
    }

    /** By the {@code lang} option, if one has been read, else by {@code Accept-Language}. */
    static Language language(Context ctx) {
        Options options = ctx.attribute(OPTIONS);
        return Optional.ofNullable(options)
                .flatMap(given -> given.get(Option.LANG))
                .orElseGet(() -> Language.firstOf(preferences(ctx.header("Accept-Language"))));
    }

    static Visit visit(Context ctx) {
        return Objects.requireNonNull(ctx.attribute(Visit.ATTRIBUTE));
    }

    static boolean acceptsGzip(Context ctx) {
        return preferences(ctx.header("Accept-Encoding")).contains("gzip");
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
        JsonNode body = Json.object(Bodies.text(ctx), Phrase.of("the.body"));
        addOptions(body, Set.of("source"), options);
        return program(body, "source", limits);
    }

    static void addOptions(JsonNode body, Set<String> otherFields, Options options) {
        options.putAll(body.propertyStream()
                .filter(field -> !otherFields.contains(field.getKey())
                        && !field.getValue().isNull())
                .map(field -> Map.entry(field.getKey(), optionText(field.getValue())))
                .toList());
    }

    private static String program(JsonNode body, String field, Limits limits) {
        if (!body.path(field).isTextual()) {
            throw new Rejection(Problem.INVALID_REQUEST, "field.not.text", field);
        }
        byte[] bytes = body.get(field).textValue().getBytes(UTF_8);
        if (bytes.length > limits.sourceBytes()) {
            throw Rejection.sourceTooLarge(limits);
        }
        // Decoded like a raw body, so that a byte-order mark that came along moves no column.
        return Text.decode(bytes, UTF_8);
    }

    /** The one of the offered media types that the caller likes best. */
    static String negotiate(Context ctx, String... offered) {
        String accept = ctx.header("Accept");
        if (accept == null || accept.isBlank() || accept.equals("*/*")) {
            return offered[0];
        }
        for (String value : preferences(accept)) {
            String range = value.split(";", 2)[0].strip();
            for (String type : offered) {
                if (range.equals("*/*") || range.equals(type) || range.equals(type.split("/", 2)[0] + "/*")) {
                    return type;
                }
            }
        }
        throw new Rejection(Problem.NOT_ACCEPTABLE, "not.acceptable", List.of(offered));
    }

    /** The items of an {@code Accept} header of any kind, best first. One that cannot be read has none. */
    private static List<String> preferences(@Nullable String header) {
        if (header == null) {
            return List.of();
        }
        try {
            QuotedQualityCSV ranges = new QuotedQualityCSV(QuotedQualityCSV.MOST_SPECIFIC_MIME_ORDERING);
            ranges.addValue(header.toLowerCase(Locale.ROOT));
            return ranges.getValues();
        } catch (IllegalArgumentException malformed) {
            return List.of();
        }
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
