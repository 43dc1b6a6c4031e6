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
import dev.locus.service.views.Json;
import dev.locus.source.Dialect;
import dev.locus.source.Span;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads one question of {@code assignment.yaml}, and the files that it names. */
record QuestionYaml(Interpreter interpreter, AssignmentFiles files) {
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} ._-]{0,63}");
    private static final int MAX_POINTS = 1_000_000;
    private static final int MAX_TESTS = 50;
    private static final int LONGEST_TEST = 10_000;
    private static final int MAX_PARAMETERS = 20;
    private static final int MAX_VALUES = 10_000;
    private static final int LONGEST_VALUE = 100;

    Question read(YamlField field) {
        field.allowing("name", "points", "reference", "statement", "parameters", "rubric", "weight", "tests");
        YamlField name = field.required("name");
        if (!NAME.matcher(name.text()).matches()) {
            throw name.expected("assignment.expected.name");
        }
        Rubric rubric = rubric(field);
        YamlField file = field.required("reference");
        CompiledProgram reference = reference(file, rubric);
        List<Parameter> parameters = field.optional("parameters")
                .map(given -> parameters(given, reference))
                .orElse(List.of());
        List<QuestionTest> tests = new ArrayList<>();
        for (YamlField test :
                field.optional("tests").map(list -> list.list(0, MAX_TESTS)).orElse(List.of())) {
            if (rubric.measuring().dialect() == Dialect.COURSE) {
                throw test.place().refusal("assignment.tests.dialect");
            }
            tests.add(test(test, tests.size() + 1, parameters));
        }
        Optional<YamlField> weight = field.optional("weight");
        return new Question(
                name.text(),
                reference.job().source().text(),
                field.optional("statement")
                        .map(given -> statement(given, parameters))
                        .orElse(Statement.NONE),
                parameters,
                List.copyOf(tests),
                rubric,
                weight.map(given -> tests.isEmpty() ? given.positive(MAX_POINTS) : given.upTo(MAX_POINTS))
                        .orElse(BigDecimal.ONE),
                file.place());
    }

    private CompiledProgram reference(YamlField field, Rubric rubric) {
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
    private Rubric rubric(YamlField question) {
        BigDecimal points = question.required("points").positive(MAX_POINTS);
        Optional<YamlField> field = question.optional("rubric");
        FieldPlace place = field.orElse(question).place();
        String text = field.map(given -> given.isText()
                        ? files.text(given.text(), place)
                        : given.json().toString())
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

    private static List<Parameter> parameters(YamlField field, CompiledProgram reference) {
        if (field.fields().size() > MAX_PARAMETERS) {
            throw field.place().refusal("assignment.parameters.many", MAX_PARAMETERS);
        }
        List<Parameter> parameters = new ArrayList<>();
        field.fields().forEach((name, values) -> {
            Span span = reference
                    .valueOfGlobal(name)
                    .orElseThrow(() -> values.place().refusal("assignment.parameter.unset", name));
            parameters.add(new Parameter(name, values(values), reference.text(span), span));
        });
        return List.copyOf(parameters);
    }

    private static List<String> values(YamlField field) {
        if (field.isList()) {
            return field.list(1, MAX_VALUES).stream()
                    .map(value -> value.isNumber() ? Text.number(value.number()) : value.text(LONGEST_VALUE))
                    .toList();
        } else if (field.isText()) {
            throw field.expected("assignment.expected.values");
        }
        field.allowing("from", "to", "step");
        BigDecimal from = field.required("from").number();
        BigDecimal range = field.required("to").number().subtract(from);
        BigDecimal step = field.optional("step").map(YamlField::number).orElse(BigDecimal.ONE);
        if (step.signum() == 0
                || step.signum() * range.signum() < 0
                || range.divideToIntegralValue(step).doubleValue() >= MAX_VALUES) {
            throw field.expected("assignment.expected.range", MAX_VALUES);
        }
        return IntStream.rangeClosed(0, range.divideToIntegralValue(step).intValue())
                .mapToObj(i -> Text.number(from.add(step.multiply(BigDecimal.valueOf(i)))))
                .toList();
    }

    private Statement statement(YamlField field, List<Parameter> parameters) {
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

    private static QuestionTest test(YamlField field, int number, List<Parameter> parameters) {
        field.allowing("name", "draw", "value", "hidden", "weight", "within");
        Optional<YamlField> draw = field.optional("draw");
        if (draw.isPresent() == field.optional("value").isPresent()) {
            throw field.place().refusal("assignment.test.kind");
        } else if (draw.isPresent() && field.optional("within").isPresent()) {
            throw field.required("within").place().refusal("assignment.test.within");
        }
        YamlField code = draw.orElseGet(() -> field.required("value"));
        checkBlanks(code.text(LONGEST_TEST), code, parameters);
        return new QuestionTest(
                field.optional("name")
                        .map(name -> name.text(AssignmentYaml.LONGEST_TITLE))
                        .orElse("test " + number),
                draw.isPresent() ? QuestionTest.Kind.DRAW : QuestionTest.Kind.VALUE,
                code.text(),
                field.optional("hidden").map(YamlField::flag).orElse(false),
                field.optional("weight")
                        .map(weight -> weight.positive(MAX_POINTS))
                        .orElse(BigDecimal.ONE),
                field.optional("within").map(within -> within.upTo(MAX_POINTS)).orElse(null),
                code.place());
    }

    private static void checkBlanks(String text, YamlField field, List<Parameter> parameters) {
        Variant.BLANK.matcher(text).results().forEach(blank -> {
            if (parameters.stream().noneMatch(parameter -> parameter.name().equalsIgnoreCase(blank.group(1)))) {
                throw field.place().refusal("assignment.blank.unknown", blank.group());
            }
        });
    }
}
