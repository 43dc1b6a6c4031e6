package dev.locus;

/** What the JVM knows of its own memory. */
public final class Heap {
    // The rest is left for small runs, small requests and the collector, none of which ask first.
    private static final double CEILING = 0.7;

    private Heap() {}

    /** Whether live objects and these bytes together stay under the ceiling. */
    public static boolean hasRoom(long bytes) {
        if (fits(bytes)) {
            return true;
        }
        // Only a collection tells garbage from what is live.
        System.gc();
        return fits(bytes);
    }

    private static boolean fits(long bytes) {
        Runtime runtime = Runtime.getRuntime();
        return runtime.totalMemory() - runtime.freeMemory() + bytes < CEILING * runtime.maxMemory();
    }
}
