package dev.locus.source;

import java.util.concurrent.TimeUnit;

/**
 * The time limit and the supervisor of one run. Every stage is given it and checks it often, which is how a run can be
 * stopped without killing its thread.
 */
public final class RunContext {
    private static final int POLLS_A_CHECK = 256;

    private final long limitMs;
    private final long limitNanos;
    private final Supervisor supervisor;
    private final long started;
    private int polls;

    public RunContext(long limitMs, Supervisor supervisor) {
        this.limitMs = limitMs;
        this.limitNanos = TimeUnit.MILLISECONDS.toNanos(limitMs);
        this.supervisor = supervisor;
        this.started = supervisor.nanoTime();
    }

    /** Throws a {@link Halt} that points at the span, if the time is up. */
    public void check(Span at) {
        supervisor.inspect(0);
        if (supervisor.nanoTime() - started > limitNanos) {
            throw new Halt(Diagnostic.of(Code.TIME_LIMIT_EXCEEDED, at, limitMs));
        }
    }

    /** The same, for work that has no place in the source. */
    public void check() {
        check(Span.START);
    }

    /** A {@link #check} for loops whose turns are too short to read the clock in each. Most calls only count. */
    public void poll() {
        if (++polls % POLLS_A_CHECK == 0) {
            check();
        }
    }

    /** Call it before allocating many bytes, so that the supervisor can stop the run before the heap is full. */
    public void reserve(long bytes) {
        supervisor.inspect(bytes);
    }

    /** See {@link Supervisor#hasIdleCore}. */
    public boolean hasIdleCore() {
        return supervisor.hasIdleCore();
    }

    /** See {@link Supervisor#offer}. */
    public void offer(Runnable work) {
        supervisor.offer(work);
    }
}
