package dev.locus;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** A fixed number of isolates behind a bounded queue. A task must never wait for a second isolate. */
public final class IsolatePool implements AutoCloseable {
    /** Every isolate is at work, and the queue is full. */
    public static final class Busy extends RuntimeException {
        private static final long serialVersionUID = 1;

        Busy() {
            super("every isolate is at work, and the queue is full", null, false, false);
        }
    }

    private final ThreadPoolExecutor executor;

    // Bounds the queue. The executor's own bound would turn away a caller who comes straight back, because an
    // isolate that has just answered is not yet waiting for work.
    private final Semaphore places;

    public IsolatePool(int isolates, int queue) {
        AtomicInteger made = new AtomicInteger();
        places = new Semaphore(isolates + queue);
        executor = new ThreadPoolExecutor(
                isolates,
                isolates,
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                work -> new Isolate(work, made.incrementAndGet()));
    }

    /** Runs one task on an isolate made for it, for a process that has nothing else to do. */
    public static <T> T runAlone(Function<Interpreter, T> task) {
        try (IsolatePool pool = new IsolatePool(1, 0)) {
            return pool.run(task);
        }
    }

    /**
     * Waits for an isolate, and for the task's result.
     *
     * @throws Busy at once, if there is no room to wait
     * @throws CompletionException if the task failed
     */
    public <T> T run(Function<Interpreter, T> task) {
        if (!places.tryAcquire()) {
            throw new Busy();
        }
        try {
            CompletableFuture<T> result = new CompletableFuture<>();
            executor.execute(() -> ((Isolate) Thread.currentThread()).serve(task, result));
            return result.join();
        } finally {
            places.release();
        }
    }

    public int waiting() {
        return executor.getQueue().size();
    }

    /** Takes no more tasks. Those that it has are finished. */
    @Override
    public void close() {
        executor.shutdown();
    }
}
