package dev.locus.service.assignment;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Text;
import java.io.StringReader;
import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
 * A value in {@code assignment.yaml}, which knows its line. It is read from the text as written, and not by YAML's own
 * types, under which a seed of {@code 007} would be 7 and a question called {@code no} would be false.
 */
record YamlField(Node node, FieldPlace place) {
    private static final int DEEPEST_JSON = 4;
    private static final int LONGEST_JSON_LIST = 200;
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(\\d{1,15}(\\.\\d{0,15})?|\\.\\d{1,15})([eE][-+]?\\d{1,2})?");

    static YamlField root(String text) {
        try {
            Node root = new Yaml(new LoaderOptions()).compose(new StringReader(text));
            if (root == null) {
                throw new Rejection(Problem.INVALID_ASSIGNMENT, "assignment.empty");
            }
            return new YamlField(root, new FieldPlace(line(root), ""));
        } catch (MarkedYAMLException e) {
            // Its whole message quotes the line, which may hold the seed or a hidden test.
            throw new Rejection(
                    Problem.INVALID_ASSIGNMENT,
                    "assignment.malformed",
                    e.getProblemMark().getLine() + 1,
                    e.getProblem());
        } catch (YAMLException e) {
            throw new Rejection(Problem.INVALID_ASSIGNMENT, "assignment.malformed", 1, String.valueOf(e.getMessage()));
        }
    }

    /** The fields of a mapping by their names as written, without those that are left empty. */
    Map<String, YamlField> fields() {
        if (!(node instanceof MappingNode mapping)) {
            throw expected("assignment.expected.fields");
        }
        Set<String> seen = new HashSet<>();
        Map<String, YamlField> fields = new LinkedHashMap<>();
        for (NodeTuple tuple : mapping.getValue()) {
            String name = new YamlField(tuple.getKeyNode(), place).text();
            YamlField field = new YamlField(tuple.getValueNode(), new FieldPlace(line(tuple.getKeyNode()), path(name)));
            if (!seen.add(Text.caseless(name))) {
                throw field.place.refusal("assignment.twice");
            } else if (!tuple.getValueNode().getTag().equals(Tag.NULL)) {
                fields.put(name, field);
            }
        }
        return fields;
    }

    /** Refuses a mapping that has any other field. */
    YamlField allowing(String... names) {
        fields();
        for (NodeTuple tuple : ((MappingNode) node).getValue()) {
            String name = ((ScalarNode) tuple.getKeyNode()).getValue();
            if (Stream.of(names).noneMatch(name::equalsIgnoreCase)) {
                // Without quotes, YAML cuts a test at its first comma, and takes the rest for more fields.
                boolean isWord = name.matches("[\\p{L}$][\\p{L}_-]*");
                FieldPlace at = new FieldPlace(line(tuple.getKeyNode()), isWord ? path(name) : place.path());
                throw at.refusal(isWord ? "assignment.unknown" : "assignment.unquoted", List.of(names));
            }
        }
        return this;
    }

    Optional<YamlField> optional(String name) {
        return fields().entrySet().stream()
                .filter(field -> field.getKey().equalsIgnoreCase(name))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    YamlField required(String name) {
        return optional(name)
                .orElseThrow(() -> new FieldPlace(place.line(), path(name)).refusal("assignment.required"));
    }

    boolean isList() {
        return node instanceof SequenceNode;
    }

    boolean isText() {
        return node instanceof ScalarNode;
    }

    List<YamlField> list(int fewest, int most) {
        if (!(node instanceof SequenceNode list)
                || list.getValue().size() < fewest
                || list.getValue().size() > most) {
            throw expected("assignment.expected.list", fewest, most);
        }
        List<Node> items = list.getValue();
        return IntStream.range(0, items.size())
                .mapToObj(i ->
                        new YamlField(items.get(i), new FieldPlace(line(items.get(i)), place.path() + "[" + i + "]")))
                .toList();
    }

    String text() {
        if (!(node instanceof ScalarNode scalar) || scalar.getValue().isBlank()) {
            throw expected("assignment.expected.text");
        }
        return scalar.getValue().strip();
    }

    String text(int longest) {
        if (text().length() > longest) {
            throw expected("rubric.expected.name", longest);
        }
        return text();
    }

    boolean isNumber() {
        return node instanceof ScalarNode scalar
                && NUMBER.matcher(scalar.getValue().strip()).matches();
    }

    BigDecimal number() {
        if (!isNumber()) {
            throw expected("assignment.expected.number");
        }
        return new BigDecimal(text());
    }

    BigDecimal upTo(long most) {
        if (!isNumber() || number().signum() < 0 || number().doubleValue() > most) {
            throw expected("rubric.expected.upTo", most);
        }
        return number();
    }

    BigDecimal positive(long most) {
        if (!isNumber() || number().signum() <= 0 || number().doubleValue() > most) {
            throw expected("rubric.expected.positive", most);
        }
        return number();
    }

    int whole(int most) {
        if (!isText() || !text().matches("[1-9]\\d{0,8}") || Integer.parseInt(text()) > most) {
            throw expected("expected.range", 1, most);
        }
        return Integer.parseInt(text());
    }

    String text(String pattern, String expectedKey) {
        if (!isText() || !text().matches(pattern)) {
            throw expected(expectedKey);
        }
        return text();
    }

    boolean flag() {
        if (!isText() || !text().matches("(?i)true|yes|false|no")) {
            throw expected("expected.flag");
        }
        return text().matches("(?i)true|yes");
    }

    OffsetDateTime time() {
        OffsetDateTime time = isText() ? Text.time(text()) : null;
        if (time == null) {
            throw expected("assignment.expected.time");
        }
        return time;
    }

    /** For a part of the file that another format defines. */
    JsonNode json() {
        return json(0);
    }

    // An alias can make a list hold itself, so the depth is limited.
    private JsonNode json(int depth) {
        JsonNodeFactory make = JsonNodeFactory.instance;
        if (isText()) {
            boolean plain = ((ScalarNode) node).isPlain();
            if (plain && isNumber()) {
                return make.numberNode(number());
            }
            return plain && node.getTag().equals(Tag.BOOL) ? make.booleanNode(flag()) : make.textNode(text());
        } else if (depth >= DEEPEST_JSON - 1) {
            throw expected("assignment.expected.text");
        } else if (isList()) {
            ArrayNode array = make.arrayNode();
            list(0, LONGEST_JSON_LIST).forEach(item -> array.add(item.json(depth + 1)));
            return array;
        }
        ObjectNode object = make.objectNode();
        fields().forEach((name, field) -> object.set(name, field.json(depth + 1)));
        return object;
    }

    Rejection expected(String key, Object... args) {
        return (place.path().isEmpty() ? new FieldPlace(place.line(), "assignment.yaml") : place)
                .refusal("assignment.expected", Message.of(key, args));
    }

    private String path(String name) {
        return place.path().isEmpty() ? name : place.path() + "." + name;
    }

    private static int line(Node node) {
        return node.getStartMark().getLine() + 1;
    }
}
