package dev.locus.service.http;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.http.intake.RequestState;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Grades each class on its own thread, because its reply is streamed. If the memory budget has no room for a class, it
 * waits until another class is done.
 */
final class ClassQueue implements AutoCloseable {
    private static final int MOST_AT_ONCE = 10;
    private static final int MOST_WAITING = 100;
    private static final long HANG_UP_CHECK_MS = 250;

    private final ThreadPoolExecutor threads = new ThreadPoolExecutor(
            MOST_AT_ONCE, MOST_AT_ONCE, 1, TimeUnit.SECONDS, new ArrayBlockingQueue<>(MOST_WAITING));
    private int grading;
    private int waitingForMemory;

    ClassQueue() {
        threads.allowCoreThreadTimeOut(true);
    }

    /** Reserves the memory for the class, as {@link RequestState#hold} does, and then does the work. */
    CompletableFuture<Void> run(RequestState state, long bytes, long coming, Runnable work) {
        try {
            return CompletableFuture.runAsync(
                    () -> {
                        enter(state, bytes, coming);
                        try {
                            work.run();
                        } finally {
                            leave(state);
                        }
                    },
                    threads);
        } catch (RejectedExecutionException full) {
            throw new Rejection(Problem.BUSY, "busy.transfers");
        }
    }

    synchronized int waiting() {
        return waitingForMemory + threads.getQueue().size();
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    private synchronized void enter(RequestState state, long bytes, long coming) {
        while (!state.hasHungUp()) {
            try {
                state.hold(bytes, coming);
                grading++;
                return;
            } catch (Rejection noRoom) {
                // If no other class is being graded, waiting would free nothing.
                if (grading == 0) {
                    throw noRoom;
                }
                awaitAnother();
            }
        }
        throw new CancellationException();
    }

    @SuppressWarnings("WaitNotInLoop") // The loop is in enter.
    private synchronized void awaitAnother() {
        waitingForMemory++;
        try {
            wait(HANG_UP_CHECK_MS);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            waitingForMemory--;
        }
    }

    private synchronized void leave(RequestState state) {
        state.hold(0, 0);
        grading--;
        notifyAll();
    }
}
