package dev.locus.service.store;

import static java.util.Objects.requireNonNull;

import dev.locus.service.errors.Findings;
import dev.locus.service.messages.Worded;
import dev.locus.source.CallTrace;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Hint;
import dev.locus.source.Source;
import dev.locus.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A diagnostic inside a {@link StoredGrade}, with its words in place of their keys. */
record StoredDiagnostic(
        String code,
        int start,
        int end,
        Worded message,
        @Nullable String hintKind,
        @Nullable Worded hint,
        List<Call> calls,
        int omittedCalls) {
    record Call(String function, int start, int end, int times) {}

    static StoredDiagnostic of(Diagnostic diagnostic) {
        Hint hint = diagnostic.hint();
        return new StoredDiagnostic(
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
                        hint == null || hintKind == null ? null : new Hint(Hint.Kind.valueOf(hintKind), List.of(hint)))
                .withStack(new CallTrace(
                        calls.stream()
                                .map(call -> new CallTrace.Entry(
                                        call.function(), new Span(call.start(), call.end()), call.times()))
                                .toList(),
                        omittedCalls));
    }

    static List<StoredDiagnostic> of(Findings findings) {
        return findings.diagnostics().stream().map(StoredDiagnostic::of).toList();
    }

    static Findings findings(String source, List<StoredDiagnostic> diagnostics) {
        return new Findings(
                new Source(source),
                diagnostics.stream().map(StoredDiagnostic::diagnostic).toList());
    }
}
