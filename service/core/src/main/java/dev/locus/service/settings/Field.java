package dev.locus.service.settings;

import com.fasterxml.jackson.databind.JsonNode;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Text;
import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A value in a file of settings, or the whole file. Parse the file with {@link #ofYaml} or {@link #ofJson}, give it to
 * {@link Schema#check}, and build values from the field that comes back, which also knows the schema's defaults. A
 * method that cannot give what it is asked for throws a {@link Rejection} that names the field.
 */
public abstract sealed class Field permits YamlField, JsonField {
    final FieldPlace place;
    /** The part of a schema that describes this field. It is a missing node if none does. */
    final JsonNode schema;

    Field(FieldPlace place, JsonNode schema) {
        this.place = place;
        this.schema = schema;
    }

    /** Names and choices may be in any letter case. A file that is empty has no fields. */
    public static Field ofYaml(String file, Problem problem, String text) {
        return YamlField.parse(FieldPlace.start(file, problem), text);
    }

    /** Names and types must be exactly the schema's. A refusal quotes the wrong value, so none may be secret. */
    public static Field ofJson(Message file, Problem problem, JsonNode json) {
        return new JsonField(json, new FieldPlace(file, problem, 0, ""), Schema.NONE);
    }

    public FieldPlace place() {
        return place;
    }

    /** The field of this name, or else the schema's default for it. */
    public Optional<Field> optional(String name) {
        JsonNode described = schema.path("properties").path(name);
        return fields().entrySet().stream()
                .filter(field -> isSame(field.getKey(), name))
                .map(Map.Entry::getValue)
                .findFirst()
                .or(() -> Optional.ofNullable(described.get("default"))
                        .map(value -> new JsonField(value, place.field(name), described)));
    }

    /** For a field that is required, or has a default. */
    public Field get(String name) {
        return optional(name).orElseThrow(() -> missing(name));
    }

    /** The fields that are given, in their order, by their names as written. */
    public abstract Map<String, Field> fields();

    public abstract List<Field> list();

    public abstract boolean isObject();

    public abstract boolean isList();

    public abstract boolean isNumber();

    public abstract String text();

    public abstract BigDecimal number();

    public abstract boolean flag();

    /** For a part of the file that another format defines. */
    public abstract JsonNode json();

    /** The constant that the text names. The schema's {@code enum} must list only such names. */
    public <T extends Enum<T>> T choice(Class<T> type) {
        return Stream.of(type.getEnumConstants())
                .filter(constant ->
                        text().equalsIgnoreCase(constant.name()) || text().equalsIgnoreCase(Text.camelCase(constant)))
                .findFirst()
                .orElseThrow();
    }

    public OffsetDateTime time() {
        OffsetDateTime time = Text.time(text());
        if (time == null) {
            throw expected("settings.expected.time");
        }
        return time;
    }

    /** A refusal that says what the value must be. */
    public Rejection expected(String key, Object... args) {
        return expected(Message.of(key, args));
    }

    abstract Rejection expected(Message what);

    abstract Rejection missing(String name);

    /** Throws if this object has a field of any other name. */
    abstract void allowOnly(List<String> names);

    abstract boolean isSame(String written, String name);

    abstract Field describedBy(JsonNode other);

    /** A value that is neither an object nor a list, as the validator is to see it. */
    abstract JsonNode scalar();

    /** The schema's spelling of a field's name. */
    String spelling(String written) {
        return names().stream()
                .filter(name -> isSame(written, name))
                .findFirst()
                .orElse(written);
    }

    List<String> names() {
        return schema.path("properties").propertyStream().map(Map.Entry::getKey).toList();
    }

    JsonNode schemaOf(String written) {
        JsonNode named = schema.path("properties").path(spelling(written));
        return named.isMissingNode() ? schema.path("additionalProperties") : named;
    }
}
