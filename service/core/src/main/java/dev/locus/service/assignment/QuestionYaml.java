package dev.locus.service.assignment;

import dev.locus.service.files.FileFormat;
import dev.locus.service.messages.Text;
import dev.locus.service.runs.Isolates;
import dev.locus.service.settings.Field;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Reads what every question of {@code assignment.yaml} has, and has the question's kind read the rest. */
record QuestionYaml(Isolates isolates, AssignmentFiles files) {
    private static final int MAX_VALUES = 10_000;

    Question read(Field given) {
        QuestionKinds.Known known = QuestionKinds.of(given);
        Field field = known.schema().check(given);
        List<Parameter> parameters = new ArrayList<>();
        field.optional("parameters")
                .ifPresent(all ->
                        all.fields().forEach((name, values) -> parameters.add(new Parameter(name, values(values)))));
        QuestionFields fields = new QuestionFields(field, List.copyOf(parameters), isolates, files);
        // The version is a hash of the files in the order in which they are read, so the statement must stay last.
        QuestionDefinition definition = known.kind().read(fields);
        String marking = fields.marking(known.kind().type(), definition);
        Statement statement =
                field.optional("statement").map(name -> statement(name, fields)).orElse(Statement.NONE);
        return new Question(
                field.get("name").text(),
                AssignmentYaml.formerly(field),
                known.kind().type(),
                fields.points(),
                statement,
                fields.parameters(),
                field.place(),
                marking,
                definition);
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

    private Statement statement(Field field, QuestionFields question) {
        String markdown = question.fileText(field);
        if (markdown.contains("\uFFFD")) {
            throw field.place().refusal("assignment.undecodable", field.text());
        }
        question.checkBlanks(markdown, field);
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
}
