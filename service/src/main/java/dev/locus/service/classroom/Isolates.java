package dev.locus.service.classroom;

import dev.locus.Interpreter;
import dev.locus.IsolatePool;
import dev.locus.service.errors.Rejection;
import java.util.concurrent.CompletionException;
import java.util.function.Function;

/** One caller's use of a pool, for a long job. Its tasks wait as long as they must. */
public record Isolates(IsolatePool pool, String caller) {
    /** A refusal by the work, or by the pool, is thrown as a {@link Rejection}. */
    public <T> T run(Function<Interpreter, T> work) {
        try {
            return pool.runInBackground(caller, work);
        } catch (IsolatePool.Busy busy) {
            throw Rejection.of(busy);
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof Rejection rejection ? rejection : failure;
        }
    }
}
