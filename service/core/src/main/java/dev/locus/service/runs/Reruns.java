package dev.locus.service.runs;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.Outcome;
import dev.locus.operation.OperationSink;
import dev.locus.source.Halt;

/** Runs a program again, to send its operations to another sink. */
public final class Reruns {
    private Reruns() {}

    /** An error throws a {@link Halt}. If the program has run to its end before, that can only be the time limit. */
    public static Outcome run(Interpreter interpreter, Job job, OperationSink sink) {
        Outcome outcome = interpreter.run(job, sink);
        if (!outcome.ok()) {
            throw new Halt(outcome.diagnostics().get(0));
        }
        return outcome;
    }
}
