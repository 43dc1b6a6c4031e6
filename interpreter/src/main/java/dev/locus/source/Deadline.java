package dev.locus.source;

import java.util.concurrent.TimeUnit;

/** The time limit of a run. Every stage polls it, which is what lets a run stop without killing its thread. */
public final class Deadline {
    private final long limitMs;
    private final long limitNanos;
    private final long started = System.nanoTime();

    public Deadline(long limitMs) {
        this.limitMs = limitMs;
        this.limitNanos = TimeUnit.MILLISECONDS.toNanos(limitMs);
    }

    public void check(Span at) {
        Warden.poll();
        if (System.nanoTime() - started > limitNanos) {
            throw new Halt(Diagnostic.of(Code.TIME_LIMIT_EXCEEDED, at, limitMs));
        }
    }
}
