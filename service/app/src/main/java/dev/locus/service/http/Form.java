package dev.locus.service.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Text;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import io.javalin.http.Context;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a grading request, as bytes, whether it came as JSON or as a multipart form. Any other field is an
 * option.
 */
final class Form {
    static final String RUBRIC = "rubric";
    static final String ASSIGNMENT = "assignment";

    private static final Pattern DATA_URL = Pattern.compile("data:[\\w/.+;=-]{0,100};base64,");
    // How the first bytes of a PNG, JPEG, GIF, BMP, WebP and zip read in base64.
    private static final Pattern BARE_PICTURE =
            Pattern.compile("(?:iVBORw0KGg|/9j/|R0lGOD|Qk[0-3]|UklGR|UEsDB)[A-Za-z0-9+/=\r\n]{32,}+");
    private static final int LONGEST_OPTION = 1 << 10;

    private final List<String> names;
    private final Options options;
    private final Map<String, byte[]> fields = new HashMap<>();
    private final Map<String, String> fileNames = new HashMap<>();
    // The fields whose charset the request stated. They have been converted to UTF-8.
    private final Set<String> decoded = new HashSet<>();

    Form(List<String> names, Options options) {
        this.names = names;
        this.options = options;
    }

    /** Reads a request that is JSON or a multipart form, and whose reply is JSON. */
    static Form read(Context ctx, List<String> fields, List<Option<?>> options, String wrongType) {
        Form form = new Form(fields, Requests.query(ctx, options));
        if (Bodies.isJson(ctx)) {
            form.putAll(Bodies.json(ctx));
        } else {
            form.readMultipart(ctx, wrongType);
        }
        Requests.negotiate(ctx, Reply.JSON);
        return form;
    }

    void readMultipart(Context ctx, String wrongType) {
        if (!Bodies.isMultipart(ctx)) {
            throw new Rejection(Problem.UNSUPPORTED_MEDIA_TYPE, wrongType, names);
        }
        Multipart.read(ctx, this);
    }

    Options options() {
        return options;
    }

    /** {@code fileName} is null for a field that is not a file. */
    void put(String name, @Nullable String fileName, byte[] bytes, @Nullable String contentType) {
        if (fileName != null) {
            fileNames.put(name, fileName);
        }
        if (!names.contains(name)) {
            requireOption(name);
            String value = Text.decode(
                    Arrays.copyOf(bytes, Math.min(bytes.length, LONGEST_OPTION)), Bodies.charset(contentType));
            // HTML forms also send the fields that were left empty.
            if (!value.isEmpty()) {
                options.put(name, value);
            }
        } else if (fields.containsKey(name)) {
            throw new Rejection(Problem.INVALID_REQUEST, "form.twice", name);
        } else if (isBinary(name, contentType) || Bodies.charset(contentType).equals(UTF_8)) {
            fields.put(name, bytes);
        } else {
            putText(name, Text.decode(bytes, Bodies.charset(contentType)));
        }
    }

    void putAll(JsonNode body) {
        for (Map.Entry<String, JsonNode> field : body.properties()) {
            String name = field.getKey();
            JsonNode value = field.getValue();
            if (!names.contains(name)) {
                requireOption(name);
            } else if (value.isTextual()) {
                putString(name, value.textValue());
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

    /** The same for a field that {@code sourceCharset} applies to, unless it came as text. */
    byte[] takeProgram(String name) {
        byte[] bytes = take(name);
        // A byte-order mark overrules the option.
        return decoded.contains(name) && !options.sourceCharset().equals(UTF_8)
                ? ArrayUtils.addAll(ByteOrderMark.UTF_8.getBytes(), bytes)
                : bytes;
    }

    /** Without any folders. It is the field's own name if the field came as text. */
    String fileName(String name) {
        return StringUtils.defaultIfBlank(
                StringUtils.right(fileNames.getOrDefault(name, ""), LONGEST_OPTION)
                        .replaceFirst("(?s).*[/\\\\]", ""),
                name);
    }

    long bytes() {
        return fields.values().stream().mapToLong(field -> field.length).sum();
    }

    boolean has(String name) {
        return fields.containsKey(name);
    }

    /** A text field that was left empty counts as not given. A file of 0 bytes was chosen, so it counts as given. */
    Optional<byte[]> optional(String name) {
        return Optional.ofNullable(fields.get(name)).filter(bytes -> bytes.length > 0 || fileNames.containsKey(name));
    }

    private void requireOption(String name) {
        if (!options.names().contains(name)) {
            throw new Rejection(Problem.INVALID_OPTION, "form.unknown", name, names, options.names());
        }
    }

    // A sheet is kept as bytes, because it is returned in its original charset.
    // The option sheetCharset names the charset of both the sheet and the adjustments.
    private static boolean isBinary(String name, @Nullable String contentType) {
        return name.equals("sheet")
                || name.equals("adjustments")
                || name.equals("submissions")
                || name.equals(ASSIGNMENT)
                || contentType == null
                || !contentType.toLowerCase(Locale.ROOT).matches("text/.*|application/json.*");
    }

    private void putText(String name, String text) {
        fields.put(name, text.getBytes(UTF_8));
        decoded.add(name);
    }

    // A data URL or a picture in base64 cannot be confused with a program, which always has a space or a bracket.
    private void putString(String name, String text) {
        Matcher url = DATA_URL.matcher(text);
        boolean isUrl = url.lookingAt();
        if (!isUrl && !BARE_PICTURE.matcher(text).matches()) {
            putText(name, text);
            return;
        }
        String base64 = text.substring(isUrl ? url.end() : 0).replace("\r", "").replace("\n", "");
        try {
            fields.put(name, Base64.getDecoder().decode(base64));
        } catch (IllegalArgumentException e) {
            throw new Rejection(Problem.INVALID_REQUEST, "form.base64", name);
        }
    }
}
