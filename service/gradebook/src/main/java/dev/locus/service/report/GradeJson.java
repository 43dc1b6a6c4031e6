package dev.locus.service.report;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Points;
import dev.locus.service.messages.Messages;
import dev.locus.service.views.DiagnosticJson;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A grade as replies give it. */
public record GradeJson(
        String verdict,
        @Nullable BigDecimal score,
        BigDecimal maxScore,
        String summary,
        List<Check> checks,
        List<Part> parts,
        List<NamedMistake> mistakes,
        List<String> feedback,
        List<DiagnosticJson> diagnostics,
        @Nullable String overlay,
        @JsonAnyGetter Map<String, @Nullable Object> data,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<AttachmentJson> attachments,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Test> tests,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Question> questions) {
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Test(
            String name,
            boolean hidden,
            boolean passed,
            String message,
            @Nullable String text,
            @Nullable String overlay) {
        static Test of(Grade.Test test, Messages messages) {
            return new Test(
                    test.name(),
                    test.text() == null,
                    test.passed(),
                    messages.say(test.message()),
                    test.text(),
                    Optional.ofNullable(test.overlay()).map(DataUrl::png).orElse(null));
        }
    }

    record Question(
            String name,
            @Nullable String file,
            Map<String, String> parameters,
            @JsonUnwrapped GradeJson grade,
            @JsonUnwrapped ClassJson.@Nullable Adjusted adjusted) {
        static Question of(Grade.Question question, Messages messages) {
            return new Question(
                    question.name(),
                    question.file(),
                    question.parameters(),
                    GradeJson.of(question.grade(), messages),
                    ClassJson.Adjusted.of(question.grade()));
        }
    }

    record Check(String name, BigDecimal score, BigDecimal maxScore, String message) {}

    record Part(String name, BigDecimal weight, BigDecimal score, String message) {}

    record NamedMistake(String code, String message) {}

    public static GradeJson of(Grade grade, Messages messages) {
        List<DiagnosticJson> diagnostics = new ArrayList<>(DiagnosticJson.of(grade.findings(), messages));
        diagnostics.addAll(warnings(grade.warnings(), messages));
        // The API promises these two fields in every grade, whether or not its kind of question fills them.
        Map<String, @Nullable Object> data = new LinkedHashMap<>();
        data.put("measures", null);
        data.put("strayLines", List.of());
        data.putAll(grade.data(messages));
        return new GradeJson(
                grade.verdict().text(),
                grade.score(),
                grade.maxScore(),
                messages.say(grade.summary()),
                grade.checks().stream()
                        .map(check ->
                                new Check(check.name(), check.score(), check.maxScore(), messages.say(check.message())))
                        .toList(),
                grade.parts().stream()
                        .map(part -> new Part(
                                messages.say(part.name()),
                                BigDecimal.valueOf(part.weight()),
                                Points.thousandths(part.score()),
                                messages.say(part.message())))
                        .toList(),
                grade.mistakes().stream()
                        .map(mistake -> new NamedMistake(mistake.code(), messages.say(mistake.message())))
                        .toList(),
                grade.feedback().stream().map(messages::say).toList(),
                diagnostics,
                Optional.ofNullable(grade.overlay()).map(DataUrl::png).orElse(null),
                data,
                AttachmentJson.of(grade, messages),
                grade.tests().stream().map(test -> Test.of(test, messages)).toList(),
                grade.questions().stream()
                        .map(question -> Question.of(question, messages))
                        .toList());
    }

    public static List<DiagnosticJson> warnings(List<Grade.Warning> warnings, Messages messages) {
        return warnings.stream()
                .map(warning -> DiagnosticJson.warning(warning.code(), messages.say(warning.message())))
                .toList();
    }
}
