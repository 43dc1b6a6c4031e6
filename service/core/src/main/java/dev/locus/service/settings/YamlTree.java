package dev.locus.service.settings;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.StringReader;
import java.util.IdentityHashMap;
import java.util.List;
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
 * Parses YAML into the tree that {@link Field} reads, and remembers where each value was written. Every scalar stays a
 * text. By YAML's own types, a seed of {@code 007} would be 7 and a question called {@code no} would be false.
 *
 * <p>An alias shares its anchor's node, so the tree can have cycles. Never print it, or compare it by value.
 */
final class YamlTree {
    private final IdentityHashMap<Node, JsonNode> converted = new IdentityHashMap<>();
    private final IdentityHashMap<JsonNode, Node> origins = new IdentityHashMap<>();

    static Field parse(FieldPlace start, String text) {
        try {
            YamlTree tree = new YamlTree();
            Field root = null;
            for (Node document : new Yaml(new LoaderOptions()).composeAll(new StringReader(text))) {
                // A closing "---" starts a document that is empty.
                if (document.getTag().equals(Tag.NULL)) {
                    continue;
                } else if (root != null) {
                    throw start.onLine(line(document)).refusal("settings.second.document");
                }
                root = new Field(tree.convert(document), tree, start.onLine(line(document)), Schema.NONE);
            }
            return root != null ? root : new Field(JsonNodeFactory.instance.objectNode(), tree, start, Schema.NONE);
        } catch (MarkedYAMLException e) {
            // Its whole message quotes the line, which may hold the seed or a hidden test.
            throw start.onLine(e.getProblemMark().getLine() + 1).refusal("settings.malformed", e.getProblem());
        } catch (YAMLException e) {
            throw start.refusal("settings.malformed", String.valueOf(e.getMessage()));
        }
    }

    int line(JsonNode value) {
        return line(requireNonNull(origins.get(value)));
    }

    /** All the names that an object was written with, including repeats and those of fields that were left empty. */
    List<Field.Name> names(JsonNode object) {
        List<NodeTuple> fields = origins.get(object) instanceof MappingNode mapping ? mapping.getValue() : List.of();
        return fields.stream()
                .map(NodeTuple::getKeyNode)
                .map(key -> new Field.Name(text(key), line(key)))
                .toList();
    }

    boolean isUnquoted(JsonNode value) {
        return origins.get(value) instanceof ScalarNode scalar && scalar.isPlain();
    }

    boolean isBoolean(JsonNode value) {
        return isUnquoted(value) && requireNonNull(origins.get(value)).getTag().equals(Tag.BOOL);
    }

    private JsonNode convert(Node node) {
        if (converted.containsKey(node)) {
            return converted.get(node);
        } else if (node instanceof SequenceNode list) {
            ArrayNode array = remember(node, JsonNodeFactory.instance.arrayNode());
            list.getValue().forEach(item -> array.add(convert(item)));
            return array;
        } else if (node instanceof MappingNode mapping) {
            ObjectNode object = remember(node, JsonNodeFactory.instance.objectNode());
            // A field that is left empty counts as not given.
            mapping.getValue().stream()
                    .filter(field -> !field.getValueNode().getTag().equals(Tag.NULL))
                    .forEach(field -> object.set(text(field.getKeyNode()), convert(field.getValueNode())));
            return object;
        }
        return remember(node, new TextNode(text(node)));
    }

    private <T extends JsonNode> T remember(Node node, T value) {
        converted.put(node, value);
        origins.put(value, node);
        return value;
    }

    private static String text(Node node) {
        return node instanceof ScalarNode scalar ? scalar.getValue().strip() : "";
    }

    private static int line(Node node) {
        return node.getStartMark().getLine() + 1;
    }
}
