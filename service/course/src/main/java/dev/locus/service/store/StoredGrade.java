package dev.locus.service.store;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.locus.service.grade.Attachment;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Points;
import dev.locus.service.grade.Verdict;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Worded;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * The grade of one answer, as the database keeps it in JSON. Later releases must read it, so no field may be renamed, and a new
 * one must be optional.
 *
 * @param parameters the values of the variant that it was graded against
 */
@SuppressWarnings("ArrayRecordComponent") // The bytes are only ever written out.
public record StoredGrade(
        Map<String, String> parameters,
        String verdict,
        BigDecimal maxScore,
        Worded summary,
        List<Check> checks,
        List<Part> parts,
        List<Coded> mistakes,
        List<Worded> feedback,
        List<Coded> warnings,
        String source,
        List<StoredDiagnostic> diagnostics,
        byte @Nullable [] overlay,
        List<StoredAttachment> attachments,
        Map<String, Object> data,
        List<Test> tests) {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();

    record Check(String name, BigDecimal score, BigDecimal maxScore, Worded message) {}

    record Part(Worded name, double weight, double score, Worded message) {}

    record Coded(String code, Worded message) {}

    record Test(String name, @Nullable String text, boolean passed, Worded message, byte @Nullable [] overlay) {}

    public static StoredGrade of(Grade grade, Map<String, String> parameters) {

        return new StoredGrade(
                parameters,
                grade.verdict().name(),
                grade.maxScore(),
                Worded.of(grade.summary()),
                grade.checks().stream()
                        .map(check ->
                                new Check(check.name(), check.score(), check.maxScore(), Worded.of(check.message())))
                        .toList(),
                grade.parts().stream()
                        .map(part -> new Part(
                                Worded.of(part.name()), part.weight(), part.score(), Worded.of(part.message())))
                        .toList(),
                grade.mistakes().stream()
                        .map(mistake -> new Coded(mistake.code(), Worded.of(mistake.message())))
                        .toList(),
                grade.feedback().stream().map(Worded::of).toList(),
                grade.warnings().stream()
                        .map(warning -> new Coded(warning.code(), Worded.of(warning.message())))
                        .toList(),
                grade.findings().source().text(),
                StoredDiagnostic.of(grade.findings()),
                grade.overlay(),
                grade.otherAttachments().stream().map(StoredAttachment::of).toList(),
                grade.data(Messages.ENGLISH),
                grade.tests().stream()
                        .map(test -> new Test(
                                test.name(), test.text(), test.passed(), Worded.of(test.message()), test.overlay()))
                        .toList());
    }

    static StoredGrade read(byte[] json) {
        return Uncheck.get(() -> JSON.treeToValue(upgraded((ObjectNode) JSON.readTree(json)), StoredGrade.class));
    }

    /** Version 1 has no {@code attachments}, and has {@code measures}, unrounded, in place of {@code data}. */
    private static ObjectNode upgraded(ObjectNode stored) {
        if (!stored.has("data")) {
            stored.putArray("attachments");
            ObjectNode data = stored.putObject("data");
            if (stored.get("measures") instanceof ObjectNode measures) {
                data.set("measures", measures);
                data.set("strayLines", measures.remove("strayLines"));
                measures.properties().stream()
                        .filter(field -> field.getValue().isNumber())
                        .forEach(field -> field.setValue(DecimalNode.valueOf(
                                Points.thousandths(field.getValue().doubleValue()))));
            }
        }
        return stored;
    }

    public byte[] bytes() {
        return Uncheck.get(() -> JSON.writeValueAsBytes(this));
    }

    public long pictureBytes() {
        return Stream.of(
                        Stream.ofNullable(overlay),
                        attachments.stream()
                                .flatMap(attachment -> attachment.images().stream())
                                .map(StoredAttachment.Image::png),
                        tests.stream().flatMap(test -> Stream.ofNullable(test.overlay())))
                .flatMap(each -> each)
                .mapToLong(png -> png.length)
                .sum();
    }

    public Grade grade() {
        return Grade.of(Verdict.valueOf(verdict), maxScore, summary.message())
                .checks(checks.stream()
                        .map(check -> new Grade.Check(
                                check.name(),
                                check.score(),
                                check.maxScore(),
                                check.message().message()))
                        .toList())
                .parts(parts.stream()
                        .map(part -> new Grade.Part(
                                part.name().message(),
                                part.weight(),
                                part.score(),
                                part.message().message()))
                        .toList())
                .mistakes(mistakes.stream()
                        .map(mistake -> new Grade.NamedMistake(
                                mistake.code(), mistake.message().message()))
                        .toList())
                .feedback(feedback.stream().map(Worded::message).toList())
                .warnings(warnings.stream()
                        .map(warning -> new Grade.Warning(
                                warning.code(), warning.message().message()))
                        .toList())
                .attachments(Stream.of(
                                Stream.ofNullable(overlay).map(Attachment::overlay),
                                attachments.stream().map(StoredAttachment::attachment),
                                Stream.of(Attachment.source(StoredDiagnostic.findings(source, diagnostics))))
                        .flatMap(each -> each)
                        .toList())
                .data(data)
                .tests(tests.stream()
                        .map(test -> new Grade.Test(
                                test.name(),
                                test.text(),
                                test.passed(),
                                test.message().message(),
                                test.overlay()))
                        .toList())
                .build();
    }
}
