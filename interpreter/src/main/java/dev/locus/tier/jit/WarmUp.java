package dev.locus.tier.jit;

/**
 * Hurries the JVM into compiling a new class. HotSpot compiles a method after some hundreds of calls, but waits for tens of
 * thousands of turns if it stays in one loop. So at first a unit's loop is left and entered again every few turns.
 */
final class WarmUp {
    private static final int ENTRIES = Integer.getInteger("entries", 4_000);
    private static final int TURNS = Integer.getInteger("turns", 16);
    private static final int EMPTY = Integer.getInteger("empty", 1);

    private int entries;

    /** How many turns the next entry may take. */
    int turns() {
        return entries == ENTRIES ? Integer.MAX_VALUE : ++entries % EMPTY != 0 ? 0 : TURNS;
    }
}
