package dev.locus.source;

/**
 * Watches a run from outside, on behalf of the pool that it runs in. It may pause the run, or end it with an error that
 * no stage catches.
 */
public interface Supervisor {
    /** For a run that needs no supervision, because nothing else runs in the process. */
    Supervisor NONE = comingBytes -> {};

    /** Called often during a run, and before it allocates {@code comingBytes} at once. */
    void inspect(long comingBytes);

    /** The clock that time limits are measured on. It does not advance while the run is paused. */
    default long nanoTime() {
        return System.nanoTime();
    }

    /** Whether a thread has nothing to do, and could take what is {@link #offer}ed. */
    default boolean hasIdleCore() {
        return false;
    }

    /** Has an idle thread do a short piece of work. It may be done late, or never. */
    default void offer(Runnable work) {}
}
