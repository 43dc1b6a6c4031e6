package dev.locus;

import dev.locus.source.Warden;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A thread with an interpreter of its own, and a stack that no program within the limits can fill. */
final class Isolate extends Thread implements Warden {
    // Address space only: a page is backed by memory when it is first touched.
    static final long STACK_BYTES = 64L << 20;
    private static final long HEAP_CHECK_BYTES = 4 << 20;
    private static final long LOOK_EVERY_MS = 100;

    /** Unwinds a run that must not go on. It is an error so that no stage takes it for its own. */
    private static final class Abandoned extends Error {
        private static final long serialVersionUID = 1;

        enum Because {
            SLOW,
            LARGE,
            NO_MEMORY,
            CANCELLED
        }

        final Because because;

        Abandoned(Because because) {
            super(because.name(), null, false, false);
            this.because = because;
        }
    }

    private final Scheduler scheduler;
    private final Capacity capacity;
    private Interpreter interpreter = new Interpreter();

    private @Nullable Task<?> watched;
    private long startedAt;
    private @Nullable ThreadUsage usage;
    private long nextHeapCheck;
    private long nextLookMs;

    Isolate(Scheduler scheduler, int number) {
        super(null, null, "isolate-" + number, STACK_BYTES);
        this.scheduler = scheduler;
        capacity = scheduler.capacity;
        setDaemon(true);
    }

    @Override
    public void run() {
        try {
            while (serveNext()) {
                // Each task is a call of its own, so that an idle isolate does not keep the last one's result alive.
            }
        } catch (InterruptedException e) {
            interrupt();
        }
    }

    @Override
    public void inspect(long comingBytes) {
        Task<?> task = watched;
        if (task == null || usage == null) {
            return;
        } else if (task.result().isCancelled()) {
            throw new Abandoned(Abandoned.Because.CANCELLED);
        }
        inspectTime(task, usage);
        inspectMemory(task, usage, comingBytes);
    }

    private void inspectTime(Task<?> task, ThreadUsage used) {
        long ms = TimeUnit.NANOSECONDS.toMillis(elapsed());
        // The clock is cheap to read, but a pause or a busy machine must not make a task slow.
        if (task.pace == Task.Pace.QUICK
                && ms >= capacity.quickMs()
                && used.cpuMs() >= capacity.quickMs()
                && !scheduler.continueAsSlow(task)) {
            throw new Abandoned(Abandoned.Because.SLOW);
        }
        if (ms >= nextLookMs) {
            nextLookMs = ms + LOOK_EVERY_MS;
            if (scheduler.isAnyShutOut()) {
                throw new Abandoned(Abandoned.Because.SLOW);
            }
        }
    }

    private void inspectMemory(Task<?> task, ThreadUsage used, long comingBytes) {
        long allocated = used.allocatedBytes();
        if (allocated + comingBytes <= nextHeapCheck) {
            return;
        }
        nextHeapCheck = allocated + HEAP_CHECK_BYTES;
        // Much of what is allocated is garbage, such as that of StrictMath.pow, so that alone makes no task large.
        if (!task.large && Heap.isRoomy(comingBytes)) {
            return;
        } else if (!task.large && !scheduler.continueAsLarge(task)) {
            throw new Abandoned(Abandoned.Because.LARGE);
        } else if (!Heap.hasRoom(comingBytes)) {
            // Other tasks may be about to find the heap crowded, and to let go of what they hold.
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(LOOK_EVERY_MS));
            if (!Heap.hasRoom(comingBytes)) {
                throw new Abandoned(Abandoned.Because.NO_MEMORY);
            }
        }
    }

    private boolean serveNext() throws InterruptedException {
        Task<?> task = scheduler.next();
        if (task != null) {
            serve(task);
        }
        return task != null;
    }

    private <T> void serve(Task<T> task) {
        T value;
        try {
            value = attempt(task);
        } catch (RuntimeException | Error failure) {
            // Its buffers may be half changed, so none of them serves again.
            interpreter = new Interpreter();
            fail(task, failure);
            return;
        }
        scheduler.finished(task, elapsed());
        task.result().complete(value);
    }

    private void fail(Task<?> task, Throwable failure) {
        Abandoned.Because because = failure instanceof Abandoned abandoned ? abandoned.because : null;
        if (because == Abandoned.Because.SLOW || because == Abandoned.Because.LARGE) {
            scheduler.postpone(task, because == Abandoned.Because.LARGE, elapsed());
            return;
        }
        scheduler.finished(task, elapsed());
        boolean noMemory = because == Abandoned.Because.NO_MEMORY || failure instanceof OutOfMemoryError;
        task.result().completeExceptionally(noMemory ? new IsolatePool.Busy(IsolatePool.Shortage.MEMORY) : failure);
    }

    private <T> T attempt(Task<T> task) {
        startedAt = System.nanoTime();
        if (capacity.smallBytes() != Capacity.UNLIMITED) {
            watched = task;
            usage = new ThreadUsage();
            nextHeapCheck = capacity.smallBytes();
            nextLookMs = capacity.longMs();
        }
        try {
            return task.work.apply(interpreter);
        } finally {
            watched = null;
        }
    }

    private long elapsed() {
        return System.nanoTime() - startedAt;
    }
}
