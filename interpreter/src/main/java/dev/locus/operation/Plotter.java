package dev.locus.operation;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Takes single points of the thinnest pen that lie on a page, and finds their pixels at once. A {@link Block} suits points that
 * are computed together. Where each is computed from the last, the processor has time for this while it waits for the next. A
 * point that it does not take never lies on one that it does, so the two may be drawn in any order.
 */
public final class Plotter {
    /** Receives pixels, from index {@code from} up to {@code to}. */
    public interface Canvas {
        void ink(int[] xs, int[] ys, int from, int to, int rgb);

        /** The same with an opaque ARGB colour for each. */
        void ink(int[] xs, int[] ys, int from, int to, int[] argbs);
    }

    private static final int OPAQUE = 0xFF000000;
    // Fewer pixels of one colour are not worth inking by themselves.
    private static final int FEW = 64;

    private final Canvas canvas;
    private final int left;
    private final int top;
    private final int right;
    private final int bottom;
    // Inking each pixel at once takes three times as long, as the processor holds up later reads until it knows where
    // that write goes.
    private int[] xs = new int[OperationSink.BLOCK];
    private int[] ys = new int[OperationSink.BLOCK];
    // For each pixel, its ARGB colour, or 0 while that is the pen's. It is null until colours change often.
    private int @Nullable [] tints;
    private PenTransform transform;
    private boolean isTurned;
    // The last index that a pixel may have. It is -1 for a thicker pen.
    private int last;
    private int count;
    private int rgb;
    // The pixels before the first have been inked. Those before the second have their tints, if any have.
    private int inked;
    private int tinted;
    private long emptied;

    /** The edges belong to the page. */
    public Plotter(int left, int top, int right, int bottom, Canvas canvas) {
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
        this.canvas = canvas;
        transform = PenTransform.of(new PenState());
        last = xs.length - 1;
    }

    /** Called after each setting but a colour. It must have been flushed. */
    public void follow(PenState pen) {
        transform = PenTransform.of(pen);
        isTurned = pen.sin() != 0 || pen.cos() != 1;
        last = pen.diameter() == 1 ? xs.length - 1 : -1;
    }

    public void colour(int newRgb) {
        if (newRgb == rgb) {
            return;
        } else if (tints == null && (count == inked || count - inked >= FEW)) {
            ink();
        } else {
            expectTints();
            tintTheRest();
        }
        rgb = newRgb;
    }

    /** Inks what it holds, and makes room for at least so many points. */
    public void makeRoom(int points) {
        empty();
        if (xs.length < points) {
            xs = new int[points];
            ys = new int[points];
            tints = null;
            last = last < 0 ? last : points - 1;
        }
    }

    /** Returns false for a point that must come in a block. */
    public boolean plot(double x, double y) {
        if (count == xs.length) {
            empty();
        }
        return tryPlot(x, y);
    }

    /** The same, but also false if it is full. It calls nothing, so that the JVM inlines it into compiled code. */
    public boolean tryPlot(double x, double y) {
        double across = isTurned ? transform.x(x, y) : transform.unturnedX(x);
        double down = isTurned ? transform.y(x, y) : transform.unturnedY(y);
        int column = (int) across;
        int row = (int) down;
        int next = count;
        if (column < left
                || column > right
                || row < top
                || row > bottom
                || next > last
                || Double.isNaN(across + down)) {
            return false;
        }
        xs[next] = column;
        ys[next] = row;
        count = next + 1;
        return true;
    }

    /** The same for a point with a colour of its own. */
    public boolean tryPlot(double x, double y, int tint) {
        if (tints == null || !tryPlot(x, y)) {
            return false;
        }
        tints[count - 1] = OPAQUE | tint;
        return true;
    }

    /** Until this is called, it takes no point with a colour of its own. */
    public void expectTints() {
        if (tints == null) {
            tints = new int[xs.length];
        }
    }

    /** Returns how many points it has taken since the last time. */
    public long flush() {
        empty();
        long taken = emptied;
        emptied = 0;
        return taken;
    }

    private void empty() {
        ink();
        emptied += count;
        count = 0;
        inked = 0;
        tinted = 0;
    }

    private void ink() {
        if (tints != null) {
            tintTheRest();
            canvas.ink(xs, ys, inked, count, tints);
            Arrays.fill(tints, inked, count, 0);
        } else if (inked < count) {
            canvas.ink(xs, ys, inked, count, rgb);
        }
        inked = count;
        tinted = count;
    }

    private void tintTheRest() {
        int[] all = requireNonNull(tints);
        for (int i = tinted; i < count; i++) {
            all[i] = all[i] == 0 ? OPAQUE | rgb : all[i];
        }
        tinted = count;
    }
}
