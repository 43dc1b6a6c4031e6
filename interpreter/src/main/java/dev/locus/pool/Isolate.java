package dev.locus.pool;

import dev.locus.source.Supervisor;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A thread that runs one task at a time. It has its own state, and a stack that is large enough for any program within
 * the limits. It supervises its task, and lets other tasks go first if that one turns out to be slow or large.
 */
public final class Isolate<S> extends Thread implements Supervisor {
    /** This is only address space: a page of the stack takes memory when it is first used. */
    public static final long STACK_BYTES = 64L << 20;

    private static final long HEAP_CHECK_BYTES = 4 << 20;
    private static final long QUEUE_CHECK_MS = 100;

    /** Why a task must not go on. */
    private enum Reason {
        SLOW,
        LARGE,
        NO_MEMORY,
        CANCELLED
    }

    /** Unwinds a task. It is an {@link Error}, so that no stage catches it by accident. */
    private static final class Abandoned extends Error {
        private static final long serialVersionUID = 1;

        final Reason reason;

        Abandoned(Reason reason) {
            super(reason.name(), null, false, false);
            this.reason = reason;
        }
    }

    private final Scheduler<S> scheduler;
    private final Capacity limits;
    private final Function<Supervisor, S> newState;
    private final Supplier<RuntimeException> noMemory;
    private S state;

    private @Nullable Ticket<S, ?> watched;
    private @Nullable ThreadUsage usage;
    private long pausedNanos;
    private long startedAt;
    private long nextHeapCheck;
    private long nextQueueCheckMs;
    private long nextPageCheckMs;

    /** {@code noMemory} creates the exception for a task that does not fit in the heap. */
    public Isolate(
            String name,
            Scheduler<S> scheduler,
            Function<Supervisor, S> newState,
            Supplier<RuntimeException> noMemory) {
        super(null, null, name, STACK_BYTES);
        this.scheduler = scheduler;
        this.newState = newState;
        this.noMemory = noMemory;
        limits = scheduler.capacity;
        state = newState.apply(this);
        setDaemon(true);
    }

    @Override
    public void run() {
        try {
            while (serve(scheduler.next())) {
                // Only serve() holds a reference to the task, so that an idle isolate does not keep
                // the last result in memory.
            }
        } catch (InterruptedException e) {
            interrupt();
        }
    }

    @Override
    public long nanoTime() {
        return System.nanoTime() - pausedNanos;
    }

    @Override
    public boolean hasIdleCore() {
        return scheduler.hasIdleIsolate();
    }

    @Override
    public void offer(Runnable work) {
        scheduler.offer(work);
    }

    @Override
    public void inspect(long comingBytes) {
        Ticket<S, ?> task = watched;
        if (task == null || usage == null) {
            return;
        } else if (task.result.isCancelled()) {
            throw new Abandoned(Reason.CANCELLED);
        }
        inspectTime(task, usage);
        inspectMemory(task, usage, comingBytes);
    }

    private void inspectTime(Ticket<S, ?> task, ThreadUsage used) {
        long ms = TimeUnit.NANOSECONDS.toMillis(elapsed());
        // Use CPU time, so that a task does not count as slow only because the machine is busy. The wall clock is
        // tested first because it is cheaper to read.
        if (task.pace == Ticket.Pace.QUICK
                && ms >= limits.quickMs()
                && used.cpuMs() >= limits.quickMs()
                && !scheduler.continueAsSlow(task)) {
            throw new Abandoned(Reason.SLOW);
        }
        if (task.pace == Ticket.Pace.SLOW && ms >= nextPageCheckMs) {
            nextPageCheckMs = ms + QUEUE_CHECK_MS;
            if ((task.isPastTrial || used.cpuMs() >= PageTurns.TRIAL_MS) && !scheduler.continuePastTrial(task)) {
                throw new Abandoned(Reason.SLOW);
            }
        }
        if (ms >= nextQueueCheckMs) {
            nextQueueCheckMs = ms + QUEUE_CHECK_MS;
            if (task.pace == Ticket.Pace.BACKGROUND) {
                pauseFor(scheduler.takeStarved());
            } else if (scheduler.isAnyStarved()) {
                throw new Abandoned(Reason.SLOW);
            }
        }
    }

    // A background task has no limit on waiting, so if it restarted each time it was interrupted, it might never
    // finish. It is paused instead and keeps its stack, while the other task runs on a new thread.
    private void pauseFor(@Nullable Ticket<S, ?> other) {
        if (other != null) {
            long pausedAt = System.nanoTime();
            Isolate<S> substitute = new Isolate<>(getName(), scheduler, newState, noMemory);
            CompletableFuture.runAsync(
                            () -> substitute.serve(other),
                            work -> new Thread(null, work, getName(), STACK_BYTES).start())
                    .join();
            pausedNanos += System.nanoTime() - pausedAt;
        }
    }

    private void inspectMemory(Ticket<S, ?> task, ThreadUsage used, long comingBytes) {
        long allocated = used.allocatedBytes();
        if (allocated + comingBytes <= nextHeapCheck) {
            return;
        }
        nextHeapCheck = allocated + HEAP_CHECK_BYTES;
        // Much of what a run allocates is garbage, such as that of StrictMath.pow. So a task counts as large only if
        // the heap is crowded too.
        if (!task.large && Heap.isRoomy(comingBytes)) {
            return;
        } else if (!task.large && !scheduler.continueAsLarge(task)) {
            throw new Abandoned(Reason.LARGE);
        } else if (!Heap.hasRoom(comingBytes)) {
            // Wait briefly and check again: other tasks may also find the heap full, stop, and free their memory.
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(QUEUE_CHECK_MS));
            if (!Heap.hasRoom(comingBytes)) {
                throw new Abandoned(Reason.NO_MEMORY);
            }
        }
    }

    /** Runs the task, and says whether there was one. */
    private <T> boolean serve(@Nullable Ticket<S, T> task) {
        if (task == null) {
            return false;
        }
        T value;
        try {
            value = attempt(task);
        } catch (RuntimeException | Error failure) {
            // The task may have left the state half changed, so the next one gets a new state.
            state = newState.apply(this);
            fail(task, failure);
            return true;
        }
        scheduler.finished(task, elapsed());
        task.result.complete(value);
        return true;
    }

    private void fail(Ticket<S, ?> task, Throwable failure) {
        Reason reason = failure instanceof Abandoned abandoned ? abandoned.reason : null;
        if (reason == Reason.SLOW || reason == Reason.LARGE) {
            scheduler.postpone(task, reason == Reason.LARGE, elapsed());
            return;
        }
        scheduler.finished(task, elapsed());
        task.result.completeExceptionally(
                reason == Reason.NO_MEMORY || failure instanceof OutOfMemoryError ? noMemory.get() : failure);
    }

    private <T> T attempt(Ticket<S, T> task) {
        startedAt = nanoTime();
        if (limits.smallBytes() != Capacity.UNLIMITED) {
            watched = task;
            usage = new ThreadUsage();
            nextHeapCheck = limits.smallBytes();
            nextQueueCheckMs = limits.longMs();
            nextPageCheckMs = QUEUE_CHECK_MS;
        }
        try {
            return task.work.apply(state);
        } finally {
            watched = null;
        }
    }

    private long elapsed() {
        return nanoTime() - startedAt;
    }
}
