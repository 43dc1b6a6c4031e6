package dev.locus.service.views;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.locus.service.errors.Findings;
import dev.locus.service.messages.Messages;
import dev.locus.service.messages.Text;
import dev.locus.source.CallTrace;
import dev.locus.source.Diagnostic;
import dev.locus.source.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A diagnostic as replies give it. A warning about grading has this form too, but no place. */
@JsonInclude(NON_NULL)
public record DiagnosticJson(
        String severity,
        String code,
        String message,
        @Nullable String hint,
        @JsonUnwrapped @Nullable Place place,
        @Nullable List<Call> stack,
        @Nullable Integer omittedCalls) {
    record Call(String function, int times, @JsonUnwrapped Place place) {}

    public static List<DiagnosticJson> of(Findings findings, Messages messages) {
        return findings.diagnostics().stream()
                .map(diagnostic -> of(diagnostic, findings.source(), messages))
                .toList();
    }

    public static DiagnosticJson warning(String code, String message) {
        return new DiagnosticJson("warning", code, message, null, null, null, null);
    }

    static List<Call> calls(CallTrace stack, Source source) {
        return stack.entries().stream()
                .map(call -> new Call(call.function(), call.times(), Place.of(source, call.calledAt())))
                .toList();
    }

    private static DiagnosticJson of(Diagnostic diagnostic, Source source, Messages messages) {
        List<Call> calls = calls(diagnostic.stack(), source);
        return new DiagnosticJson(
                Text.camelCase(diagnostic.code().severity()),
                diagnostic.code().name(),
                messages.message(diagnostic),
                messages.hint(diagnostic),
                Place.of(source, diagnostic.span()),
                calls.isEmpty() ? null : calls,
                calls.isEmpty() ? null : diagnostic.stack().omitted());
    }
}
