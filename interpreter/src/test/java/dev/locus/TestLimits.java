package dev.locus;

import dev.locus.source.Limits;

/** Limits that only tests set. */
final class TestLimits {
    private TestLimits() {}

    static Limits withCallDepth(Limits limits, int depth) {
        return new Limits(
                limits.sourceBytes(), limits.nesting(), depth, limits.steps(), limits.timeMs(), limits.window());
    }
}
