package dev.locus.service.assignment;

import dev.locus.Interpreter;
import dev.locus.service.errors.Problem;
import dev.locus.service.messages.Text;
import dev.locus.service.options.AttemptChoice;
import dev.locus.service.settings.Field;
import dev.locus.service.settings.Schema;
import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads assignments. Instructors keep them for years, so what version 1 accepts, and means by it, must never change. */
public final class AssignmentYaml {
    /** The published form, as a resource and as a route. */
    public static final String SCHEMA = "/assignment.schema.json";

    private static final Schema FIELDS = Schema.ofResource(SCHEMA);

    private AssignmentYaml() {}

    /**
     * Call it on an isolate, because it parses the references.
     *
     * @throws Rejection that names the line and the field at fault
     */
    public static Assignment read(Interpreter interpreter, AssignmentFiles files) {
        Field root = FIELDS.check(Field.ofYaml("assignment.yaml", Problem.INVALID_ASSIGNMENT, files.mainText()));
        String title = root.optional("title").map(Field::text).orElse("");
        Schedule schedule = schedule(root);
        List<Question> questions = questions(root.get("questions"), new QuestionYaml(interpreter, files));
        boolean varies =
                questions.stream().anyMatch(question -> !question.parameters().isEmpty());
        String seed = varies ? root.get("seed").text() : "";
        return new Assignment(title, seed, schedule, terms(root, schedule), questions, files.version());
    }

    private static Terms terms(Field root, Schedule schedule) {
        OffsetDateTime opens = root.optional("opens").map(Field::time).orElse(null);
        if (opens != null && schedule.due() != null && opens.isAfter(schedule.due())) {
            throw root.get("opens").place().refusal("assignment.opens.late");
        }
        return new Terms(
                opens,
                root.get("attempts").number().intValue(),
                root.get("counts").choice(AttemptChoice.class));
    }

    private static Schedule schedule(Field root) {
        return new Schedule(
                root.optional("due").map(Field::time).orElse(null),
                root.optional("late").map(late -> late.get("perDay").number()).orElse(BigDecimal.ZERO),
                root.optional("extensions").map(AssignmentYaml::extensions).orElse(Map.of()));
    }

    private static Map<String, OffsetDateTime> extensions(Field field) {
        Map<String, OffsetDateTime> extensions = new HashMap<>();
        field.fields().forEach((student, time) -> extensions.put(Variant.studentKey(student), time.time()));
        return extensions;
    }

    private static List<Question> questions(Field list, QuestionYaml reader) {
        Map<String, Question> questions = new LinkedHashMap<>();
        for (Field field : list.list()) {
            Question question = reader.read(field);
            if (questions.put(Text.caseless(question.name()), question) != null) {
                throw field.get("name").place().refusal("assignment.same.name");
            }
        }
        return List.copyOf(questions.values());
    }
}
