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
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Messages;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * The grade of one answer, as the database keeps it in JSON. Later releases must read it, so no field may be renamed, and a new
 * one must be optional. That holds too for the records of {@link Grade} and {@link Attachment} that it contains.
 *
 * @param parameters the values of the variant that it was graded against
 */
@SuppressWarnings("ArrayRecordComponent") // The bytes are only ever written out.
public record StoredGrade(
        Map<String, String> parameters,
        String verdict,
        BigDecimal maxScore,
        Message summary,
        List<Grade.Check> checks,
        List<Grade.Part> parts,
        List<Grade.NamedMistake> mistakes,
        List<Message> feedback,
        List<Grade.Warning> warnings,
        String source,
        List<StoredDiagnostic> diagnostics,
        byte @Nullable [] overlay,
        List<StoredAttachment> attachments,
        Map<String, Object> data,
        List<Grade.Test> tests) {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();

    public static StoredGrade of(Grade grade, Map<String, String> parameters) {
        return new StoredGrade(
                parameters,
                grade.verdict().name(),
                grade.maxScore(),
                grade.summary(),
                grade.checks(),
                grade.parts(),
                grade.mistakes(),
                grade.feedback(),
                grade.warnings(),
                grade.findings().source().text(),
                StoredDiagnostic.of(grade.findings()),
                grade.overlay(),
                grade.otherAttachments().stream().map(StoredAttachment::of).toList(),
                grade.data(Messages.ENGLISH),
                grade.tests());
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
                                .map(Attachment.Image::png),
                        tests.stream().flatMap(test -> Stream.ofNullable(test.overlay())))
                .flatMap(each -> each)
                .mapToLong(png -> png.length)
                .sum();
    }

    public Grade grade() {
        return Grade.of(Verdict.valueOf(verdict), maxScore, summary)
                .checks(checks)
                .parts(parts)
                .mistakes(mistakes)
                .feedback(feedback)
                .warnings(warnings)
                .attachments(Stream.concat(
                                Stream.ofNullable(overlay).map(Attachment::overlay),
                                attachments.stream().map(StoredAttachment::attachment))
                        .toList())
                .attach(Attachment.source(StoredDiagnostic.findings(source, diagnostics)))
                .data(data)
                .tests(tests)
                .build();
    }
}
