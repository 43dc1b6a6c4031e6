package dev.locus.service.views;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Text;
import dev.locus.source.RunContext;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.function.UnaryOperator;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.output.ThresholdingOutputStream;

/**
 * Reads and writes JSON. A reply is described by records. Its large arrays are iterators, which make each item just as it
 * is written, so that the whole reply is never held as objects.
 */
public final class Json {
    public static final int MAX_REPLY_BYTES = 32 << 20;
    // Far more than any valid request has.
    // The limit is needed because a parsed tree takes many times the memory of its text.
    private static final int MOST_TOKENS = 100_000;

    private static final ObjectMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    // Lift Jackson's limit on strings, which a picture in base64 can exceed. Callers already limit the
                    // size of the text.
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Integer.MAX_VALUE)
                            .maxTokenCount(MOST_TOKENS)
                            .build())
                    // The parser's limit on nesting already bounds the depth of a syntax tree.
                    .streamWriteConstraints(StreamWriteConstraints.builder()
                            .maxNestingDepth(Integer.MAX_VALUE)
                            .build())
                    .build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .disable(SerializationFeature.WRAP_EXCEPTIONS, SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
            .addModule(new SimpleModule()
                    .addSerializer(Double.class, new Numbers())
                    .addSerializer(double.class, new Numbers())
                    .addSerializer(BigDecimal.class, new Numbers()))
            .build();

    /** Writes a whole number without a point, and one that JSON cannot hold as null. */
    private static final class Numbers extends JsonSerializer<Number> {
        @Override
        public void serialize(Number number, JsonGenerator json, SerializerProvider provider) throws IOException {
            if (number instanceof BigDecimal exact) {
                json.writeNumber(Text.number(exact));
            } else if (Double.isFinite(number.doubleValue())) {
                json.writeNumber(Text.number(number.doubleValue()));
            } else {
                json.writeNull();
            }
        }
    }

    private Json() {}

    /** Reads an object. {@code what} names the text in a refusal. */
    public static JsonNode object(String text, Message what) {
        try {
            JsonNode root = MAPPER.readTree(text);
            if (!root.isObject()) {
                throw new Rejection(Problem.INVALID_REQUEST, "json.not.object", what);
            }
            return root;
        } catch (JsonProcessingException e) {
            int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
            if (e.getOriginalMessage().contains("ALLOW_COMMENTS")
                    || e.getOriginalMessage().contains("('#'")) {
                throw new Rejection(Problem.INVALID_REQUEST, "json.comment", what, line);
            }
            // The rest of Jackson's message is about its own settings.
            String reason = e.getOriginalMessage()
                    .replaceFirst("(?s)( \\((start marker|for \\w+ starting|bound as)|, from `|: enable `).*", "");
            throw new Rejection(Problem.INVALID_REQUEST, "json.malformed", what, line, reason);
        }
    }

    public static byte[] bytes(Object value) {
        return bytes(value, UnaryOperator.identity());
    }

    /** For a reply that grows with the program. It is refused as soon as it passes {@link #MAX_REPLY_BYTES}. */
    public static byte[] limited(Object value, RunContext context) {
        return bytes(
                value,
                out -> new ThresholdingOutputStream(
                        MAX_REPLY_BYTES,
                        full -> {
                            throw new Rejection(Problem.RESULT_TOO_LARGE, "result.too.large", MAX_REPLY_BYTES >> 20);
                        },
                        stream -> {
                            context.reserve(0);
                            return out;
                        }));
    }

    /** Leaves the stream open. */
    public static void write(Object value, OutputStream out) throws IOException {
        try (JsonGenerator json = MAPPER.createGenerator(out)) {
            MAPPER.writeValue(json, value);
            json.writeRaw('\n');
        } catch (JsonMappingException wrapped) {
            // Jackson wraps whatever the stream or an iterator throws,
            // such as the refusal of a reply that is too large.
            if (wrapped.getCause() instanceof RuntimeException cause) {
                throw cause;
            }
            throw wrapped;
        }
    }

    private static byte[] bytes(Object value, UnaryOperator<OutputStream> wrapper) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Uncheck.run(() -> write(value, wrapper.apply(bytes)));
        return bytes.toByteArray();
    }
}
