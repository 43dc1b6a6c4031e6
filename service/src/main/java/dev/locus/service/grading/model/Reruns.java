package dev.locus.service.grading.model;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.Outcome;
import dev.locus.operation.OperationSink;
import dev.locus.source.Halt;

/** Runs a program again, to send its operations to another sink. */
public final class Reruns {
    private Reruns() {}

    /** The program has run to its end before, so only the time limit can stop it now. That throws a {@link Halt}. */
    public static void run(Interpreter interpreter, Job job, OperationSink sink) {
        Outcome outcome = interpreter.analyze(job, false, sink).outcome();
        if (!outcome.ok()) {
            throw new Halt(outcome.diagnostics().get(0));
        }
    }
}
