package dev.locus.service.settings;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Text;
import java.io.StringReader;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * A field of a YAML file. It is read from the text as written, and has the type that its schema asks for. By YAML's own
 * types, a seed of {@code 007} would be 7 and a question called {@code no} would be false. Any value may be secret, so no
 * refusal quotes one.
 */
final class YamlField extends Field {
    private static final int DEEPEST_JSON = 4;
    private static final int LONGEST_JSON_LIST = 200;
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(\\d{1,15}(\\.\\d{0,15})?|\\.\\d{1,15})([eE][-+]?\\d{1,2})?");
    private static final Pattern FLAG = Pattern.compile("(?i)true|yes|false|no");

    private final Node node;

    private YamlField(Node node, FieldPlace place, JsonNode schema) {
        super(place, schema);
        this.node = node;
    }

    static Field parse(FieldPlace start, String text) {
        try {
            Node root = null;
            for (Node document : new Yaml(new LoaderOptions()).composeAll(new StringReader(text))) {
                // A closing "---" starts a document that is empty.
                if (document.getTag().equals(Tag.NULL)) {
                    continue;
                } else if (root != null) {
                    throw start.onLine(line(document)).refusal("settings.second.document");
                }
                root = document;
            }
            return root == null
                    ? new YamlField(
                            new MappingNode(Tag.MAP, List.of(), DumperOptions.FlowStyle.AUTO), start, Schema.NONE)
                    : new YamlField(root, start.onLine(line(root)), Schema.NONE);
        } catch (MarkedYAMLException e) {
            // Its whole message quotes the line, which may hold the seed or a hidden test.
            throw start.onLine(e.getProblemMark().getLine() + 1).refusal("settings.malformed", e.getProblem());
        } catch (YAMLException e) {
            throw start.refusal("settings.malformed", String.valueOf(e.getMessage()));
        }
    }

    /** A field that is left empty counts as not given. */
    @Override
    public Map<String, Field> fields() {
        Set<String> seen = new HashSet<>();
        Map<String, Field> fields = new LinkedHashMap<>();
        for (NodeTuple tuple : tuples()) {
            String name = name(tuple);
            FieldPlace at = place.field(name).onLine(line(tuple.getKeyNode()));
            if (!seen.add(Text.caseless(name))) {
                throw at.refusal("settings.twice");
            } else if (!tuple.getValueNode().getTag().equals(Tag.NULL)) {
                fields.put(name, new YamlField(tuple.getValueNode(), at, schemaOf(name)));
            }
        }
        return fields;
    }

    @Override
    public List<Field> list() {
        if (!isList()) {
            throw expected("settings.expected.list");
        }
        List<Node> items = node instanceof SequenceNode list ? list.getValue() : List.of(node);
        return IntStream.range(0, items.size())
                .<Field>mapToObj(i ->
                        new YamlField(items.get(i), place.item(i).onLine(line(items.get(i))), schema.path("items")))
                .toList();
    }

    @Override
    public boolean isObject() {
        return node instanceof MappingNode && !isList();
    }

    @Override
    public boolean isList() {
        return node instanceof SequenceNode || schema.path(Schema.ONE_OR_MANY).asBoolean();
    }

    @Override
    public boolean isNumber() {
        return NUMBER.matcher(written()).matches();
    }

    @Override
    public String text() {
        if (!isText()) {
            throw expected("settings.expected.text");
        }
        return written();
    }

    @Override
    public BigDecimal number() {
        if (!isNumber()) {
            throw expected("settings.expected.number");
        }
        return new BigDecimal(written());
    }

    @Override
    public boolean flag() {
        if (!FLAG.matcher(written()).matches()) {
            throw expected("expected.flag");
        }
        return written().matches("(?i)true|yes");
    }

    @Override
    public JsonNode json() {
        return json(0);
    }

    // An alias can make a list hold itself, so the depth is limited.
    private JsonNode json(int depth) {
        if (node instanceof ScalarNode scalar) {
            if (scalar.isPlain() && isNumber()) {
                return JSON.numberNode(number());
            }
            return scalar.isPlain() && node.getTag().equals(Tag.BOOL)
                    ? JSON.booleanNode(flag())
                    : JSON.textNode(text());
        } else if (depth >= DEEPEST_JSON - 1) {
            throw expected("settings.expected.text");
        } else if (node instanceof SequenceNode list) {
            if (list.getValue().size() > LONGEST_JSON_LIST) {
                throw expected("settings.expected.items", 0, LONGEST_JSON_LIST);
            }
            return JSON.arrayNode()
                    .addAll(list().stream()
                            .map(item -> ((YamlField) item).json(depth + 1))
                            .toList());
        }
        ObjectNode object = JSON.objectNode();
        fields().forEach((name, field) -> object.set(name, ((YamlField) field).json(depth + 1)));
        return object;
    }

    @Override
    Rejection expected(Message what) {
        return place.refusal("settings.expected", what);
    }

    @Override
    Rejection missing(String name) {
        return place.field(name).refusal("settings.required");
    }

    @Override
    void allowOnly(List<String> names) {
        for (NodeTuple tuple : tuples()) {
            String name = name(tuple);
            if (names.stream().noneMatch(name::equalsIgnoreCase)) {
                // Without quotes, YAML cuts a test at its first comma, and takes the rest for more fields.
                FieldPlace at = place.onLine(line(tuple.getKeyNode()));
                throw name.matches("[\\p{L}$][\\p{L}_-]*")
                        ? at.field(name).refusal("settings.unknown", names)
                        : at.refusal("settings.unquoted", names);
            }
        }
    }

    @Override
    boolean isSame(String written, String name) {
        return written.equalsIgnoreCase(name);
    }

    @Override
    Field describedBy(JsonNode other) {
        return new YamlField(node, place, other);
    }

    /** It has the first of the schema's types that the text can be read as. */
    @Override
    JsonNode scalar() {
        for (String type : Schema.types(schema)) {
            if (type.equals("string")) {
                break;
            } else if ((type.equals("number") || type.equals("integer")) && isNumber()) {
                // The validator cuts a decimal to 64 bits to compare it with a whole limit, so 2^64 + 1 would pass as
                // 1.
                return JSON.numberNode(number().doubleValue());
            } else if (type.equals("boolean") && FLAG.matcher(written()).matches()) {
                return JSON.booleanNode(flag());
            }
        }
        return schema.path("enum")
                .valueStream()
                .filter(choice -> choice.asText().equalsIgnoreCase(written()))
                .findFirst()
                .orElse(isText() ? JSON.textNode(written()) : JSON.nullNode());
    }

    private boolean isText() {
        boolean mayBeBlank = schema.path("minLength").asInt(1) == 0;
        return node instanceof ScalarNode && (mayBeBlank || !written().isEmpty());
    }

    private List<NodeTuple> tuples() {
        if (!(node instanceof MappingNode mapping)) {
            throw expected("settings.expected.fields");
        }
        return mapping.getValue();
    }

    private String name(NodeTuple tuple) {
        return new YamlField(tuple.getKeyNode(), place, Schema.NONE).text();
    }

    private String written() {
        return node instanceof ScalarNode scalar ? scalar.getValue().strip() : "";
    }

    private static int line(Node node) {
        return node.getStartMark().getLine() + 1;
    }
}
