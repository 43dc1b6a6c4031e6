package dev.locus.service.assignment;

import com.fasterxml.jackson.databind.JsonNode;
import dev.locus.service.errors.Problem;
import dev.locus.service.messages.Text;
import dev.locus.service.options.AttemptChoice;
import dev.locus.service.runs.Isolates;
import dev.locus.service.settings.Field;
import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads assignments. Instructors keep them for years, so what version 1 accepts, and means by it, must never change. */
public final class AssignmentYaml {

    private AssignmentYaml() {}

    /**
     * Throws a {@link Rejection} that names the line and the field at fault.
     */
    public static Assignment read(Isolates isolates, AssignmentFiles files) {
        Field root = QuestionKinds.ASSIGNMENT.check(
                Field.ofYaml("assignment.yaml", Problem.INVALID_ASSIGNMENT, files.mainText()));
        String title = root.optional("title").map(Field::text).orElse("");
        Schedule schedule = schedule(root);
        List<Question> questions = questions(root.get("questions"), new QuestionYaml(isolates, files));
        boolean varies =
                questions.stream().anyMatch(question -> !question.parameters().isEmpty());
        String seed = varies ? root.get("seed").text() : "";
        return new Assignment(title, seed, schedule, terms(root, schedule), questions, files.version());
    }

    /** The JSON schema of the file, with the fields of every kind of question. */
    public static JsonNode schema() {
        return QuestionKinds.published();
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
