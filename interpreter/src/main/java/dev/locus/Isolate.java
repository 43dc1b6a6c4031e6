package dev.locus;

import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** A thread with an interpreter of its own, and a stack that no program within the limits can fill. */
final class Isolate extends Thread {
    // Address space only: a page is backed by memory when it is first touched.
    private static final long STACK_BYTES = 64L << 20;

    private Interpreter interpreter = new Interpreter();

    Isolate(Runnable work, int number) {
        super(null, work, "isolate-" + number, STACK_BYTES);
        setDaemon(true);
    }

    <T> void serve(Function<Interpreter, T> task, CompletableFuture<T> result) {
        try {
            result.complete(task.apply(interpreter));
        } catch (RuntimeException | Error failure) {
            // Its buffers may be half changed, so none of them serves again.
            interpreter = new Interpreter();
            result.completeExceptionally(failure);
        }
    }
}
