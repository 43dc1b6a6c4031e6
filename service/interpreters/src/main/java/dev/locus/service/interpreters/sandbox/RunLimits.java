package dev.locus.service.interpreters.sandbox;

/** The limits on one run of a student's interpreter. That on output holds for each of the two streams. */
public record RunLimits(long timeMs, int outputBytes) {
    public static final RunLimits DEFAULT = new RunLimits(10_000, 1 << 20);
}
