package dev.locus.pool;

/** What a pool may take on. {@code dev.locus.Capacity} explains each limit, and is how callers give them. */
public interface PoolLimits {
    long UNLIMITED = Long.MAX_VALUE;

    int isolates();

    int queue();

    long waitMs();

    long quickMs();

    long longMs();

    long smallBytes();

    int largeTasks();
}
