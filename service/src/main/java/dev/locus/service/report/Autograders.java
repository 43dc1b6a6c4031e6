package dev.locus.service.report;

import dev.locus.service.grading.Grade;
import dev.locus.service.grading.Verdict;
import dev.locus.service.request.Json;
import dev.locus.service.request.Messages;
import java.util.List;

/** A grade as the {@code results.json} of an autograder. */
public final class Autograders {
    private static final int PRAIRIELEARN_BYTES = 1_000_000;
    // So that the text fits in that, even if JSON spells each character in six bytes.
    private static final int LONGEST_OUTPUT = 50_000;
    private static final int LONGEST_MESSAGE = 600;

    private Autograders() {}

    /**
     * Gradescope has no way to say "not scored", and requires a score. An unscored grade therefore has none, rather
     * than a zero that would look earned.
     */
    public static byte[] gradescope(String file, Grade grade, Messages messages) {
        return Json.bytes(json -> {
            json.writeStartObject();
            if (grade.score() != null) {
                GradeJson.number(json, "score", grade.score());
            }
            json.writeStringField("output", output(file, grade, messages));
            // The default for the output is HTML, which students' own text must not be.
            for (String format : List.of("output_format", "test_output_format", "test_name_format")) {
                json.writeStringField(format, "text");
            }
            json.writeArrayFieldStart("tests");
            for (Grade.Check check : scoredChecks(grade)) {
                json.writeStartObject();
                json.writeStringField("name", check.name());
                GradeJson.number(json, "score", check.score());
                GradeJson.number(json, "max_score", check.maxScore());
                json.writeStringField("status", check.score() >= check.maxScore() ? "passed" : "failed");
                json.writeStringField("output", messages.say(check.message()));
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        });
    }

    /** Work that is unscored or does not compile is not gradable, which costs the student neither points nor an attempt. */
    public static byte[] prairieLearn(String file, Grade grade, Messages messages) {
        byte[] whole = Json.bytes(prairieLearnJson(file, grade, messages));
        return whole.length <= PRAIRIELEARN_BYTES
                ? whole
                : Json.bytes(prairieLearnJson(file, grade.withoutOverlay(), messages));
    }

    private static Json.Writing prairieLearnJson(String file, Grade grade, Messages messages) {
        Double score = grade.score();
        boolean gradable = score != null && grade.verdict() != Verdict.COMPILE_ERROR;
        return json -> {
            json.writeStartObject();
            json.writeBooleanField("gradable", gradable);
            if (score != null) {
                GradeJson.number(json, "score", score / grade.maxScore());
            }
            GradeJson.strings(json, "format_errors", gradable ? List.of() : List.of(messages.say(grade.summary())));
            json.writeStringField("output", cut(output(file, grade, messages), LONGEST_OUTPUT));
            json.writeArrayFieldStart("images");
            byte[] overlay = grade.overlay();
            if (overlay != null) {
                json.writeStartObject();
                json.writeStringField("label", messages.say("report.overlay.label"));
                json.writeStringField("url", DataUrl.png(overlay));
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeArrayFieldStart("tests");
            for (Grade.Check check : scoredChecks(grade)) {
                json.writeStartObject();
                json.writeStringField("name", check.name());
                GradeJson.number(json, "points", check.score());
                GradeJson.number(json, "max_points", check.maxScore());
                json.writeStringField("message", cut(messages.say(check.message()), LONGEST_MESSAGE));
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        };
    }

    private static List<Grade.Check> scoredChecks(Grade grade) {
        return grade.score() == null ? List.of() : grade.checks();
    }

    private static String output(String file, Grade grade, Messages messages) {
        return GradeText.withoutChecks(file, grade, messages)
                + (grade.score() == null ? messages.say("report.ask.staff") + "\n" : "");
    }

    private static String cut(String text, int longest) {
        return text.codePointCount(0, text.length()) <= longest
                ? text
                : text.substring(0, text.offsetByCodePoints(0, longest)) + "…";
    }
}
