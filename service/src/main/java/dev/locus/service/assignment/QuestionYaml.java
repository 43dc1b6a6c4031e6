package dev.locus.service.assignment;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.files.FileFormat;
import dev.locus.service.grading.model.Points;
import dev.locus.service.grading.model.Rubric;
import dev.locus.service.grading.model.RubricJson;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Text;
import dev.locus.service.settings.Field;
import dev.locus.service.settings.FieldPlace;
import dev.locus.service.views.Json;
import dev.locus.source.Dialect;
import dev.locus.source.Span;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads one question of {@code assignment.yaml}, and the files that it names. */
record QuestionYaml(Interpreter interpreter, AssignmentFiles files) {
    private static final int MAX_VALUES = 10_000;

    /** The field must have been checked against the schema. */
    Question read(Field field) {
        Rubric rubric = rubric(field);
        Field file = field.get("reference");
        CompiledProgram reference = reference(file, rubric);
        List<Parameter> parameters = field.optional("parameters")
                .map(given -> parameters(given, reference))
                .orElse(List.of());
        List<QuestionTest> tests = new ArrayList<>();
        for (Field test : field.get("tests").list()) {
            if (rubric.measuring().dialect() == Dialect.COURSE) {
                throw test.place().refusal("assignment.tests.dialect");
            }
            tests.add(test(test, tests.size() + 1, parameters));
        }
        Field weight = field.get("weight");
        if (tests.isEmpty() && weight.number().signum() == 0) {
            throw weight.expected("settings.expected.above", Message.of("settings.expected.number"), 0);
        }
        return new Question(
                field.get("name").text(),
                reference.job().source().text(),
                field.optional("statement")
                        .map(given -> statement(given, parameters))
                        .orElse(Statement.NONE),
                parameters,
                List.copyOf(tests),
                rubric,
                weight.number(),
                file.place());
    }

    private CompiledProgram reference(Field field, Rubric rubric) {
        String text = files.text(field.text(), field.place());
        FileFormat format = FileFormat.of(files.bytes(field.text(), field.place()));
        if (!format.isText()) {
            throw field.place().refusal("assignment.reference.format", format.describe());
        }
        CompiledProgram reference = CompiledProgram.of(
                interpreter, Job.of(text).with(rubric.measuring().dialect()));
        reference.error().ifPresent(error -> {
            throw field.place()
                    .refusal(
                            Problem.INVALID_REFERENCE,
                            Message.of(
                                    "reference.wrong",
                                    reference.job().source().line(error.span().start()),
                                    error.code()));
        });
        return reference;
    }

    /** The rules keep their share of the rubric's {@code maxScore}, which is the question's points unless the rubric gives one. */
    private Rubric rubric(Field question) {
        BigDecimal points = question.get("points").number();
        Optional<Field> field = question.optional("rubric");
        FieldPlace place = field.orElse(question).place();
        String text = field.map(given -> given.isObject() ? given.json().toString() : files.text(given.text(), place))
                .orElse("{}");
        try {
            ObjectNode json = (ObjectNode) Json.object(text, Message.of("rubric.the"));
            json.putIfAbsent("maxScore", json.numberNode(points));
            json.putIfAbsent("pictures", json.booleanNode(false));
            Rubric given = RubricJson.read(json.toString());
            List<BigDecimal> shares = Points.split(
                    points,
                    Stream.concat(given.rules().stream().map(Rubric.Rule::points), Stream.of(given.drawingPoints()))
                            .toList());
            return given.worth(
                    points,
                    IntStream.range(0, given.rules().size())
                            .mapToObj(i -> {
                                Rubric.Rule rule = given.rules().get(i);
                                return new Rubric.Rule(
                                        rule.name(), shares.get(i), rule.token(), rule.min(), rule.max());
                            })
                            .toList());
        } catch (Rejection refusal) {
            throw place.refusal(Problem.INVALID_ASSIGNMENT, refusal.detail());
        }
    }

    private static List<Parameter> parameters(Field field, CompiledProgram reference) {
        List<Parameter> parameters = new ArrayList<>();
        field.fields().forEach((name, values) -> {
            Span span = reference
                    .valueOfGlobal(name)
                    .orElseThrow(() -> values.place().refusal("assignment.parameter.unset", name));
            parameters.add(new Parameter(name, values(values), reference.text(span), span));
        });
        return List.copyOf(parameters);
    }

    private static List<String> values(Field field) {
        if (field.isList()) {
            return field.list().stream()
                    .map(value -> value.isNumber() ? Text.number(value.number()) : value.text())
                    .toList();
        }
        BigDecimal from = field.get("from").number();
        BigDecimal range = field.get("to").number().subtract(from);
        BigDecimal step = field.get("step").number();
        if (step.signum() == 0
                || step.signum() * range.signum() < 0
                || range.divideToIntegralValue(step).doubleValue() >= MAX_VALUES) {
            throw field.expected("assignment.expected.range", MAX_VALUES);
        }
        return IntStream.rangeClosed(0, range.divideToIntegralValue(step).intValue())
                .mapToObj(i -> Text.number(from.add(step.multiply(BigDecimal.valueOf(i)))))
                .toList();
    }

    private Statement statement(Field field, List<Parameter> parameters) {
        String markdown = files.text(field.text(), field.place());
        if (markdown.contains("\uFFFD")) {
            throw field.place().refusal("assignment.undecodable", field.text());
        }
        checkBlanks(markdown, field, parameters);
        String folder = field.text().replaceFirst("[^/\\\\]*$", "");
        return Statement.of(markdown, address -> {
            if (address.contains(":")) {
                throw field.place().refusal("assignment.picture.outside", address);
            }
            byte[] picture =
                    files.bytes(folder + address.replaceFirst("^\\./", "").replace("%20", " "), field.place());
            FileFormat format = FileFormat.of(picture);
            if (!format.is(FileFormat.Kind.PICTURE)) {
                throw field.place().refusal("assignment.picture.format", address, format.describe());
            }
            return "data:image/" + format.name().toLowerCase(Locale.ROOT) + ";base64,"
                    + Base64.getEncoder().encodeToString(picture);
        });
    }

    private static QuestionTest test(Field field, int number, List<Parameter> parameters) {
        Optional<Field> draw = field.optional("draw");
        if (draw.isPresent() && field.optional("within").isPresent()) {
            throw field.get("within").place().refusal("assignment.test.within");
        }
        Field code = draw.orElseGet(() -> field.get("value"));
        checkBlanks(code.text(), code, parameters);
        return new QuestionTest(
                field.optional("name").map(Field::text).orElse("test " + number),
                draw.isPresent() ? QuestionTest.Kind.DRAW : QuestionTest.Kind.VALUE,
                code.text(),
                field.get("hidden").flag(),
                field.get("weight").number(),
                field.optional("within").map(Field::number).orElse(null),
                code.place());
    }

    private static void checkBlanks(String text, Field field, List<Parameter> parameters) {
        Variant.BLANK.matcher(text).results().forEach(blank -> {
            if (parameters.stream().noneMatch(parameter -> parameter.name().equalsIgnoreCase(blank.group(1)))) {
                throw field.place().refusal("assignment.blank.unknown", blank.group());
            }
        });
    }
}
