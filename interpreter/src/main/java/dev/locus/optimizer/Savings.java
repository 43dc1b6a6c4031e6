package dev.locus.optimizer;

/**
 * How many operations each rule removed.
 *
 * @param repeated points on the same pixel as the next
 * @param covered points whose every pixel is drawn again later
 * @param cleared points before a {@code CLEAR}, and the {@code CLEAR}s
 * @param settings those that no remaining point uses, or that change nothing
 */
public record Savings(long repeated, long covered, long offCanvas, long cleared, long settings) {}
