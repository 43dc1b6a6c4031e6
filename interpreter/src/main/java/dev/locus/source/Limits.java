package dev.locus.source;

/** What one run may use. */
public record Limits(int sourceBytes, int nesting, int callDepth, long steps, long timeMs, int window) {
    public static final Limits DEFAULT = new Limits(1 << 20, 256, 4_096, 200_000_000, 5_000, 4_096);

    /** The highest nesting limit that the stack of an isolate, or of a thread that prints a tree, has room for. */
    public static final int MAX_NESTING = 512;

    public Limits withSteps(long newSteps) {
        return new Limits(sourceBytes, nesting, callDepth, newSteps, timeMs, window);
    }

    public Limits withTimeMs(long newTimeMs) {
        return new Limits(sourceBytes, nesting, callDepth, steps, newTimeMs, window);
    }
}
