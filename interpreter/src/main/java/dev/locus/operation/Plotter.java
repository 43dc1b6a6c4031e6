package dev.locus.operation;

/**
 * Takes single points at once. A block suits points that are computed together. Where each is computed from the last, the
 * processor has time to put one on the canvas while it waits for the next.
 */
public interface Plotter {
    /** Returns false for a point that must come in a block. Such a point never lies on one that is plotted after it. */
    boolean plot(double x, double y);

    /** The same for the usual point only. It calls nothing, so that the JVM inlines it into compiled code. */
    boolean tryPlot(double x, double y);
}
