package dev.locus.pool;

/**
 * The limits on the work that a pool accepts.
 *
 * @param queue how many tasks may wait
 * @param waitMs how long a task may wait
 * @param quickMs a task that uses more CPU time than this is slow, and is queued apart from its caller's quick tasks
 * @param longMs a task that runs longer than this gives up its isolate when another task is starved
 * @param smallBytes a task that allocates more than this checks the heap, and counts as large if the heap is crowded
 * @param largeTasks how many large tasks run at once
 */
public record Capacity(
        int isolates, int queue, long waitMs, long quickMs, long longMs, long smallBytes, int largeTasks) {
    public static final long UNLIMITED = Long.MAX_VALUE;

    private static final long QUICK_MS = 50;
    private static final long GRACE_MS = 500;
    private static final long HEAP_OF_A_LARGE_TASK = 768L << 20;

    /** Limits for a process that serves one user, so the time and memory of its tasks need no supervision. */
    public static Capacity unwatched(int isolates, int queue) {
        return new Capacity(isolates, queue, UNLIMITED, UNLIMITED, UNLIMITED, UNLIMITED, isolates);
    }

    /**
     * Limits for a pool that many callers share. Small tasks together may use an eighth of the heap. Only grading may
     * run past {@code runMs}, so only grading can count as a long task.
     */
    public static Capacity shared(int isolates, int queue, long waitMs, long runMs, long heap) {
        int large = (int) Math.max(1, Math.min(isolates, heap / HEAP_OF_A_LARGE_TASK));
        return new Capacity(isolates, queue, waitMs, QUICK_MS, runMs + GRACE_MS, heap / 8 / isolates, large);
    }
}
