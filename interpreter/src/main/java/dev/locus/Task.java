package dev.locus;

import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Work for an isolate. It may be abandoned and started again, so it must change nothing outside itself until it ends. */
public final class Task<T> {
    /** A caller has a line for each. */
    enum Pace {
        QUICK,
        SLOW,
        BACKGROUND
    }

    final Function<Interpreter, T> work;
    final long madeAt = System.nanoTime();
    private final CompletableFuture<T> result = new CompletableFuture<>();

    // These change under the scheduler's lock.
    String caller;
    Pace pace = Pace.QUICK;
    boolean large;

    /** {@code caller} is whoever the task counts against when isolates are shared out. */
    public Task(String caller, Function<Interpreter, T> work) {
        this.caller = caller;
        this.work = work;
    }

    /** It fails with {@link IsolatePool.Busy} if the pool has no room for the task. */
    public CompletableFuture<T> result() {
        return result;
    }
}
