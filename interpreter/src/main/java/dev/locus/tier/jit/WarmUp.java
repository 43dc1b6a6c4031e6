package dev.locus.tier.jit;

/**
 * Hurries the JVM into compiling a new class. HotSpot compiles a method after some hundreds of calls, but waits for tens of
 * thousands of turns if it stays in one loop. So at first a unit's loop is left after each turn, and entered many times for none.
 */
final class WarmUp {
    private static final int ENTRIES = 4_000;
    private static final int ENTRIES_A_TURN = 32;

    private int entries;

    /** How many turns the next entry may take. */
    int turns() {
        if (entries == ENTRIES) {
            return Integer.MAX_VALUE;
        }
        return ++entries % ENTRIES_A_TURN == 0 ? 1 : 0;
    }
}
