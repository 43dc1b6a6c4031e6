package dev.locus.pool;

import dev.locus.pool.Ticket.Pace;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Decides which tasks are accepted, and which runs next. Its callers complete the tasks' results, so that this happens
 * outside its lock.
 */
public final class Scheduler<S> {
    private static final long STARVED_NANOS = 1_000_000_000;

    private static final int MOST_OFFERS = 64;

    final Capacity capacity;

    private final FairQueue<S> queue = new FairQueue<>();
    // Pieces of running tasks, for isolates that have no task of their own.
    private final Deque<Runnable> offers = new ArrayDeque<>();
    // Running tasks are counted too, so that a caller who sends a new task right after a result
    // always finds a free place.
    private int placesTaken;
    private int running;
    private int runningSlow;
    private int runningLarge;
    private int runningInBackground;
    private boolean closed;

    public Scheduler(Capacity capacity) {
        this.capacity = capacity;
    }

    public int backgroundIsolates() {
        return Math.max(1, capacity.isolates() - 1);
    }

    /**
     * Queues a task. Returns the task that must be rejected for lack of room: this one, one that it displaced, or null.
     */
    public synchronized @Nullable Ticket<S, ?> add(Ticket<S, ?> task) {
        Ticket<S, ?> refused = null;
        if (closed) {
            return task;
        } else if (task.pace != Pace.BACKGROUND) {
            if (placesTaken < capacity.isolates() + capacity.queue()) {
                placesTaken++;
            } else {
                refused = queue.displacedBy(task.caller).orElse(null);
                if (refused == null) {
                    return task;
                }
                queue.remove(refused);
            }
        }
        queue.add(task);
        notify();
        return refused;
    }

    public synchronized void share(Ticket<S, ?> task, String caller) {
        if (queue.hasMore(task.caller, caller) && queue.remove(task)) {
            task.caller = caller;
            queue.add(task);
        }
    }

    /** A task that is running already is not stopped here: its isolate sees that it is cancelled. */
    public synchronized void withdraw(Ticket<S, ?> task) {
        if (queue.remove(task) && task.pace != Pace.BACKGROUND) {
            placesTaken--;
        }
    }

    /** Waits for a task, and does offered work meanwhile. Returns null once the pool is closed and its work is done. */
    @Nullable
    Ticket<S, ?> next() throws InterruptedException {
        while (true) {
            Runnable offered;
            synchronized (this) {
                Ticket<S, ?> task = queue.take(startable());
                if (task != null) {
                    count(task, 1);
                    if (queue.size() > 0) {
                        notify();
                    }
                    return task;
                } else if (closed && queue.size() == 0) {
                    notifyAll();
                    return null;
                }
                offered = offers.poll();
                if (offered == null) {
                    wait();
                    continue;
                }
            }
            try {
                offered.run();
            } catch (OutOfMemoryError e) {
                // The task does that piece itself, and meets the shortage where it can be told.
            }
        }
    }

    synchronized boolean hasIdleIsolate() {
        return running < capacity.isolates() && queue.size() == 0;
    }

    public synchronized void offer(Runnable work) {
        if (offers.size() == MOST_OFFERS) {
            offers.remove();
        }
        offers.add(work);
        notify();
    }

    synchronized void finished(Ticket<S, ?> task, long nanos) {
        stop(task, nanos);
        if (task.pace != Pace.BACKGROUND) {
            placesTaken--;
        }
    }

    /** Marks a running task as slow. Returns whether it may continue: not if quick tasks wait, or it is another page's turn. */
    synchronized boolean continueAsSlow(Ticket<S, ?> task) {
        if (queue.hasQuick() || queue.isBehindAnotherPage(task)) {
            return false;
        }
        relabel(task, task.large);
        return true;
    }

    /** Called again and again for a slow task that has used up its trial. Returns whether it may continue. */
    synchronized boolean continuePastTrial(Ticket<S, ?> task) {
        if (task.isPastTrial) {
            return !queue.holdsUpAnotherPage(task);
        }
        task.isPastTrial = true;
        // One that has waited long would be refused before its next turn. In a crowd, all time would then go to trials.
        boolean hasWaitedLong = System.nanoTime() - task.madeAt > TimeUnit.MILLISECONDS.toNanos(capacity.waitMs()) / 3;
        return hasWaitedLong || !queue.isBehindAnotherPage(task);
    }

    /** Whether some caller has waited for a while with no running task. Long tasks must then give up their isolates. */
    synchronized boolean isAnyStarved() {
        return queue.starved(System.nanoTime() - STARVED_NANOS).isPresent();
    }

    /** Takes a starved task, to be run while a background task is paused. */
    synchronized @Nullable Ticket<S, ?> takeStarved() {
        Ticket<S, ?> task = queue.starved(System.nanoTime() - STARVED_NANOS)
                .filter(this::canStart)
                .orElse(null);
        if (task != null) {
            queue.remove(task);
            queue.started(task);
            count(task, 1);
        }
        return task;
    }

    /**
     * Marks a running task as large. It may continue if a place for a large task is free and no other task waits for
     * one.
     */
    synchronized boolean continueAsLarge(Ticket<S, ?> task) {
        if (runningLarge == capacity.largeTasks() || queue.waiting().anyMatch(other -> other.large)) {
            return false;
        }
        relabel(task, true);
        return true;
    }

    /** Puts an interrupted task back in the queue. It still owns its place, so it cannot be rejected here. */
    synchronized void postpone(Ticket<S, ?> task, boolean large, long nanos) {
        Pace before = task.pace;
        stop(task, nanos);
        label(task, large);
        queue.addBehind(task, before);
    }

    /** Takes out the tasks that have waited too long. */
    public synchronized List<Ticket<S, ?>> overdue() {
        long madeBy = System.nanoTime() - TimeUnit.MILLISECONDS.toNanos(capacity.waitMs());
        List<Ticket<S, ?>> overdue = queue.waiting()
                .filter(task -> task.pace != Pace.BACKGROUND && task.madeAt - madeBy < 0)
                .toList();
        overdue.forEach(queue::remove);
        placesTaken -= overdue.size();
        return overdue;
    }

    public synchronized int waiting() {
        return queue.size();
    }

    public synchronized int running() {
        return Math.min(running, capacity.isolates());
    }

    public synchronized int runningSlow() {
        return runningSlow;
    }

    public synchronized void close() {
        closed = true;
        notifyAll();
    }

    // While quick tasks wait, one isolate is theirs. Otherwise each could wait for a slow run of every other caller.
    private Predicate<Ticket<S, ?>> startable() {
        boolean isKeptForQuick = runningSlow + runningInBackground >= backgroundIsolates() && queue.hasQuick();
        return isKeptForQuick ? task -> task.pace == Pace.QUICK : this::canStart;
    }

    private boolean canStart(Ticket<S, ?> task) {
        return (!task.large || runningLarge < capacity.largeTasks())
                && (task.pace != Pace.BACKGROUND || runningInBackground < backgroundIsolates());
    }

    private void relabel(Ticket<S, ?> task, boolean large) {
        stop(task, 0);
        label(task, large);
        queue.started(task);
        count(task, 1);
    }

    private void label(Ticket<S, ?> task, boolean large) {
        task.large = large;
        if (task.pace == Pace.QUICK) {
            task.pace = Pace.SLOW;
        }
    }

    private void stop(Ticket<S, ?> task, long nanos) {
        queue.stopped(task, nanos);
        count(task, -1);
    }

    private void count(Ticket<S, ?> task, int change) {
        running += change;
        runningSlow += task.pace == Pace.SLOW ? change : 0;
        runningLarge += task.large ? change : 0;
        runningInBackground += task.pace == Pace.BACKGROUND ? change : 0;
    }
}
