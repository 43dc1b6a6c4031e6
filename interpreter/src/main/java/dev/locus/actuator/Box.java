package dev.locus.actuator;

import java.util.Optional;

/** A rectangle of pixels on the plane. All four edges belong to it. */
public record Box(int left, int top, int right, int bottom) {
    public int width() {
        return right - left + 1;
    }

    public int height() {
        return bottom - top + 1;
    }

    public long area() {
        return (long) width() * height();
    }

    public Box grownBy(int margin) {
        return new Box(left - margin, top - margin, right + margin, bottom + margin);
    }

    public Box union(Box other) {
        return new Box(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    /** The pixels that are in both, if there are any. */
    public Optional<Box> overlap(Box other) {
        Box both = new Box(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
        return both.width() > 0 && both.height() > 0 ? Optional.of(both) : Optional.empty();
    }

    public boolean contains(int x, int y) {
        return x >= left && x <= right && y >= top && y <= bottom;
    }

    public boolean contains(Box inner) {
        return union(inner).equals(this);
    }

    /** Whether it holds all of these pixels. The loop has no branch, so that the JVM can vectorise it. */
    boolean containsAll(int[] xs, int[] ys, int count) {
        int signs = 0;
        for (int i = 0; i < count; i++) {
            signs |= (xs[i] - left) | (right - xs[i]) | (ys[i] - top) | (bottom - ys[i]);
        }
        return signs >= 0;
    }
}
