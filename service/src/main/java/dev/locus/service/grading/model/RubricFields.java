package dev.locus.service.grading.model;

import com.fasterxml.jackson.databind.JsonNode;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Message;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The fields of one object in a rubric. A refusal names the field by its path, as in {@code rules[1].max}. */
final class RubricFields {
    private final JsonNode object;
    private final String prefix;
    private final List<String> known = new ArrayList<>();

    RubricFields(JsonNode object, String path) {
        if (!object.isObject()) {
            throw bad(path.isEmpty() ? "rubric" : path, Message.of("rubric.expected.object"), object);
        }
        this.object = object;
        this.prefix = path.isEmpty() ? "" : path + ".";
    }

    /** The parser gives null for a value that is not as expected. */
    <T> T read(String name, T usual, Message expected, Function<JsonNode, @Nullable T> parser) {
        JsonNode node = field(name);
        if (node.isMissingNode()) {
            return usual;
        }
        T value = parser.apply(node);
        if (value == null) {
            throw bad(prefix + name, expected, node);
        }
        return value;
    }

    boolean flag(String name, boolean usual) {
        return read(name, usual, Message.of("expected.flag"), node -> node.isBoolean() ? node.booleanValue() : null);
    }

    double positive(String name, double usual, double most) {
        return number(name, usual, Message.of("rubric.expected.positive", most), value -> value > 0 && value <= most);
    }

    double upTo(String name, double usual, double most) {
        return number(name, usual, Message.of("rubric.expected.upTo", most), value -> value >= 0 && value <= most);
    }

    long whole(String name, long usual, long least, long most) {
        Message expected = Message.of("expected.range", least, most);
        return (long) number(
                name, (double) usual, expected, value -> value == Math.rint(value) && value >= least && value <= most);
    }

    <T> T choice(String name, T usual, Collection<T> values, Function<T, String> spelling) {
        JsonNode node = field(name);
        return node.isMissingNode() ? usual : choice(node, prefix + name, values, spelling);
    }

    static <T> T choice(JsonNode node, String path, Collection<T> values, Function<T, String> spelling) {
        return values.stream()
                .filter(value -> spelling.apply(value).equals(node.textValue()))
                .findFirst()
                .orElseThrow(() -> bad(
                        path,
                        Message.of(
                                "expected.choice", values.stream().map(spelling).toList()),
                        node));
    }

    /** The reader is given each item with its path. */
    <T> List<T> list(String name, int longest, BiFunction<JsonNode, String, T> reader) {
        return read(
                name,
                List.of(),
                Message.of("rubric.expected.list", longest),
                node -> node.isArray() && node.size() <= longest
                        ? IntStream.range(0, node.size())
                                .mapToObj(i -> reader.apply(node.get(i), prefix + name + "[" + i + "]"))
                                .toList()
                        : null);
    }

    void require(String... names) {
        for (String name : names) {
            if (!object.has(name)) {
                throw new Rejection(Problem.INVALID_RUBRIC, "rubric.missing", prefix + name);
            }
        }
    }

    /** Call it after every field has been read. */
    void refuseOthers() {
        object.fieldNames().forEachRemaining(name -> {
            if (!known.contains(name)) {
                throw new Rejection(Problem.INVALID_RUBRIC, "rubric.unknown", prefix + name, known);
            }
        });
    }

    private double number(String name, double usual, Message expected, DoublePredicate fits) {
        return read(
                name,
                usual,
                expected,
                node -> node.isNumber() && fits.test(node.doubleValue()) ? node.doubleValue() : null);
    }

    private JsonNode field(String name) {
        known.add(name);
        return object.path(name);
    }

    private static Rejection bad(String path, Message expected, JsonNode found) {
        return new Rejection(Problem.INVALID_RUBRIC, "rubric.bad", path, expected, found.toString());
    }
}
