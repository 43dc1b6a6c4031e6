package dev.locus.service.interpreters.check;

import dev.locus.service.interpreters.printed.PrintedStage;

/** A student's interpreter that is being marked. */
public interface StudentInterpreter {
    /** Throws {@link CannotStart} if there is nothing to run. */
    Output run(PrintedStage stage, String program);

    enum Ending {
        EXITED,
        TIMED_OUT,
        FLOODED,
        /** It took more memory, processes or files than its sandbox allows. */
        STOPPED
    }

    /** What one run did. Bytes that were not UTF-8 are U+FFFD, and the status counts only if it exited. */
    record Output(Ending ending, int status, String out, String err) {
        public static Output exited(int status, String out, String err) {
            return new Output(Ending.EXITED, status, out, err);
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
