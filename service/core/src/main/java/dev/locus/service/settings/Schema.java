package dev.locus.service.settings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Text;
import dev.locus.service.views.Json;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A JSON schema (draft 4) that states the names, types, ranges, choices and defaults of a file of settings. Keep one in
 * a constant, because it is compiled when it is first used. A {@code $ref} must point into the same schema, and must not
 * form a cycle. There are two keywords of our own:
 *
 * <ul>
 *   <li>{@code x-expected} is the key of a message that ends "This must be ...". Give it where the type, the range and
 *       the choices do not explain a refusal, as with {@code pattern} or {@code oneOf}.
 *   <li>{@code x-one-or-many} lets a YAML file give a list of one item without its brackets.
 * </ul>
 *
 * <p>In YAML, a blank text is refused unless its schema has a {@code minLength} of 0.
 */
public final class Schema {
    static final JsonNode NONE = MissingNode.getInstance();
    static final String EXPECTED = "x-expected";
    static final String ONE_OR_MANY = "x-one-or-many";

    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;

    private final JsonNode json;
    private final @Nullable Schema version;
    private volatile @Nullable Validator validator;

    private Schema(JsonNode json) {
        this.json = json;
        this.version = json.path("properties").has("version") ? property("version") : null;
    }

    public static Schema of(JsonNode json) {
        return new Schema(withoutReferences(json, json));
    }

    /** {@code name} starts with a slash. */
    public static Schema ofResource(String name) {
        return of(Json.object(Text.resource(name), Message.of("as.is", name)));
    }

    /** A copy, in which each {@code $ref} is replaced by what it points to. */
    public JsonNode json() {
        return json.deepCopy();
    }

    public Schema property(String name) {
        return new Schema(json.required("properties").required(name));
    }

    /** An object that gives no field, so that each has its default. This does not load the validator. */
    public Field defaults() {
        return Field.ofJson(Message.of("as.is", ""), Problem.INTERNAL_ERROR, JSON.objectNode())
                .describedBy(json);
    }

    /**
     * Checks a whole file or any field of one. What the schema does not describe is not looked at, so it can be checked
     * against another schema afterwards.
     *
     * @return the same field, with this schema's defaults
     * @throws Rejection that names the line and the field of the first fault
     */
    public Field check(Field given) {
        Field field = given.describedBy(json);
        // First, because a later version's new fields are not the cause of its refusal.
        if (version != null && field.isObject()) {
            field.optional("version").ifPresent(version::check);
        }
        Validator compiled = validator;
        if (compiled == null) {
            compiled = new Validator(json);
            validator = compiled;
        }
        compiled.check(field, instance(field));
        return field;
    }

    static List<String> types(JsonNode schema) {
        JsonNode type = schema.path("type");
        return (type.isArray() ? type.valueStream() : Stream.of(type))
                .map(JsonNode::asText)
                .toList();
    }

    /**
     * The field as the validator is to see it. Aliases can make a short YAML file endless, so this goes no deeper than
     * the schema, and no further along a list or an object than is needed to see that it is too long.
     */
    private static JsonNode instance(Field field) {
        if (!field.schema.isObject()) {
            return JSON.nullNode();
        } else if (field.isList()) {
            ArrayNode array = JSON.arrayNode();
            field.list().stream().limit(onePast(field, "maxItems")).forEach(item -> array.add(instance(item)));
            return array;
        } else if (!field.isObject()) {
            return field.scalar();
        }
        // Before the validator runs, because a misspelt name is the reason why a required field is missing.
        if (!field.schema.path("additionalProperties").asBoolean(true)) {
            field.refuseUnknownNames();
        }
        ObjectNode object = JSON.objectNode();
        field.fields().entrySet().stream()
                .limit(onePast(field, "maxProperties"))
                .forEach(each -> object.set(field.spelling(each.getKey()), instance(each.getValue())));
        return object;
    }

    private static long onePast(Field field, String limit) {
        return field.schema.path(limit).asLong(Integer.MAX_VALUE) + 1;
    }

    private static JsonNode withoutReferences(JsonNode part, JsonNode root) {
        if (part.has("$ref")) {
            return withoutReferences(root.requiredAt(part.get("$ref").asText().substring(1)), root);
        } else if (part.isArray()) {
            return JSON.arrayNode()
                    .addAll(part.valueStream()
                            .map(item -> withoutReferences(item, root))
                            .toList());
        } else if (!part.isObject()) {
            return part;
        }
        ObjectNode object = JSON.objectNode();
        part.forEachEntry((name, value) -> object.set(name, withoutReferences(value, root)));
        return object;
    }
}
