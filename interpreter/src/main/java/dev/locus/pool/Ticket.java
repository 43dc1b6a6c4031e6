package dev.locus.pool;

import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/**
 * A task as the pool sees it: its work, and its state in the queue.
 *
 * @param <S> the state that each isolate keeps between tasks, and lends to the work
 */
public final class Ticket<S, T> {
    /** Each caller has a separate line in the queue for each pace. */
    enum Pace {
        QUICK,
        SLOW,
        BACKGROUND
    }

    public final CompletableFuture<T> result = new CompletableFuture<>();

    final Function<S, T> work;
    final String page;
    final long madeAt = System.nanoTime();

    // These change only under the scheduler's lock.
    String caller;
    Pace pace;
    boolean large;
    /** Whether it has run past its trial. See {@link PageTurns}. */
    boolean isPastTrial;

    public Ticket(String caller, String page, boolean background, Function<S, T> work) {
        this.page = page;
        this.caller = caller;
        this.work = work;
        pace = background ? Pace.BACKGROUND : Pace.QUICK;
    }
}
