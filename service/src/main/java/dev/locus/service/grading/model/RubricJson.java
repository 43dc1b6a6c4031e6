package dev.locus.service.grading.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.locus.lexer.TokenKind;
import dev.locus.mistake.Mistake;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.files.FileFormat;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Text;
import dev.locus.service.views.Json;
import dev.locus.source.Dialect;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;

/** Reads rubrics. Instructors keep them for years, so what version 1 accepts, and means by it, must never change. */
public final class RubricJson {
    public static final int MAX_BYTES = 1 << 16;
    /** The published form, as a resource and as a route. */
    public static final String SCHEMA = "/rubric.schema.json";

    private static final int VERSION = 1;
    private static final int MAX_SCORE = 1_000_000;
    private static final int MAX_RULES = 100;
    private static final int LONGEST_NAME = 200;
    private static final long MOST_STEPS = 1L << 53;
    private static final Set<TokenKind> COUNTABLE =
            EnumSet.complementOf(EnumSet.of(TokenKind.ERR_TOKEN, TokenKind.NON_TOKEN));

    private static final int MAX_TOLERANCE = 16;
    private static final List<String> STAGES = List.of("tokens", "trees", "points");

    public static final Rubric DEFAULT = read("{}");

    private RubricJson() {}

    public static Rubric read(byte[] bytes) {
        if (bytes.length > MAX_BYTES) {
            throw tooLarge();
        }
        FileFormat format = FileFormat.of(bytes);
        if (!format.is(FileFormat.Kind.TEXT) || format.name().equals("CSV")) {
            throw new Rejection(Problem.INVALID_RUBRIC, "rubric.other.format", format.describe());
        }
        return read(Text.decode(bytes, UTF_8));
    }

    public static Rubric read(String text) {
        RubricFields fields = new RubricFields(Json.object(text, Message.of("rubric.the")), "");
        // First, because a later version's new fields are not the cause of its refusal.
        fields.read(
                "version",
                VERSION,
                Message.of("rubric.expected.version", VERSION),
                node -> node.isNumber() && node.doubleValue() == VERSION ? VERSION : null);
        fields.read("$schema", "", Message.of("rubric.expected.text"), JsonNode::textValue);
        long maxSteps = fields.whole("maxSteps", 0, 1, MOST_STEPS);
        Rubric rubric = new Rubric(
                BigDecimal.valueOf(fields.positive("maxScore", 100, MAX_SCORE)),
                fields.positive("acceptAt", 0.98, 1),
                fields.upTo("mistakeCredit", 0.5, 1),
                Set.copyOf(fields.list(
                        "allow",
                        MAX_RULES,
                        (node, path) -> RubricFields.choice(node, path, List.of(Mistake.values()), Enum::name))),
                fields.list("rules", MAX_RULES, RubricJson::rule),
                fields.flag("pictures", true),
                new Rubric.Measuring(
                        (int) fields.whole("tolerance", 2, 0, MAX_TOLERANCE),
                        fields.flag("byParts", true),
                        fields.flag("colour", true),
                        fields.flag("overlay", true),
                        fields.choice("dialect", Dialect.STANDARD, List.of(Dialect.values()), Text::camelCase),
                        maxSteps == 0 ? OptionalLong.empty() : OptionalLong.of(maxSteps)));
        stages(fields);
        fields.refuseOthers();
        if (rubric.drawingPoints().signum() < 0) {
            throw new Rejection(
                    Problem.INVALID_RUBRIC,
                    "rubric.points",
                    rubric.maxScore().subtract(rubric.drawingPoints()),
                    rubric.maxScore());
        }
        return rubric;
    }

    /**
     * The weight of each stage of an interpreter, by its name. It is empty if the rubric gives none. A file that has
     * only weights may leave out the field {@code stages} around them.
     */
    public static Map<String, Double> stageWeights(String text) {
        JsonNode json = Json.object(text, Message.of("rubric.the"));
        if (STAGES.stream().anyMatch(json::has)) {
            return weights(json, "");
        }
        // The other fields are read too, so that a misspelt name is refused rather than ignored.
        read(text);
        return stages(new RubricFields(json, ""));
    }

    private static Map<String, Double> stages(RubricFields fields) {
        return fields.read("stages", Map.of(), Message.of("rubric.expected.object"), node -> weights(node, "stages"));
    }

    private static Map<String, Double> weights(JsonNode json, String path) {
        RubricFields fields = new RubricFields(json, path);
        Map<String, Double> weights = new HashMap<>();
        STAGES.forEach(stage -> weights.put(stage, fields.upTo(stage, 1, MAX_SCORE)));
        fields.refuseOthers();
        return weights;
    }

    public static Rejection tooLarge() {
        return new Rejection(Problem.REQUEST_TOO_LARGE, "rubric.too.large", MAX_BYTES >> 10);
    }

    private static Rubric.Rule rule(JsonNode json, String path) {
        RubricFields fields = new RubricFields(json, path);
        TokenKind token = fields.choice("token", TokenKind.NON_TOKEN, COUNTABLE, Enum::name);
        String name = fields.read(
                "name",
                token.name(),
                Message.of("rubric.expected.name", LONGEST_NAME),
                node -> isName(node) ? node.textValue() : null);
        BigDecimal points = BigDecimal.valueOf(fields.upTo("points", 0, MAX_SCORE));
        int min = (int) fields.whole("min", json.has("max") ? 0 : 1, 0, Integer.MAX_VALUE);
        int max = (int) fields.whole("max", Integer.MAX_VALUE, min, Integer.MAX_VALUE);
        fields.refuseOthers();
        fields.require("token", "points");
        return new Rubric.Rule(name, points, token, min, max);
    }

    private static boolean isName(JsonNode node) {
        return node.isTextual()
                && !node.textValue().isEmpty()
                && node.textValue().codePoints().count() <= LONGEST_NAME;
    }
}
