package dev.locus.service.runs;

import dev.locus.Interpreter;
import dev.locus.IsolatePool;
import dev.locus.service.errors.Rejection;
import java.util.concurrent.CompletionException;
import java.util.function.Function;

/** Where a question runs FML. Only an isolate has the stack for that, and the pool's watch on time and memory. */
public interface Isolates {
    /** A refusal by the work, or by the pool, is thrown as a {@link Rejection}. */
    <T> T run(Function<Interpreter, T> work);

    /** For a long job, such as a class. Each run waits as long as it must, and leaves an isolate free for other callers. */
    static Isolates inBackground(IsolatePool pool, String caller) {
        return new Isolates() {
            @Override
            public <T> T run(Function<Interpreter, T> work) {
                try {
                    return pool.runInBackground(caller, work);
                } catch (IsolatePool.Busy busy) {
                    throw Rejection.of(busy);
                } catch (CompletionException failure) {
                    throw failure.getCause() instanceof Rejection rejection ? rejection : failure;
                }
            }
        };
    }

    /** For code that is already on this interpreter's isolate, and must never wait for another. */
    static Isolates current(Interpreter interpreter) {
        return new Isolates() {
            @Override
            public <T> T run(Function<Interpreter, T> work) {
                return work.apply(interpreter);
            }
        };
    }

    /** For a command that runs one thing at a time. Each run starts an isolate of its own. */
    static Isolates alone() {
        return IsolatePool::runAlone;
    }
}
