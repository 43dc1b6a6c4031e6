package dev.locus;

import dev.locus.operation.Operation;
import dev.locus.operation.OperationPage;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import java.util.List;

/** All that a run shows, which is what must be the same on every tier. Records compare doubles by their bits. */
public record Trace(List<Operation> operations, List<Diagnostic> diagnostics, long steps, long points) {
    public static Trace of(Job job) {
        OperationPage page = new OperationPage(0, Integer.MAX_VALUE);
        Outcome outcome = IsolatePool.runAlone(interpreter -> interpreter.analyze(job, true, page))
                .outcome();
        return new Trace(page.operations(), outcome.diagnostics(), outcome.steps(), outcome.points());
    }

    static Trace of(String text) {
        return of(Job.of(text));
    }

    List<Code> codes() {
        return diagnostics.stream().map(Diagnostic::code).toList();
    }
}
