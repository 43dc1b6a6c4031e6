package dev.locus.service.interpreters.check;

import dev.locus.service.interpreters.printed.PrintedStage;
import dev.locus.service.interpreters.sandbox.Execution;
import dev.locus.service.interpreters.sandbox.Execution.Ending;

/** A student's interpreter that is being marked. */
public interface StudentInterpreter {
    /** Throws {@link CannotStart} if there is nothing to run. */
    Output run(PrintedStage stage, String program);

    /** What one run did. Bytes that were not UTF-8 are U+FFFD, and the status counts only if it exited. */
    record Output(Ending ending, int status, String out, String err) {
        public static Output exited(int status, String out, String err) {
            return new Output(Ending.EXITED, status, out, err);
        }

        /** Of a run in a sandbox. Throws {@link CannotStart} if it did not start. */
        static Output of(Execution run) {
            return switch (run.ending()) {
                case NOT_STARTED -> throw new CannotStart(run.err());
                case EXITED, SIGNALLED, SETTLED -> exited(run.shellStatus(), run.out(), run.err());
                case TIMED_OUT, FLOODED, MEMORY, PROCESSES, FILES -> new Output(run.ending(), 0, "", "");
            };
        }
    }

    /** The interpreter could not be started. It is missing rather than wrong, so it gets no score. */
    final class CannotStart extends RuntimeException {
        private static final long serialVersionUID = 1;

        CannotStart(String reason) {
            super(reason, null, false, false);
        }
    }
}
