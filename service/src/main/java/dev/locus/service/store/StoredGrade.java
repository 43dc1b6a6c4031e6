package dev.locus.service.store;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.locus.mistake.Mistake;
import dev.locus.service.errors.Findings;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.model.Measurement;
import dev.locus.service.grading.model.Measures;
import dev.locus.service.grading.model.Verdict;
import dev.locus.service.messages.Worded;
import dev.locus.source.CallTrace;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Hint;
import dev.locus.source.Source;
import dev.locus.source.Span;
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
        List<Finding> diagnostics,
        byte @Nullable [] overlay,
        @Nullable Figures measures,
        List<Test> tests) {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    record Check(String name, BigDecimal score, BigDecimal maxScore, Worded message) {}

    record Part(Worded name, double weight, double score, Worded message) {}

    record Coded(String code, Worded message) {}

    record Test(String name, @Nullable String text, boolean passed, Worded message, byte @Nullable [] overlay) {}

    record Figures(
            double precision,
            double coverage,
            double colour,
            boolean rightBackground,
            double tidiness,
            List<Integer> strayLines) {
        static Figures of(Measures measures) {
            Measurement.Likeness drawn = measures.asDrawn();
            return new Figures(
                    drawn.precision(),
                    drawn.coverage(),
                    drawn.colour(),
                    drawn.rightBackground(),
                    measures.tidiness(),
                    measures.strayLines());
        }

        Measures measures() {
            return new Measures(
                    new Measurement.Likeness(precision, coverage, colour, rightBackground), tidiness, strayLines);
        }
    }

    record Call(String function, int start, int end, int times) {}

    record Finding(
            String code,
            int start,
            int end,
            Worded message,
            @Nullable String hintKind,
            @Nullable Worded hint,
            List<Call> calls,
            int omittedCalls) {
        static Finding of(Diagnostic diagnostic) {
            Hint hint = diagnostic.hint();
            return new Finding(
                    diagnostic.code().name(),
                    diagnostic.span().start(),
                    diagnostic.span().end(),
                    Worded.of(messages -> messages.message(diagnostic)),
                    hint == null ? null : hint.kind().name(),
                    hint == null ? null : Worded.of(messages -> requireNonNull(messages.hint(diagnostic))),
                    diagnostic.stack().entries().stream()
                            .map(call -> new Call(
                                    call.function(),
                                    call.calledAt().start(),
                                    call.calledAt().end(),
                                    call.times()))
                            .toList(),
                    diagnostic.stack().omitted());
        }

        Diagnostic diagnostic() {
            return Diagnostic.of(Code.valueOf(code), new Span(start, end), message)
                    .withHint(
                            hint == null || hintKind == null
                                    ? null
                                    : new Hint(Hint.Kind.valueOf(hintKind), List.of(hint)))
                    .withStack(new CallTrace(
                            calls.stream()
                                    .map(call -> new CallTrace.Entry(
                                            call.function(), new Span(call.start(), call.end()), call.times()))
                                    .toList(),
                            omittedCalls));
        }
    }

    public static StoredGrade of(Grade grade, Map<String, String> parameters) {
        Measures measures = grade.measures();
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
                        .map(mistake -> new Coded(mistake.code().name(), Worded.of(mistake.message())))
                        .toList(),
                grade.feedback().stream().map(Worded::of).toList(),
                grade.warnings().stream()
                        .map(warning -> new Coded(warning.code(), Worded.of(warning.message())))
                        .toList(),
                grade.findings().source().text(),
                grade.findings().diagnostics().stream().map(Finding::of).toList(),
                grade.overlay(),
                measures == null ? null : Figures.of(measures),
                grade.tests().stream()
                        .map(test -> new Test(
                                test.name(), test.text(), test.passed(), Worded.of(test.message()), test.overlay()))
                        .toList());
    }

    static StoredGrade read(byte[] json) {
        return Uncheck.get(() -> JSON.readValue(json, StoredGrade.class));
    }

    public byte[] bytes() {
        return Uncheck.get(() -> JSON.writeValueAsBytes(this));
    }

    public long pictureBytes() {
        return Stream.concat(
                        Stream.ofNullable(overlay), tests.stream().flatMap(test -> Stream.ofNullable(test.overlay())))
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
                                Mistake.valueOf(mistake.code()),
                                mistake.message().message()))
                        .toList())
                .feedback(feedback.stream().map(Worded::message).toList())
                .warnings(warnings.stream()
                        .map(warning -> new Grade.Warning(
                                warning.code(), warning.message().message()))
                        .toList())
                .findings(new Findings(
                        new Source(source),
                        diagnostics.stream().map(Finding::diagnostic).toList()))
                .overlay(overlay)
                .measures(measures == null ? null : measures.measures())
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
