package dev.locus.service.settings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Message;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A field of a JSON document, such as a rubric, or a default from a schema. It has the type that it is written with. */
final class JsonField extends Field {
    private final JsonNode node;

    JsonField(JsonNode node, FieldPlace place, JsonNode schema) {
        super(place, schema);
        this.node = node;
    }

    @Override
    public Map<String, Field> fields() {
        Map<String, Field> fields = new LinkedHashMap<>();
        node.forEachEntry((name, value) -> fields.put(name, new JsonField(value, place.field(name), schemaOf(name))));
        return fields;
    }

    @Override
    public List<Field> list() {
        return IntStream.range(0, node.size())
                .<Field>mapToObj(i -> new JsonField(node.get(i), place.item(i), schema.path("items")))
                .toList();
    }

    @Override
    public boolean isObject() {
        return node.isObject();
    }

    @Override
    public boolean isList() {
        return node.isArray();
    }

    @Override
    public boolean isNumber() {
        return node.isNumber();
    }

    @Override
    public String text() {
        return node.asText();
    }

    @Override
    public BigDecimal number() {
        return node.decimalValue();
    }

    @Override
    public boolean flag() {
        return node.booleanValue();
    }

    @Override
    public JsonNode json() {
        return node;
    }

    @Override
    Rejection expected(Message what) {
        return new Rejection(place.problem(), "settings.json.wrong", place.file(), place.path(), what, node.toString());
    }

    @Override
    Rejection missing(String name) {
        return new Rejection(
                place.problem(),
                "settings.json.missing",
                place.file(),
                place.field(name).path());
    }

    @Override
    void allowOnly(List<String> names) {
        node.fieldNames().forEachRemaining(name -> {
            if (!names.contains(name)) {
                throw new Rejection(
                        place.problem(),
                        "settings.json.unknown",
                        place.file(),
                        place.field(name).path(),
                        names);
            }
        });
    }

    @Override
    boolean isSame(String written, String name) {
        return written.equals(name);
    }

    @Override
    Field describedBy(JsonNode other) {
        return new JsonField(node, place, other);
    }

    // 1e999 is read as infinity, which the validator cannot compare with a choice.
    @Override
    JsonNode scalar() {
        return Double.isInfinite(node.doubleValue()) ? NullNode.instance : node;
    }
}
