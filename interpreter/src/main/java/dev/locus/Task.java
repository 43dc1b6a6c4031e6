package dev.locus;

import dev.locus.pool.Ticket;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Work for an isolate. It may be abandoned and started again, so it must change nothing outside itself until it ends. */
public final class Task<T> {
    final Ticket<Interpreter, T> ticket;

    /** {@code caller} is the client that the task is charged to when the pool divides its isolates. */
    public Task(String caller, Function<Interpreter, T> work) {
        this(caller, "", work);
    }

    /** {@code page} tells apart the users who share one caller. They share its turn too. */
    public Task(String caller, String page, Function<Interpreter, T> work) {
        ticket = new Ticket<>(caller, page, false, work);
    }

    /** It fails with {@link IsolatePool.Busy} if the pool has no room for the task. */
    public CompletableFuture<T> result() {
        return ticket.result;
    }
}
