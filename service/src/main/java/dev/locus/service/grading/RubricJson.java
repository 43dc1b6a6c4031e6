package dev.locus.service.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.locus.lexer.TokenKind;
import dev.locus.service.request.Json;
import dev.locus.service.request.Phrase;
import dev.locus.service.request.Problem;
import dev.locus.service.request.Rejection;
import dev.locus.service.request.Text;
import dev.locus.source.Dialect;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.List;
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

    private RubricJson() {}

    public static Rubric read(byte[] bytes) {
        if (bytes.length > MAX_BYTES) {
            throw tooLarge();
        }
        return read(Json.object(Text.decode(bytes, UTF_8), Phrase.of("rubric.the")));
    }

    public static Rubric read(JsonNode json) {
        RubricFields fields = new RubricFields(json, "");
        // First, because a later version's new fields are not the cause of its refusal.
        fields.read(
                "version",
                VERSION,
                Phrase.of("rubric.expected.version", VERSION),
                node -> node.isNumber() && node.doubleValue() == VERSION ? VERSION : null);
        fields.read("$schema", "", Phrase.of("rubric.expected.text"), JsonNode::textValue);
        Rubric usual = Rubric.DEFAULT;
        long maxSteps = fields.whole("maxSteps", 0, 1, MOST_STEPS);
        Rubric rubric = new Rubric(
                fields.positive("maxScore", usual.maxScore(), MAX_SCORE),
                fields.positive("acceptAt", usual.acceptAt(), 1),
                (int) fields.whole("tolerance", usual.tolerance(), 0, Rubric.MAX_TOLERANCE),
                fields.flag("colour", usual.colour()),
                fields.flag("overlay", usual.overlay()),
                fields.choice("dialect", usual.dialect(), List.of(Dialect.values()), Text::camelCase),
                fields.upTo("mistakeCredit", usual.mistakeCredit(), 1),
                Set.copyOf(fields.list(
                        "allow",
                        MAX_RULES,
                        (node, path) -> RubricFields.choice(node, path, List.of(MistakeCode.values()), Enum::name))),
                fields.list("rules", MAX_RULES, RubricJson::rule),
                maxSteps == 0 ? OptionalLong.empty() : OptionalLong.of(maxSteps));
        fields.refuseOthers();
        // In decimal, as they were written: 0.1 and 0.2 fit in 0.3.
        BigDecimal points = rubric.rules().stream()
                .map(rule -> BigDecimal.valueOf(rule.points()))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
        if (points.compareTo(BigDecimal.valueOf(rubric.maxScore())) > 0) {
            throw new Rejection(Problem.INVALID_RUBRIC, "rubric.points", points.doubleValue(), rubric.maxScore());
        }
        return rubric;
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
                Phrase.of("rubric.expected.name", LONGEST_NAME),
                node -> isName(node) ? node.textValue() : null);
        double points = fields.upTo("points", 0, MAX_SCORE);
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
