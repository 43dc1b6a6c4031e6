package dev.locus.service.grade;

import dev.locus.IsolatePool;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Message;
import java.math.BigDecimal;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/**
 * The one rule for grading that fails, in a class, an autograder and a live course. The work gets no score, and a reason
 * that its student may read. So a failure is never a 0, and spoils no other work.
 */
public final class Failures {

    private Failures() {}

    /** Do not call it on an isolate, which must learn of a failure to renew its state. */
    public static Grade gradeOrRefer(BigDecimal maxScore, Supplier<Grade> grading) {
        try {
            return grading.get();
        } catch (RuntimeException | StackOverflowError failure) {
            return refer(maxScore, failure);
        }
    }

    /** Throws the failure again if it says nothing about the work: grading was cancelled, or the server is too busy. */
    public static Grade refer(BigDecimal maxScore, Throwable failure) {
        return Grade.inconclusive(maxScore, reason(failure));
    }

    /** The same refusal, unless it is of the assignment itself, whose fault may tell of its hidden parts. */
    public static Rejection forStudent(Rejection refusal) {
        return refusal.is(Problem.INVALID_ASSIGNMENT) || refusal.is(Problem.INVALID_REFERENCE)
                ? new Rejection(Problem.INVALID_REFERENCE, "assignment.faulty")
                : refusal;
    }

    private static Message reason(Throwable failure) {
        if ((failure instanceof CompletionException || failure instanceof ExecutionException)
                && failure.getCause() != null) {
            return reason(failure.getCause());
        } else if (failure instanceof IsolatePool.Busy busy) {
            return reason(Rejection.of(busy));
        } else if (failure instanceof CancellationException cancelled) {
            throw cancelled;
        } else if (failure instanceof Ungradable ungradable) {
            return ungradable.reason();
        } else if (failure instanceof Rejection rejection) {
            if (rejection.is(Problem.BUSY)) {
                throw rejection;
            }
            return forStudent(rejection).detail();
        }
        // The logger is fetched only here, because starting it would slow every short command.
        LoggerFactory.getLogger(Failures.class).error("Could not grade a submission", failure);
        return Message.of("class.failed");
    }
}
