package dev.locus.service.settings;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.dialect.Dialect;
import com.networknt.schema.dialect.Dialects;
import com.networknt.schema.keyword.NonValidationKeyword;
import com.networknt.schema.path.NodePath;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Message;
import java.util.List;

/**
 * Runs the library that validates JSON schemas, and words its first error. The library's own messages are not used,
 * because they can quote a secret value and do not know lines. No other class names the library, so it is loaded only when
 * a file is checked.
 */
final class Validator {
    private static final SchemaRegistry REGISTRY = SchemaRegistry.withDefaultDialect(
            Dialect.builder(Dialects.getDraft4())
                    // The library would log a warning for each keyword that it does not know.
                    .keyword(new NonValidationKeyword(Schema.EXPECTED))
                    .keyword(new NonValidationKeyword(Schema.ONE_OR_MANY))
                    .build(),
            registry -> registry.schemaRegistryConfig(SchemaRegistryConfig.builder()
                    .failFast(true)
                    // 2.0 is a whole number.
                    .losslessNarrowing(true)
                    .build()));

    private final com.networknt.schema.Schema compiled;

    Validator(JsonNode schema) {
        compiled = REGISTRY.getSchema(schema);
        compiled.initializeValidators();
    }

    void check(Field root, JsonNode instance) {
        compiled.validate(instance).stream().findFirst().ifPresent(error -> {
            throw refusal(find(root, error.getInstanceLocation()), error);
        });
    }

    private static Field find(Field root, NodePath path) {
        Field field = root;
        for (int i = 0; i < path.getNameCount(); i++) {
            field = path.getElement(i) instanceof Integer index ? field.list().get(index) : field.get(path.getName(i));
        }
        return field;
    }

    private static Rejection refusal(Field field, com.networknt.schema.Error error) {
        JsonNode rule = error.getSchemaNode();
        return switch (error.getKeyword()) {
            case "required" -> field.missing(error.getProperty());
            case "dependencies" ->
                field.missing(rule.propertyStream()
                        .filter(needs -> error.getInstanceNode().has(needs.getKey()))
                        .flatMap(needs -> needs.getValue().valueStream().map(JsonNode::asText))
                        .filter(name -> !error.getInstanceNode().has(name))
                        .findFirst()
                        .orElseThrow());
            case "maxProperties" -> field.expected("settings.expected.few", rule.asInt());
            case "type", "enum", "minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems" ->
                field.expected(expected(field));
            default ->
                field.schema.has(Schema.EXPECTED)
                        ? field.expected(expected(field))
                        : field.expected("settings.expected.rule", error.getKeyword(), rule.toString());
        };
    }

    /** All that the schema asks of a value, so that one correction is enough. */
    private static Message expected(Field field) {
        JsonNode schema = field.schema;
        List<String> choices =
                schema.path("enum").valueStream().map(JsonNode::asText).toList();
        if (schema.has(Schema.EXPECTED)) {
            return Message.of(schema.get(Schema.EXPECTED).asText(), choices);
        } else if (!choices.isEmpty()) {
            return Message.of("expected.choice", choices);
        }
        return Schema.types(schema).stream()
                .map(type -> expected(field, type))
                .reduce((first, second) -> Message.of("settings.expected.either", first, second))
                .orElseThrow();
    }

    private static Message expected(Field field, String type) {
        JsonNode schema = field.schema;
        return switch (type) {
            case "boolean" -> Message.of("expected.flag");
            case "object" -> Message.of(field.isYaml() ? "settings.expected.fields" : "settings.expected.object");
            case "array" ->
                schema.has("maxItems")
                        ? Message.of(
                                "settings.expected.items",
                                schema.path("minItems").asInt(),
                                schema.get("maxItems"))
                        : Message.of("settings.expected.list");
            case "string" ->
                schema.has("maxLength")
                        ? Message.of("settings.expected.short", schema.get("maxLength"))
                        : Message.of("settings.expected.text");
            default -> number(schema, type.equals("integer"));
        };
    }

    private static Message number(JsonNode schema, boolean whole) {
        Message number = Message.of(whole ? "settings.expected.whole" : "settings.expected.number");
        boolean above = schema.path("exclusiveMinimum").asBoolean();
        boolean below = schema.path("exclusiveMaximum").asBoolean();
        JsonNode least = schema.path("minimum");
        JsonNode most = schema.path("maximum");
        if (least.isNumber() && most.isNumber() && !below) {
            return Message.of(
                    above ? "settings.expected.above.upTo" : "settings.expected.between", number, least, most);
        }
        if (least.isNumber()) {
            number = Message.of(above ? "settings.expected.above" : "settings.expected.least", number, least);
        }
        return most.isNumber()
                ? Message.of(below ? "settings.expected.below" : "settings.expected.most", number, most)
                : number;
    }
}
