package dev.locus.operation;

import dev.locus.source.Span;

/**
 * The path of a {@code FOR} loop, which can be sampled at any value of its variable. It is valid only at the start of
 * that loop.
 */
public interface Curve {
    double from();

    double to();

    double step();

    /** The statement that draws it. */
    Span drawnAt();

    /**
     * Stores the point for a value of the loop's variable in {@code xy}. The point is not transformed, and may not be
     * finite. Returns false if computing it would cause a side effect, an error or too much work. It never affects the
     * run.
     */
    boolean at(double value, double[] xy);
}
