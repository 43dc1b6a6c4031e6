package dev.locus.service.assignment;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.locus.service.messages.Text;
import dev.locus.service.settings.Field;
import dev.locus.service.settings.Schema;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;

/** The kinds of question that the modules on the class path offer, and the schema that they make together. */
final class QuestionKinds {
    private static final String QUESTION = "/properties/questions/items";
    private static final JsonNode COMMON = Schema.ofResource("/dev/locus/service/assignment/assignment.schema.json")
            .json();

    /** A kind, with the schema of a whole question of that kind. */
    record Known(QuestionKind kind, Schema schema) {}

    private static final Map<String, Known> BY_TYPE = new TreeMap<>();

    static {
        ServiceLoader.load(QuestionKind.class)
                .forEach(kind -> BY_TYPE.put(kind.type(), new Known(kind, schemaOf(kind))));
    }

    /** Checks all but the questions' own fields, which can be checked only when each one's type is known. */
    static final Schema ASSIGNMENT = Schema.of(withQuestions(onlyType()));

    private QuestionKinds() {}

    /** The question must have passed {@link #ASSIGNMENT}. */
    static Known of(Field question) {
        return requireNonNull(BY_TYPE.get(Text.caseless(question.get("type").text())));
    }

    /** The whole schema, for editors. */
    static JsonNode published() {
        List<JsonNode> kinds =
                BY_TYPE.values().stream().map(known -> known.schema().json()).toList();
        ObjectNode either = JsonNodeFactory.instance.objectNode();
        either.putArray("oneOf").addAll(kinds);
        return withQuestions(kinds.size() == 1 ? kinds.get(0) : either);
    }

    private static Schema schemaOf(QuestionKind kind) {
        JsonNode own = Schema.ofResource(kind.schema()).json();
        ObjectNode question = COMMON.at(QUESTION).deepCopy();
        question.withObjectProperty("properties").setAll((ObjectNode) own.required("properties"));
        own.path("required").forEach(question.withArrayProperty("required")::add);
        ObjectNode type = question.withObject("/properties/type");
        type.putArray("enum").add(kind.type());
        if (!type.required("default").asText().equals(kind.type())) {
            type.remove("default");
            question.withArrayProperty("required").add("type");
        }
        return Schema.of(question);
    }

    private static JsonNode onlyType() {
        ObjectNode type = COMMON.at(QUESTION + "/properties/type").deepCopy();
        BY_TYPE.keySet().forEach(type.putArray("enum")::add);
        ObjectNode question = JsonNodeFactory.instance.objectNode().put("type", "object");
        question.putObject("properties").set("type", type);
        return question;
    }

    private static JsonNode withQuestions(JsonNode question) {
        ObjectNode whole = COMMON.deepCopy();
        whole.withObject("/properties/questions").set("items", question);
        return whole;
    }
}
