package dev.locus.service.report;

import java.math.BigDecimal;
import dev.locus.service.grading.model.Student;

import dev.locus.service.sheet.Download;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.locus.service.classroom.ClassReport;
import dev.locus.service.grading.model.ClassResults;
import dev.locus.service.messages.Messages;
import dev.locus.service.views.DiagnosticJson;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The results of a class as replies give them. It can be written once. */
public record ClassJson(
        String layout,
        Iterator<Result> results,
        List<SkippedFile> skipped,
        ClassResults.Summary summary,
        List<DiagnosticJson> warnings,
        @JsonInclude(NON_NULL) @Nullable Downloads files) {
    record Result(
            String student,
            String name,
            @JsonInclude(NON_NULL) @Nullable String group,
            @JsonInclude(NON_NULL) @Nullable String late,
            @JsonInclude(NON_NULL) @Nullable SheetRow sheetRow,
            @Nullable String file,
            List<String> otherFiles,
            @JsonUnwrapped GradeJson grade) {}

    record SheetRow(int number, BigDecimal maxScore, boolean held) {}

    record SkippedFile(String file, String reason) {}

    record Downloads(DataUrl csv, @JsonInclude(NON_NULL) @Nullable DataUrl xlsx, DataUrl reports) {}

    public static ClassJson of(ClassReport report, boolean withFiles, Messages messages) {
        ClassResults all = report.results();
        Download sheet = report.sheet();
        Downloads files = new Downloads(
                new DataUrl(sheet.csvType(), out -> out.write(sheet.csv())),
                sheet.xlsx() == null ? null : new DataUrl(Download.XLSX_TYPE, out -> out.write(sheet.bytes())),
                new DataUrl(ReportsZip.MEDIA_TYPE, out -> ReportsZip.write(report, messages, out)));
        return new ClassJson(
                report.platform().name(),
                all.results().stream()
                        .map(result -> new Result(
                                result.student().id(),
                                result.student().name(),
                                result.student().group(),
                                Optional.ofNullable(result.student().late()).map(messages::say).orElse(null),
                                sheetRow(result),
                                result.file(),
                                result.otherFiles(),
                                GradeJson.of(result.grade(), messages)))
                        .iterator(),
                all.skipped().stream()
                        .map(skipped -> new SkippedFile(skipped.file(), messages.say(skipped.reason())))
                        .toList(),
                all.summary(),
                GradeJson.warnings(all.warnings(), messages),
                withFiles ? files : null);
    }

    private static @Nullable SheetRow sheetRow(ClassResults.Result result) {
        Student.Row row = result.student().row();
        return row == null ? null : new SheetRow(row.number(), row.outOf(result.grade()), row.isHeld());
    }
}
