package dev.locus.service.report;

import dev.locus.mistake.Mistake;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.messages.Messages;
import dev.locus.service.views.DiagnosticJson;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A grade as replies give it. */
public record GradeJson(
        String verdict,
        @Nullable BigDecimal score,
        BigDecimal maxScore,
        String summary,
        List<Check> checks,
        List<NamedMistake> mistakes,
        List<String> feedback,
        List<DiagnosticJson> diagnostics,
        @Nullable String overlay) {
    record Check(String name, BigDecimal score, BigDecimal maxScore, String message) {}

    record NamedMistake(Mistake code, String message) {}

    public static GradeJson of(Grade grade, Messages messages) {
        List<DiagnosticJson> diagnostics = new ArrayList<>(DiagnosticJson.of(grade.findings(), messages));
        diagnostics.addAll(warnings(grade.warnings(), messages));
        return new GradeJson(
                grade.verdict().text(),
                grade.score(),
                grade.maxScore(),
                messages.say(grade.summary()),
                grade.checks().stream()
                        .map(check ->
                                new Check(check.name(), check.score(), check.maxScore(), messages.say(check.message())))
                        .toList(),
                grade.mistakes().stream()
                        .map(mistake -> new NamedMistake(mistake.code(), messages.say(mistake.message())))
                        .toList(),
                grade.feedback().stream().map(messages::say).toList(),
                diagnostics,
                Optional.ofNullable(grade.overlay()).map(DataUrl::png).orElse(null));
    }

    static List<DiagnosticJson> warnings(List<Grade.Warning> warnings, Messages messages) {
        return warnings.stream()
                .map(warning -> DiagnosticJson.warning(warning.code(), messages.say(warning.message())))
                .toList();
    }
}
