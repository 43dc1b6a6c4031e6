package dev.locus.service.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.locus.service.classroom.ClassResults;
import dev.locus.service.classroom.Skipped;
import dev.locus.service.grading.Verdict;
import dev.locus.service.request.Json;
import dev.locus.service.request.Messages;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Base64;
import java.util.Map;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** The results of a class as JSON. */
public final class ClassJson {
    private ClassJson() {}

    public static Json.Writing of(ClassReport report, boolean withFiles, Messages messages) {
        ClassResults results = report.results();
        return json -> {
            json.writeStartObject();
            json.writeStringField("layout", report.layout().text());
            json.writeArrayFieldStart("results");
            for (ClassResults.Result result : results.results()) {
                json.writeStartObject();
                json.writeStringField("student", result.student().id());
                json.writeStringField("name", result.student().name());
                json.writeStringField("file", result.file());
                GradeJson.strings(json, "otherFiles", result.otherFiles());
                GradeJson.fields(json, result.grade(), messages);
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeArrayFieldStart("skipped");
            for (Skipped skipped : results.skipped()) {
                json.writeStartObject();
                json.writeStringField("file", skipped.file());
                json.writeStringField("reason", messages.say(skipped.reason()));
                json.writeEndObject();
            }
            json.writeEndArray();
            summary(json, results);
            json.writeArrayFieldStart("warnings");
            GradeJson.warnings(json, results.warnings(), messages);
            json.writeEndArray();
            if (withFiles) {
                json.writeObjectFieldStart("files");
                dataUrl(json, "csv", report.csvType(), out -> out.write(report.csv()));
                dataUrl(json, "reports", ReportsZip.MEDIA_TYPE, out -> ReportsZip.write(report, messages, out));
                json.writeEndObject();
            }
            json.writeEndObject();
        };
    }

    private static void summary(JsonGenerator json, ClassResults results) throws IOException {
        ClassResults.Summary summary = results.summary();
        json.writeObjectFieldStart("summary");
        json.writeNumberField("students", summary.students());
        GradeJson.number(json, "maxScore", results.maxScore());
        GradeJson.number(json, "mean", summary.mean());
        GradeJson.number(json, "median", summary.median());
        json.writeObjectFieldStart("verdicts");
        for (Map.Entry<Verdict, Integer> verdict : summary.verdicts().entrySet()) {
            json.writeNumberField(verdict.getKey().text(), verdict.getValue());
        }
        json.writeEndObject();
        json.writeArrayFieldStart("histogram");
        for (int count : summary.histogram()) {
            json.writeNumber(count);
        }
        json.writeEndArray();
        json.writeArrayFieldStart("mistakes");
        for (ClassResults.MistakeCount mistake : summary.mistakes()) {
            json.writeStartObject();
            json.writeStringField("code", mistake.code().name());
            json.writeNumberField("students", mistake.students());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    // Past the generator, so that the file is never held whole. Base64 needs no escaping.
    private static void dataUrl(JsonGenerator json, String name, String type, IOConsumer<OutputStream> content)
            throws IOException {
        json.writeFieldName(name);
        json.writeRawValue("\"" + DataUrl.start(type));
        json.flush();
        OutputStream target = CloseShieldOutputStream.wrap((OutputStream) json.getOutputTarget());
        try (OutputStream base64 = new BufferedOutputStream(Base64.getEncoder().wrap(target))) {
            content.accept(base64);
        }
        json.writeRaw('"');
    }
}
