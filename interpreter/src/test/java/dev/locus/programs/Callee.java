package dev.locus.programs;

/**
 * A function that has been written, as its callers need to know it.
 *
 * @param yields how many values each {@code YIELD} gives, or 0 if it is no generator
 * @param maxDepth if positive, the first argument counts a recursion down, and may be this large
 * @param work roughly how many operands a call evaluates
 * @param turns roughly how often a generator yields
 */
record Callee(String name, int arity, int yields, int maxDepth, Purity purity, long work, long turns) {
    /** What code may do. Each kind may call those before it. */
    enum Purity {
        STRAIGHT_LINE,
        PURE,
        EFFECTS
    }
}
