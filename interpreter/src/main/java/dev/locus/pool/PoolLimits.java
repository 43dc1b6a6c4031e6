package dev.locus.pool;

/**
 * The limits on the work that a pool accepts. Callers set them with {@code dev.locus.Capacity}, which explains each.
 */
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
