package dev.locus.service.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Text;
import dev.locus.service.options.Options;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a grading request, as bytes, whether it came as JSON or as a multipart form. Any other field is an
 * option.
 */
final class Form {
    static final String RUBRIC = "rubric";

    private static final Pattern DATA_URL = Pattern.compile("data:[\\w/.+;=-]{0,100};base64,");
    // How the first bytes of a PNG, JPEG, GIF, BMP and WebP read in base64.
    private static final Pattern BARE_PICTURE =
            Pattern.compile("(?:iVBORw0KGg|/9j/|R0lGOD|Qk[0-3]|UklGR)[A-Za-z0-9+/=\r\n]{32,}+");
    private static final int LONGEST_OPTION = 1 << 10;

    private final List<String> names;
    private final Options options;
    private final Map<String, byte[]> fields = new HashMap<>();

    Form(List<String> names, Options options) {
        this.names = names;
        this.options = options;
    }

    Options options() {
        return options;
    }

    void put(String name, byte[] bytes, @Nullable String contentType) {
        if (!names.contains(name)) {
            requireOption(name);
            String value = Text.decode(
                    Arrays.copyOf(bytes, Math.min(bytes.length, LONGEST_OPTION)), Bodies.charset(contentType));
            // HTML forms also send the fields that were left empty.
            if (!value.isEmpty()) {
                options.put(name, value);
            }
        } else if (fields.put(name, isBinary(name, contentType) ? bytes : inUtf8(bytes, Bodies.charset(contentType)))
                != null) {
            throw new Rejection(Problem.INVALID_REQUEST, "form.twice", name);
        }
    }

    void putAll(JsonNode body) {
        for (Map.Entry<String, JsonNode> field : body.properties()) {
            String name = field.getKey();
            JsonNode value = field.getValue();
            if (!names.contains(name)) {
                requireOption(name);
            } else if (value.isTextual()) {
                fields.put(name, bytes(name, value.textValue()));
            } else if (name.equals(RUBRIC) && !value.isNull()) {
                fields.put(name, value.toString().getBytes(UTF_8));
            } else if (!value.isNull()) {
                throw new Rejection(Problem.INVALID_REQUEST, "field.not.text", name);
            }
        }
        Requests.addOptions(body, Set.copyOf(names), options);
    }

    /** Removes the field from the form and returns it, so that a large field can be garbage collected after use. */
    byte[] take(String name) {
        byte[] bytes = fields.remove(name);
        if (bytes == null) {
            throw new Rejection(Problem.INVALID_REQUEST, "form.missing", name);
        }
        return bytes;
    }

    long bytes() {
        return fields.values().stream().mapToLong(field -> field.length).sum();
    }

    boolean has(String name) {
        return fields.containsKey(name);
    }

    Optional<byte[]> optional(String name) {
        return Optional.ofNullable(fields.get(name)).filter(bytes -> bytes.length > 0);
    }

    private void requireOption(String name) {
        if (!options.names().contains(name)) {
            throw new Rejection(Problem.INVALID_OPTION, "form.unknown", name, names, options.names());
        }
    }

    // A sheet is kept as bytes, because it is returned in its original charset, which sheetCharset names.
    private static boolean isBinary(String name, @Nullable String contentType) {
        return name.equals("sheet")
                || name.equals("submissions")
                || contentType == null
                || !contentType.toLowerCase(Locale.ROOT).matches("text/.*|application/json.*");
    }

    private static byte[] inUtf8(byte[] bytes, Charset declared) {
        return declared.equals(UTF_8) ? bytes : Text.decode(bytes, declared).getBytes(UTF_8);
    }

    // A data URL or a picture in base64 cannot be confused with a program, which always has a space or a bracket.
    private static byte[] bytes(String name, String text) {
        Matcher url = DATA_URL.matcher(text);
        boolean isUrl = url.lookingAt();
        if (!isUrl && !BARE_PICTURE.matcher(text).matches()) {
            return text.getBytes(UTF_8);
        }
        try {
            return Base64.getDecoder()
                    .decode(text.substring(isUrl ? url.end() : 0)
                            .replace("\r", "")
                            .replace("\n", ""));
        } catch (IllegalArgumentException e) {
            throw new Rejection(Problem.INVALID_REQUEST, "form.base64", name);
        }
    }
}
