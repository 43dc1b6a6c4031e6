package dev.locus.service.drawing.figure;

import dev.locus.operation.Operation;

/** Receives a drawing in the order that it was made. Points are on the plane, not yet cut to whole pixels. */
public interface FigureSink {
    /** A change of the pen's settings, or {@code CLEAR}. */
    void set(Operation operation);

    /** What follows belongs to the piece with this number in the {@link Outline}. */
    default void piece(int number) {}

    void dot(double x, double y);

    /** The same for several in a row: at least one, and at most a block. */
    default void dots(double[] xs, double[] ys, int count) {
        for (int i = 0; i < count; i++) {
            dot(xs[i], ys[i]);
        }
    }

    /** Starts the stretch of a loop's curve that follows the dot at this point. The point may be NaN. */
    default void beginGap(double x, double y) {}

    /** The next point of that stretch. It is not ink. */
    default void between(double x, double y) {}

    /** Ends the stretch at the next dot, or at NaN if there is none. */
    default void endGap(double x, double y) {}
}
