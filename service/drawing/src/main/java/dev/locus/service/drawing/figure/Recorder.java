package dev.locus.service.drawing.figure;

import dev.locus.operation.Op;
import dev.locus.operation.Operation;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Writes a figure's events in the form that {@link Recording} describes and plays. */
public final class Recorder implements FigureSink {
    // A dot that shares a square of a quarter pixel with the dot before it adds nothing, and is left out.
    private static final int UNITS_A_SQUARE = Recording.UNITS_A_PIXEL / 4;
    private static final double SQUARE = (double) UNITS_A_SQUARE / Recording.UNITS_A_PIXEL;
    private static final int LONGEST_EVENT = 2 + 3 * Double.BYTES;

    private ByteBuffer bytes = ByteBuffer.allocate(1 << 12);
    private boolean full;
    private boolean afterDot;
    private int lastX;
    private int lastY;

    /** Empty if the figure is larger than {@link Recording#MOST_BYTES}. */
    public Optional<Recording> recording() {
        return full
                ? Optional.empty()
                : Optional.of(new Recording(Arrays.copyOf(bytes.array(), bytes.position()), List.of(Op.values())));
    }

    @Override
    public void set(Operation operation) {
        if (begin(Recording.SET)) {
            bytes.put((byte) operation.op().ordinal());
            for (double argument : operation.args()) {
                if (Recording.isColour(operation.op())) {
                    bytes.put((byte) (int) argument);
                } else {
                    bytes.putDouble(argument);
                }
            }
        }
    }

    @Override
    public void piece(int number) {
        if (begin(Recording.PIECE)) {
            bytes.put((byte) number);
        }
    }

    @Override
    public void dot(double x, double y) {
        if (!afterDot
                || units(x) / UNITS_A_SQUARE != lastX / UNITS_A_SQUARE
                || units(y) / UNITS_A_SQUARE != lastY / UNITS_A_SQUARE) {
            point(Recording.DOT, x, y);
            afterDot = true;
        }
    }

    @Override
    public void dots(double[] xs, double[] ys, int count) {
        for (int i = 0; i < count; i = endOfSquare(xs, ys, i + 1, count)) {
            dot(xs[i], ys[i]);
        }
    }

    /** The first dot from an index on that is not strictly inside the square of the last one. */
    private int endOfSquare(double[] xs, double[] ys, int from, int count) {
        double left = squareStart(lastX);
        double top = squareStart(lastY);
        int end = from;
        while (afterDot
                && end < count
                && xs[end] > left
                && xs[end] < left + SQUARE
                && ys[end] > top
                && ys[end] < top + SQUARE) {
            end++;
        }
        return end;
    }

    // Squares are cut towards zero too.
    private static double squareStart(int units) {
        int square = units / UNITS_A_SQUARE;
        return (units < 0 ? square - 1 : square) * SQUARE;
    }

    @Override
    public void beginGap(double x, double y) {
        point(Recording.BEGIN_GAP, x, y);
    }

    @Override
    public void between(double x, double y) {
        point(Recording.BETWEEN, x, y);
    }

    @Override
    public void endGap(double x, double y) {
        point(Recording.END_GAP, x, y);
    }

    private void point(int event, double x, double y) {
        int dx = units(x) - lastX;
        int dy = units(y) - lastY;
        if (!Double.isFinite(x) || !Double.isFinite(y)) {
            begin(event | Recording.NOWHERE);
            return;
        } else if (dx == (byte) dx && dy == (byte) dy) {
            if (begin(event)) {
                bytes.put((byte) dx).put((byte) dy);
            }
        } else if (begin(event | Recording.FAR)) {
            bytes.putInt(dx).putInt(dy);
        }
        lastX += dx;
        lastY += dy;
    }

    // Cutting towards zero, as the canvas does, keeps each point in its own pixel.
    private static int units(double coordinate) {
        return (int) (coordinate * Recording.UNITS_A_PIXEL);
    }

    private boolean begin(int event) {
        afterDot = false;
        full |= bytes.position() + LONGEST_EVENT > Recording.MOST_BYTES;
        if (!full) {
            if (bytes.remaining() < LONGEST_EVENT) {
                bytes = ByteBuffer.allocate(Math.min(Recording.MOST_BYTES, 2 * bytes.capacity()))
                        .put(bytes.flip());
            }
            bytes.put((byte) event);
        }
        return !full;
    }
}
