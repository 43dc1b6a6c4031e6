package dev.locus.service.assignment;

import dev.locus.Interpreter;
import dev.locus.service.messages.Text;
import dev.locus.service.options.AttemptChoice;
import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.EnumUtils;

/** Reads assignments. Instructors keep them for years, so what version 1 accepts, and means by it, must never change. */
public final class AssignmentYaml {
    /** The published form, as a resource and as a route. */
    public static final String SCHEMA = "/assignment.schema.json";

    static final int LONGEST_TITLE = 200;

    private static final int VERSION = 1;
    private static final int MAX_QUESTIONS = 50;

    private AssignmentYaml() {}

    /**
     * Call it on an isolate, because it parses the references.
     *
     * @throws Rejection that names the line and the field at fault
     */
    public static Assignment read(Interpreter interpreter, AssignmentFiles files) {
        YamlField root = YamlField.root(files.mainText());
        // First, because a later version's new fields are not the cause of its refusal.
        YamlField version = root.required("version");
        if (!version.isNumber() || version.number().doubleValue() != VERSION) {
            throw version.expected("rubric.expected.version", VERSION);
        }
        root.allowing(
                "$schema",
                "version",
                "title",
                "seed",
                "opens",
                "attempts",
                "counts",
                "due",
                "late",
                "extensions",
                "questions");
        String title =
                root.optional("title").map(field -> field.text(LONGEST_TITLE)).orElse("");
        Schedule schedule = schedule(root);
        List<Question> questions = questions(root.required("questions"), new QuestionYaml(interpreter, files));
        boolean varies =
                questions.stream().anyMatch(question -> !question.parameters().isEmpty());
        String seed = varies ? root.required("seed").text() : "";
        return new Assignment(title, seed, schedule, terms(root, schedule), questions, files.version());
    }

    private static Terms terms(YamlField root, Schedule schedule) {
        OffsetDateTime opens = root.optional("opens").map(YamlField::time).orElse(null);
        if (opens != null && schedule.due() != null && opens.isAfter(schedule.due())) {
            throw root.required("opens").place().refusal("assignment.opens.late");
        }
        return new Terms(
                opens,
                root.optional("attempts")
                        .map(field -> field.whole(Terms.MOST_ATTEMPTS))
                        .orElse(Terms.MOST_ATTEMPTS),
                root.optional("counts")
                        .map(field -> EnumUtils.getEnumIgnoreCase(
                                AttemptChoice.class, field.text("(?i)best|latest", "assignment.expected.counts")))
                        .orElse(AttemptChoice.BEST));
    }

    private static Schedule schedule(YamlField root) {
        Optional<YamlField> late = root.optional("late");
        Optional<YamlField> due = late.isPresent() ? Optional.of(root.required("due")) : root.optional("due");
        return new Schedule(
                due.map(YamlField::time).orElse(null),
                late.map(field -> field.allowing("perDay").required("perDay").upTo(1))
                        .orElse(BigDecimal.ZERO),
                root.optional("extensions").map(AssignmentYaml::extensions).orElse(Map.of()));
    }

    private static Map<String, OffsetDateTime> extensions(YamlField field) {
        Map<String, OffsetDateTime> extensions = new HashMap<>();
        field.fields().forEach((student, time) -> extensions.put(Variant.studentKey(student), time.time()));
        return extensions;
    }

    private static List<Question> questions(YamlField list, QuestionYaml reader) {
        Map<String, Question> questions = new LinkedHashMap<>();
        for (YamlField field : list.list(1, MAX_QUESTIONS)) {
            Question question = reader.read(field);
            if (questions.put(Text.caseless(question.name()), question) != null) {
                throw field.required("name").place().refusal("assignment.same.name");
            }
        }
        return List.copyOf(questions.values());
    }
}
