package dev.locus;

import dev.locus.pool.Capacity;
import dev.locus.pool.Isolate;
import dev.locus.pool.Scheduler;
import dev.locus.pool.Ticket;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A fixed number of isolates, shared fairly among callers. A task must never wait for a second isolate. */
public final class IsolatePool implements AutoCloseable {
    private static final String ONLY_CALLER = "";
    private static final long SWEEP_MS = 100;

    /** The resource that the pool did not have enough of. */
    public enum Shortage {
        QUEUE,
        WAIT,
        MEMORY
    }

    /** The pool could not run a task. This does not mean that the task's program is wrong. */
    public static final class Busy extends RuntimeException {
        private static final long serialVersionUID = 1;

        public final Shortage shortage;

        Busy(Shortage shortage) {
            super(shortage.name(), null, false, false);
            this.shortage = shortage;
        }
    }

    private final Scheduler<Interpreter> scheduler;
    private final @Nullable ScheduledExecutorService sweeper;

    public IsolatePool(int isolates, int queue) {
        this(Capacity.unwatched(isolates, queue));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The sweep ends with its executor.
    public IsolatePool(Capacity capacity) {
        scheduler = new Scheduler<>(capacity);
        for (int number = 1; number <= capacity.isolates(); number++) {
            new Isolate<>("isolate-" + number, scheduler, Interpreter::new, () -> new Busy(Shortage.MEMORY)).start();
        }
        sweeper = capacity.waitMs() == Capacity.UNLIMITED ? null : Executors.newSingleThreadScheduledExecutor();
        if (sweeper != null) {
            sweeper.scheduleWithFixedDelay(this::sweep, SWEEP_MS, SWEEP_MS, TimeUnit.MILLISECONDS);
        }
    }

    /** Runs one task on a thread made for it, for a process that has nothing to share and should start quickly. */
    public static <T> T runAlone(Function<Interpreter, T> work) {
        return CompletableFuture.supplyAsync(
                        () -> work.apply(new Interpreter()),
                        task -> new Thread(null, task, "isolate", Isolate.STACK_BYTES).start())
                .join();
    }

    /**
     * Queues the task and returns at once. If the queue is full, the newest task of the caller with the most tasks is
     * rejected.
     */
    public void submit(Task<?> task) {
        enqueue(task.ticket);
    }

    /** Cancels a task whose result nobody needs. It leaves the queue or, if it is running, stops at its next check. */
    public void cancel(Task<?> task) {
        task.result().cancel(false);
        scheduler.withdraw(task.ticket);
    }

    /**
     * Records that a second caller waits for this task, so that this caller is not delayed by the first caller's other
     * tasks.
     */
    public void share(Task<?> task, String caller) {
        scheduler.share(task.ticket, caller);
    }

    /**
     * Waits for an isolate, and for the result.
     *
     * @throws Busy if the pool cannot serve it
     * @throws CompletionException if the work failed
     */
    public <T> T run(Function<Interpreter, T> work) {
        return await(new Ticket<>(ONLY_CALLER, "", false, work));
    }

    /**
     * Like {@link #run}, for one task of a long job. It takes no place in the queue, and waits as long as it must. All
     * such tasks together leave one isolate free; where there is only one, they take turns with the others.
     */
    public <T> T runInBackground(String caller, Function<Interpreter, T> work) {
        return await(new Ticket<>(caller, "", true, work));
    }

    /** Has an isolate do a short piece of work when it has no task. It may be done late, or never. */
    public void offer(Runnable work) {
        scheduler.offer(work);
    }

    /** How many background tasks run at once. */
    public int backgroundIsolates() {
        return scheduler.backgroundIsolates();
    }

    public int waiting() {
        return scheduler.waiting();
    }

    public int running() {
        return scheduler.running();
    }

    /** How many of the running tasks have turned out slow. */
    public int runningSlow() {
        return scheduler.runningSlow();
    }

    /** Stops accepting tasks. Tasks that were already accepted still finish. */
    @Override
    public void close() {
        scheduler.close();
        if (sweeper != null) {
            sweeper.shutdown();
        }
    }

    private void enqueue(Ticket<Interpreter, ?> ticket) {
        Ticket<Interpreter, ?> refused = scheduler.add(ticket);
        if (refused != null) {
            refused.result.completeExceptionally(new Busy(Shortage.QUEUE));
        }
    }

    private <T> T await(Ticket<Interpreter, T> ticket) {
        enqueue(ticket);
        try {
            return ticket.result.join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof Busy busy ? busy : failure;
        }
    }

    private void sweep() {
        scheduler.overdue().forEach(ticket -> ticket.result.completeExceptionally(new Busy(Shortage.WAIT)));
    }
}
