package dev.locus;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Decides which tasks are taken on, and which runs next. Results are completed outside its lock, by its callers. */
final class Scheduler {
    final Capacity capacity;

    private final FairQueue queue = new FairQueue();
    // Running tasks are counted too, so that a caller who comes straight back finds the place that it has just left.
    private int placesTaken;
    private int running;
    private int runningLarge;
    private int runningInBackground;
    private boolean closed;

    Scheduler(Capacity capacity) {
        this.capacity = capacity;
    }

    int backgroundIsolates() {
        return Math.max(1, capacity.isolates() - 1);
    }

    /** Gives the task that there is no room for: this one, one that it has displaced, or none. */
    synchronized @Nullable Task<?> add(Task<?> task) {
        Task<?> refused = null;
        if (closed) {
            return task;
        } else if (task.pace != Task.Pace.BACKGROUND) {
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

    synchronized void share(Task<?> task, String caller) {
        if (queue.hasMore(task.caller, caller) && queue.remove(task)) {
            task.caller = caller;
            queue.add(task);
        }
    }

    /** A task that is running already is not stopped here: its isolate sees that it is cancelled. */
    synchronized void withdraw(Task<?> task) {
        if (queue.remove(task) && task.pace != Task.Pace.BACKGROUND) {
            placesTaken--;
        }
    }

    /** Waits for a task. There is none once the pool is closed and its work is done. */
    synchronized @Nullable Task<?> next() throws InterruptedException {
        Task<?> task;
        while ((task = queue.take(this::canStart)) == null) {
            if (closed && queue.size() == 0) {
                notifyAll();
                return null;
            }
            wait();
        }
        count(task, 1);
        if (queue.size() > 0) {
            notify();
        }
        return task;
    }

    synchronized void finished(Task<?> task, long nanos) {
        stop(task, nanos);
        if (task.pace != Task.Pace.BACKGROUND) {
            placesTaken--;
        }
    }

    /** A running task has turned out slow. It may go on unless quick ones are waiting. */
    synchronized boolean continueAsSlow(Task<?> task) {
        if (queue.waiting().anyMatch(other -> other.pace == Task.Pace.QUICK)) {
            return false;
        }
        relabel(task, task.large);
        return true;
    }

    /** A running task has turned out large. It may go on if there is room, and no other is waiting for that. */
    synchronized boolean continueAsLarge(Task<?> task) {
        if (runningLarge == capacity.largeTasks() || queue.waiting().anyMatch(other -> other.large)) {
            return false;
        }
        relabel(task, true);
        return true;
    }

    /** Puts a task that could not go on back in the queue. It keeps its place, so it cannot be refused here. */
    synchronized void postpone(Task<?> task, boolean large, long nanos) {
        Task.Pace before = task.pace;
        stop(task, nanos);
        label(task, large);
        queue.addBehind(task, before);
    }

    /** Takes out the tasks that have waited too long. */
    synchronized List<Task<?>> overdue() {
        long madeBy = System.nanoTime() - TimeUnit.MILLISECONDS.toNanos(capacity.waitMs());
        List<Task<?>> overdue = queue.waiting()
                .filter(task -> task.pace != Task.Pace.BACKGROUND && task.madeAt - madeBy < 0)
                .toList();
        overdue.forEach(queue::remove);
        placesTaken -= overdue.size();
        return overdue;
    }

    synchronized int waiting() {
        return queue.size();
    }

    synchronized int running() {
        return running;
    }

    synchronized void close() {
        closed = true;
        notifyAll();
    }

    private boolean canStart(Task<?> task) {
        return (!task.large || runningLarge < capacity.largeTasks())
                && (task.pace != Task.Pace.BACKGROUND || runningInBackground < backgroundIsolates());
    }

    private void relabel(Task<?> task, boolean large) {
        stop(task, 0);
        label(task, large);
        queue.started(task);
        count(task, 1);
    }

    private static void label(Task<?> task, boolean large) {
        task.large = large;
        if (task.pace == Task.Pace.QUICK) {
            task.pace = Task.Pace.SLOW;
        }
    }

    private void stop(Task<?> task, long nanos) {
        queue.stopped(task, nanos);
        count(task, -1);
    }

    private void count(Task<?> task, int change) {
        running += change;
        runningLarge += task.large ? change : 0;
        runningInBackground += task.pace == Task.Pace.BACKGROUND ? change : 0;
    }
}
