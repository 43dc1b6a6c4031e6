package dev.locus.service.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grading.model.Student;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Text;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What overrides Locus's guesses about a project. A file has settings for all students, and under {@code students} those
 * for single ones.
 */
public record ProjectSettings(Map<Key, String> values, Map<String, ProjectSettings> students) {
    public static final ProjectSettings NONE = new ProjectSettings(Map.of(), Map.of());
    public static final int MAX_BYTES = 1 << 20;
    /** A project's own file of settings, in its top folder. */
    public static final String FILE_NAME = "locus.yaml";

    /** How the drawing is seen. */
    public enum Drawing {
        RECORDED,
        SAVED,
        WINDOW,
        PRINTED
    }

    public enum Key {
        ENTRY,
        BUILD,
        RUN,
        FOLDER,
        INPUT,
        FILE,
        DRAWING
    }

    /** Throws {@link Rejection} that names the field, if the text is not such settings */
    public static ProjectSettings parse(String name, byte[] file) {
        try {
            JsonNode root = YAMLMapper.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .build()
                    .readTree(Text.decode(file, UTF_8));
            return root.isMissingNode() || root.isNull() ? NONE : of(root, name, true);
        } catch (JsonProcessingException e) {
            throw bad(
                    "settings.malformed",
                    name,
                    e.getLocation() == null ? 1 : e.getLocation().getLineNr(),
                    new Message.Whole(e.getOriginalMessage()
                            .lines()
                            .filter(line -> !line.startsWith(" "))
                            .collect(joining("; "))));
        }
    }

    /** The project's own settings, then the instructor's for all, then the instructor's for this student. */
    public ProjectSettings of(Student student, ProjectFiles files) {
        Map<Key, String> merged = new EnumMap<>(Key.class);
        byte[] own = files.contents().get(FILE_NAME);
        if (own != null && own.length <= MAX_BYTES) {
            merged.putAll(parse(FILE_NAME, own).values);
        }
        merged.putAll(values);
        students.forEach((name, theirs) -> merged.putAll(names(name, student) ? theirs.values : Map.of()));
        return new ProjectSettings(merged, Map.of());
    }

    /** The names under {@code students} that fit nobody in the class. */
    public List<String> strangers(List<Student> all) {
        return students.keySet().stream()
                .filter(name -> all.stream().noneMatch(student -> names(name, student)))
                .toList();
    }

    public Optional<String> get(Key key) {
        return Optional.ofNullable(values.get(key));
    }

    public Optional<Drawing> drawing() {
        return get(Key.DRAWING).flatMap(value -> choice(Drawing.values(), value));
    }

    Optional<Input.Way> input() {
        return get(Key.INPUT)
                .flatMap(value -> choice(Input.Way.values(), value))
                .or(() -> get(Key.FILE).map(name -> Input.Way.FIXED));
    }

    private static boolean names(String name, Student student) {
        return Stream.of(student.id(), student.name()).map(Text::caseless).anyMatch(Text.caseless(name)::equals);
    }

    private static ProjectSettings of(JsonNode object, String where, boolean top) {
        Map<Key, String> values = new EnumMap<>(Key.class);
        Map<String, ProjectSettings> students = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> field : fields(object, where)) {
            JsonNode value = field.getValue();
            String path = where + ": " + field.getKey();
            if (top && field.getKey().equalsIgnoreCase("students")) {
                fields(value, path).forEach(one -> students.put(one.getKey(), of(one.getValue(), one.getKey(), false)));
                continue;
            }
            Key key = required(Key.values(), field.getKey(), where);
            if (!value.isValueNode() || value.isNull() || value.asText().isBlank()) {
                throw bad("settings.not.text", path);
            } else if (key == Key.INPUT || key == Key.DRAWING) {
                Enum<?>[] choices = key == Key.INPUT ? Input.Way.values() : Drawing.values();
                required(choices, value.asText(), path);
            }
            values.put(key, value.asText());
        }
        return new ProjectSettings(values, students);
    }

    private static Set<Map.Entry<String, JsonNode>> fields(JsonNode object, String where) {
        if (!object.isObject() && !object.isNull()) {
            throw bad("settings.not.fields", where);
        }
        return object.properties();
    }

    private static <T extends Enum<?>> Optional<T> choice(T[] choices, String given) {
        return Stream.of(choices)
                .filter(choice -> choice.name().equalsIgnoreCase(given.strip()))
                .findFirst();
    }

    private static <T extends Enum<?>> T required(T[] choices, String given, String where) {
        return choice(choices, given)
                .orElseThrow(() -> bad(
                        "settings.unknown",
                        where,
                        given,
                        Stream.of(choices).map(Text::camelCase).toList()));
    }

    private static Rejection bad(String key, Object... args) {
        return new Rejection(Problem.INVALID_REQUEST, key, args);
    }
}
