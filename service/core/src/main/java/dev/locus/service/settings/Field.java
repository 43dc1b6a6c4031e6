package dev.locus.service.settings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Text;
import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A value in a file of settings, or the whole file. Parse the file with {@link #ofYaml} or {@link #ofJson}, give it to
 * {@link Schema#check}, and build values from the field that comes back, which also knows the schema's defaults. A
 * method that cannot give what it is asked for throws a {@link Rejection} that names the field.
 *
 * <p>A value in JSON has the type that it is written with. A value in YAML is a text, which is read as the type that its
 * schema asks for.
 */
public final class Field {
    private static final int DEEPEST_JSON = 4;
    private static final int LONGEST_JSON_LIST = 200;
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(\\d{1,15}(\\.\\d{0,15})?|\\.\\d{1,15})([eE][-+]?\\d{1,2})?");
    private static final Pattern FLAG = Pattern.compile("(?i)true|yes|false|no");

    /** The name of a field as it is written, and its line. */
    record Name(String text, int line) {}

    /** The part of a schema that describes this field. It is a missing node if none does. */
    final JsonNode schema;

    private final JsonNode node;
    private final @Nullable YamlTree yaml;
    private final FieldPlace place;

    Field(JsonNode node, @Nullable YamlTree yaml, FieldPlace place, JsonNode schema) {
        this.node = node;
        this.yaml = yaml;
        this.place = place;
        this.schema = schema;
    }

    /** Names and choices may be in any letter case. A file that is empty has no fields. No refusal quotes a value. */
    public static Field ofYaml(String file, Problem problem, String text) {
        return YamlTree.parse(FieldPlace.start(file, problem), text);
    }

    /** Names and types must be exactly the schema's. A refusal quotes the wrong value, so none may be secret. */
    public static Field ofJson(Message file, Problem problem, JsonNode json) {
        return new Field(json, null, new FieldPlace(file, problem, 0, ""), Schema.NONE);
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
                        .map(value -> new Field(value, null, place.field(name), described)));
    }

    /** For a field that is required, or has a default. */
    public Field get(String name) {
        return optional(name).orElseThrow(() -> missing(name));
    }

    /** The fields that are given, in their order, by their names as written. */
    public Map<String, Field> fields() {
        Set<String> seen = new HashSet<>();
        Map<String, Field> fields = new LinkedHashMap<>();
        for (Name name : writtenNames()) {
            FieldPlace at = place.field(name.text()).onLine(name.line());
            if (isYaml() && !seen.add(Text.caseless(name.text()))) {
                throw at.refusal("settings.twice");
            } else if (node.has(name.text())) {
                fields.put(name.text(), new Field(node.get(name.text()), yaml, at, schemaOf(name.text())));
            }
        }
        return fields;
    }

    public List<Field> list() {
        require(isList(), "settings.expected.list");
        List<Field> items = new ArrayList<>();
        for (JsonNode item : node.isArray() ? node : List.of(node)) {
            FieldPlace at = place.item(items.size()).onLine(yaml == null ? place.line() : yaml.line(item));
            items.add(new Field(item, yaml, at, schema.path("items")));
        }
        return items;
    }

    public boolean isObject() {
        return node.isObject() && !isList();
    }

    public boolean isList() {
        return node.isArray() || (isYaml() && schema.path(Schema.ONE_OR_MANY).asBoolean());
    }

    public boolean isNumber() {
        return isYaml() ? NUMBER.matcher(node.asText()).matches() : node.isNumber();
    }

    public String text() {
        require(isText(), "settings.expected.text");
        return node.asText();
    }

    public BigDecimal number() {
        require(isNumber(), "settings.expected.number");
        return new BigDecimal(node.asText());
    }

    public boolean flag() {
        require(isFlag(), "expected.flag");
        return node.asText().matches("(?i)true|yes");
    }

    /** For a part of the file that another format defines. No schema gives its types, so YAML's own apply. */
    public JsonNode json() {
        return yaml == null ? node : json(yaml, 0);
    }

    // An alias can make a list hold itself, so the depth is limited.
    private JsonNode json(YamlTree tree, int depth) {
        if (tree.isUnquoted(node) && isNumber()) {
            return JSON.numberNode(number());
        } else if (node.isTextual()) {
            return tree.isBoolean(node) ? JSON.booleanNode(flag()) : JSON.textNode(text());
        }
        require(depth < DEEPEST_JSON - 1, "settings.expected.text");
        if (node.isArray()) {
            require(node.size() <= LONGEST_JSON_LIST, "settings.expected.items", 0, LONGEST_JSON_LIST);
            return JSON.arrayNode()
                    .addAll(list().stream()
                            .map(item -> item.json(tree, depth + 1))
                            .toList());
        }
        ObjectNode object = JSON.objectNode();
        fields().forEach((name, field) -> object.set(name, field.json(tree, depth + 1)));
        return object;
    }

    /** The constant that the text names. The schema's {@code enum} must list only such names. */
    public <T extends Enum<T>> T choice(Class<T> type) {
        return Stream.of(type.getEnumConstants())
                .filter(constant ->
                        text().equalsIgnoreCase(constant.name()) || text().equalsIgnoreCase(Text.camelCase(constant)))
                .findFirst()
                .orElseThrow();
    }

    /** Without a zone, the text must have its offset. */
    public OffsetDateTime time(@Nullable ZoneId zone) {
        return Optional.ofNullable(Text.time(text(), zone)).orElseThrow(() -> expected("settings.expected.time"));
    }

    /** The value as it is written, without layout or comments. Call it only when the field has been checked and read. */
    public String written() {
        return node.toString();
    }

    /** A refusal that says what the value must be. */
    public Rejection expected(String key, Object... args) {
        return expected(Message.of(key, args));
    }

    Rejection expected(Message what) {
        return isYaml()
                ? place.refusal("settings.expected", what)
                : place.refusalInJson("settings.json.wrong", what, node.toString());
    }

    Rejection missing(String name) {
        FieldPlace at = place.field(name);
        return isYaml() ? at.refusal("settings.required") : at.refusalInJson("settings.json.missing");
    }

    /** Throws if this object has a field that its schema does not name. */
    void refuseUnknownNames() {
        List<String> known = knownNames();
        for (Name name : writtenNames()) {
            FieldPlace at = place.onLine(name.line());
            if (known.contains(spelling(name.text()))) {
                continue;
            } else if (!isYaml()) {
                throw at.field(name.text()).refusalInJson("settings.json.unknown", known);
            }
            // Without quotes, YAML cuts a test at its first comma, and takes the rest for more fields.
            throw name.text().matches("[\\p{L}$][\\p{L}_-]*")
                    ? at.field(name.text()).refusal("settings.unknown", known)
                    : at.refusal("settings.unquoted", known);
        }
    }

    boolean isYaml() {
        return yaml != null;
    }

    Field describedBy(JsonNode other) {
        return new Field(node, yaml, place, other);
    }

    /** A value that is neither an object nor a list, as the validator is to see it. */
    JsonNode scalar() {
        if (!isYaml()) {
            // 1e999 is read as infinity, which the validator cannot compare with a choice.
            return Double.isInfinite(node.doubleValue()) ? JSON.nullNode() : node;
        }
        // It has the first of the schema's types that the text can be read as.
        for (String type : Schema.types(schema)) {
            if (type.equals("string")) {
                break;
            } else if ((type.equals("number") || type.equals("integer")) && isNumber()) {
                // The validator cuts a decimal to 64 bits to compare it with a whole limit.
                // So 2^64 + 1 would pass as 1, unless it is given as a double.
                return JSON.numberNode(number().doubleValue());
            } else if (type.equals("boolean") && isFlag()) {
                return JSON.booleanNode(flag());
            }
        }
        return schema.path("enum")
                .valueStream()
                .filter(choice -> choice.asText().equalsIgnoreCase(node.asText()))
                .findFirst()
                .orElse(isText() ? node : JSON.nullNode());
    }

    /** The schema's spelling of a field's name. */
    String spelling(String written) {
        return knownNames().stream()
                .filter(name -> isSame(written, name))
                .findFirst()
                .orElse(written);
    }

    private List<String> knownNames() {
        return schema.path("properties").propertyStream().map(Map.Entry::getKey).toList();
    }

    private JsonNode schemaOf(String written) {
        JsonNode named = schema.path("properties").path(spelling(written));
        return named.isMissingNode() ? schema.path("additionalProperties") : named;
    }

    private List<Name> writtenNames() {
        require(node.isObject(), "settings.expected.fields");
        if (yaml == null) {
            return node.propertyStream()
                    .map(field -> new Name(field.getKey(), place.line()))
                    .toList();
        }
        List<Name> names = yaml.names(node);
        require(names.stream().noneMatch(name -> name.text().isEmpty()), "settings.expected.text");
        return names;
    }

    private boolean isSame(String written, String name) {
        return isYaml() ? written.equalsIgnoreCase(name) : written.equals(name);
    }

    private boolean isText() {
        boolean mayBeBlank = !isYaml() || schema.path("minLength").asInt(1) == 0;
        return node.isValueNode() && (mayBeBlank || !node.asText().isEmpty());
    }

    private boolean isFlag() {
        return FLAG.matcher(node.asText()).matches();
    }

    private void require(boolean holds, String key, Object... args) {
        if (!holds) {
            throw expected(key, args);
        }
    }
}
