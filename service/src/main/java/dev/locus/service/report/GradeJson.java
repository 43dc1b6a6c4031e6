package dev.locus.service.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.locus.service.grading.Grade;
import dev.locus.service.request.Json;
import dev.locus.service.request.Messages;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A grade as JSON. */
public final class GradeJson {
    private GradeJson() {}

    public static Json.Writing of(Grade grade, Messages messages) {
        return json -> {
            json.writeStartObject();
            fields(json, grade, messages);
            json.writeEndObject();
        };
    }

    static void fields(JsonGenerator json, Grade grade, Messages messages) throws IOException {
        json.writeStringField("verdict", grade.verdict().text());
        number(json, "score", grade.score());
        number(json, "maxScore", grade.maxScore());
        json.writeStringField("summary", messages.say(grade.summary()));
        json.writeArrayFieldStart("checks");
        for (Grade.Check check : grade.checks()) {
            json.writeStartObject();
            json.writeStringField("name", check.name());
            number(json, "score", check.score());
            number(json, "maxScore", check.maxScore());
            json.writeStringField("message", messages.say(check.message()));
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeArrayFieldStart("mistakes");
        for (Grade.Mistake mistake : grade.mistakes()) {
            json.writeStartObject();
            json.writeStringField("code", mistake.code().name());
            json.writeStringField("message", messages.say(mistake.message()));
            json.writeEndObject();
        }
        json.writeEndArray();
        strings(json, "feedback", grade.feedback().stream().map(messages::say).toList());
        json.writeArrayFieldStart("diagnostics");
        Json.diagnosticItems(json, grade.findings(), messages);
        warnings(json, grade.warnings(), messages);
        json.writeEndArray();
        byte[] overlay = grade.overlay();
        json.writeStringField("overlay", overlay == null ? null : DataUrl.png(overlay));
    }

    static void warnings(JsonGenerator json, List<Grade.Warning> warnings, Messages messages) throws IOException {
        for (Grade.Warning warning : warnings) {
            json.writeStartObject();
            json.writeStringField("severity", "warning");
            json.writeStringField("code", warning.code());
            json.writeStringField("message", messages.say(warning.message()));
            json.writeEndObject();
        }
    }

    static void number(JsonGenerator json, String name, @Nullable Double value) throws IOException {
        json.writeFieldName(name);
        Json.number(json, value == null ? Double.NaN : value);
    }

    static void strings(JsonGenerator json, String name, List<String> values) throws IOException {
        json.writeArrayFieldStart(name);
        for (String value : values) {
            json.writeString(value);
        }
        json.writeEndArray();
    }
}
