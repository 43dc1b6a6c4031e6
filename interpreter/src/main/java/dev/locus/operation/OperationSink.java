package dev.locus.operation;

import dev.locus.source.Span;
import org.jspecify.annotations.Nullable;

/** Receives a run's operations in order. The whole list is never built, so memory does not grow with the points. */
public interface OperationSink {
    /** The most points in one call of {@link #draw}. */
    int BLOCK = 256;

    /** Any operation but {@code DRAW}. */
    void set(Operation operation);

    /** Consecutive {@code DRAW}s of one statement, all finite. The caller reuses the arrays, so do not keep them. */
    void draw(double[] xs, double[] ys, int count, Span at);

    /** The same for several statements. A sink that wants strokes gets all of its points in this way. */
    default void draw(Block block) {
        block.split(this);
    }

    /** How many more points make this sink end the run. The last of them must not wait in a block. */
    default long pointsToEnd() {
        return Long.MAX_VALUE;
    }

    /** For a sink that can take some points faster one by one. */
    default @Nullable Plotter plotter() {
        return null;
    }

    default boolean wantsCurves() {
        return false;
    }

    /** A drawing loop's curve, just before its points, for a sink that wants them. */
    default void curve(Curve curve) {}

    /** Whether blocks must say where the points start to come from another execution of a loop. */
    default boolean wantsStrokes() {
        return false;
    }

    default boolean wantsCalls() {
        return false;
    }

    /**
     * The points and curves that follow are drawn inside this call of the top level or, if it is null, by the top level
     * itself. It is called only on a sink that wants calls.
     */
    default void calledFrom(@Nullable Span topLevelCall) {}

    /** Sends each operation to both sinks. Only this sink says what is wanted, and gets curves and calls. */
    default OperationSink and(OperationSink second) {
        OperationSink first = this;
        return new OperationSink() {
            @Override
            public boolean wantsCurves() {
                return first.wantsCurves();
            }

            @Override
            public void curve(Curve curve) {
                first.curve(curve);
            }

            @Override
            public boolean wantsStrokes() {
                return first.wantsStrokes();
            }

            @Override
            public boolean wantsCalls() {
                return first.wantsCalls();
            }

            @Override
            public void calledFrom(@Nullable Span topLevelCall) {
                first.calledFrom(topLevelCall);
            }

            @Override
            public void set(Operation operation) {
                first.set(operation);
                second.set(operation);
            }

            @Override
            public void draw(double[] xs, double[] ys, int count, Span at) {
                first.draw(xs, ys, count, at);
                second.draw(xs, ys, count, at);
            }

            @Override
            public void draw(Block block) {
                first.draw(block);
                second.draw(block);
            }
        };
    }
}
