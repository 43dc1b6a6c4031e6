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
    private final int backgroundIsolates;
    private final Semaphore background;

    public IsolatePool(int isolates, int queue) {
        AtomicInteger made = new AtomicInteger();
        places = new Semaphore(isolates + queue);
        backgroundIsolates = Math.max(1, isolates - 1);
        background = new Semaphore(backgroundIsolates, true);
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
            return serve(task);
        } finally {
            places.release();
        }
    }

    /**
     * For one task of a long job. It is never refused, and takes no place in the queue from others. All such tasks
     * together leave one isolate free; where there is only one, others get their turn after each task.
     *
     * @throws CompletionException if the task failed
     */
    public <T> T runInBackground(Function<Interpreter, T> task) {
        background.acquireUninterruptibly();
        try {
            return serve(task);
        } finally {
            background.release();
        }
    }

    /** How many background tasks run at once. */
    public int backgroundIsolates() {
        return backgroundIsolates;
    }

    private <T> T serve(Function<Interpreter, T> task) {
        CompletableFuture<T> result = new CompletableFuture<>();
        executor.execute(() -> ((Isolate) Thread.currentThread()).serve(task, result));
        return result.join();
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
