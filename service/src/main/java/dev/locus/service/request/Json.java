package dev.locus.service.request;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.locus.source.CallTrace;
import dev.locus.source.Diagnostic;
import dev.locus.source.Source;
import dev.locus.source.Span;
import dev.locus.source.Warden;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.apache.commons.io.output.ThresholdingOutputStream;

/** Reads and writes JSON. Replies are streamed into bytes, so that one that is too large is never built. */
public final class Json {
    public static final int MAX_REPLY_BYTES = 32 << 20;

    // Far more than any request holds. A tree takes many times the memory of its text.
    private static final int MOST_TOKENS = 100_000;

    /** Writes one JSON value. */
    public interface Writing {
        void to(JsonGenerator json) throws IOException;
    }

    // The parser's nesting limit already bounds the depth of a tree.
    private static final JsonFactory FACTORY = JsonFactory.builder()
            // Callers bound the text, and a picture in base64 is longer than the default allows.
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxTokenCount(MOST_TOKENS)
                    .build())
            .streamWriteConstraints(StreamWriteConstraints.builder()
                    .maxNestingDepth(Integer.MAX_VALUE)
                    .build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    // A class of its own, so that commands that only write JSON never load the mapper.
    private static final class Reading {
        static final ObjectMapper MAPPER =
                new ObjectMapper(FACTORY.copy()).enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

        private Reading() {}
    }

    private Json() {}

    /** Reads an object. {@code what} names the text in a refusal. */
    public static JsonNode object(String text, Phrase what) {
        try {
            JsonNode root = Reading.MAPPER.readTree(text);
            if (!root.isObject()) {
                throw new Rejection(Problem.INVALID_REQUEST, "json.not.object", what);
            }
            return root;
        } catch (JsonProcessingException e) {
            int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
            String reason = e.getOriginalMessage()
                    .replaceFirst("(?s)( \\((start marker|for \\w+ starting|bound as)|, from `).*", "");
            throw new Rejection(Problem.INVALID_REQUEST, "json.malformed", what, line, reason);
        }
    }

    public static byte[] bytes(Writing writing) {
        return bytes(writing, Integer.MAX_VALUE);
    }

    public static byte[] bytes(Writing writing, int limit) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            write(writing, capped(bytes, limit));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Leaves the stream open. */
    public static void write(Writing writing, OutputStream out) throws IOException {
        try (JsonGenerator json = FACTORY.createGenerator(out)
                .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                .disable(JsonGenerator.Feature.AUTO_CLOSE_JSON_CONTENT)) {
            writing.to(json);
            json.writeRaw('\n');
        }
    }

    public static void number(JsonGenerator json, double value) throws IOException {
        if (Double.isFinite(value)) {
            json.writeNumber(Text.number(value));
        } else {
            json.writeNull();
        }
    }

    public static void place(JsonGenerator json, Source source, Span span) throws IOException {
        json.writeNumberField("line", source.line(span.start()));
        json.writeNumberField("column", source.column(span.start()));
        json.writeNumberField("endLine", source.line(span.end()));
        json.writeNumberField("endColumn", source.column(span.end()));
    }

    public static void diagnostics(JsonGenerator json, Findings findings, Messages messages) throws IOException {
        json.writeArrayFieldStart("diagnostics");
        diagnosticItems(json, findings, messages);
        json.writeEndArray();
    }

    /** For an array that the caller has opened. */
    public static void diagnosticItems(JsonGenerator json, Findings findings, Messages messages) throws IOException {
        for (Diagnostic diagnostic : findings.diagnostics()) {
            json.writeStartObject();
            json.writeStringField("severity", Text.camelCase(diagnostic.code().severity()));
            json.writeStringField("code", diagnostic.code().name());
            json.writeStringField("message", messages.message(diagnostic));
            if (diagnostic.hint() != null) {
                json.writeStringField("hint", messages.hint(diagnostic));
            }
            place(json, findings.source(), diagnostic.span());
            stack(json, findings.source(), diagnostic.stack());
            json.writeEndObject();
        }
    }

    private static void stack(JsonGenerator json, Source source, CallTrace stack) throws IOException {
        if (stack.entries().isEmpty()) {
            return;
        }
        json.writeArrayFieldStart("stack");
        for (CallTrace.Entry call : stack.entries()) {
            json.writeStartObject();
            json.writeStringField("function", call.function());
            json.writeNumberField("times", call.times());
            place(json, source, call.calledAt());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeNumberField("omittedCalls", stack.omitted());
    }

    private static OutputStream capped(OutputStream out, int limit) {
        return new ThresholdingOutputStream(
                limit,
                full -> {
                    throw new Rejection(Problem.RESULT_TOO_LARGE, "result.too.large", limit >> 20);
                },
                stream -> {
                    Warden.poll();
                    return out;
                });
    }
}
