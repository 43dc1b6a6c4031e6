package dev.locus.service.drawing.compare;

import dev.locus.actuator.Box;

/** The bounds of some points, which need not be on the canvas. */
record Extent(double left, double top, double right, double bottom) {
    static Extent of(Box box) {
        return new Extent(box.left(), box.top(), box.right(), box.bottom());
    }

    /** Of some points that are given as two arrays. It is NaN if a point is. */
    static Extent of(double[] xs, double[] ys, int count) {
        double left = xs[0];
        double top = ys[0];
        double right = left;
        double bottom = top;
        for (int i = 1; i < count; i++) {
            double x = xs[i];
            double y = ys[i];
            if (!(x >= left && x <= right && y >= top && y <= bottom)) {
                if (Double.isNaN(x + y)) {
                    return new Extent(Double.NaN, Double.NaN, Double.NaN, Double.NaN);
                }
                if (x < left) left = x;
                if (x > right) right = x;
                if (y < top) top = y;
                if (y > bottom) bottom = y;
            }
        }
        return new Extent(left, top, right, bottom);
    }

    double centreX() {
        return (left + right) / 2;
    }

    double centreY() {
        return (top + bottom) / 2;
    }

    double girth() {
        return right - left + bottom - top;
    }

    double span() {
        return Math.max(right - left, bottom - top);
    }

    /** Whether the two differ only in size and place. */
    boolean hasShapeOf(Extent other) {
        double width = (right - left) * other.girth() / girth();
        return Math.abs(width - (other.right - other.left)) <= 2 + other.girth() / 40;
    }

    /** With a margin of a tenth of the size. */
    boolean nearlyContains(double x, double y) {
        double margin = span() / 10;
        return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
    }

    /** Whether each edge is the other's, to within a fiftieth of the size. */
    boolean isLike(Extent other) {
        double slack = girth() / 50;
        return Math.abs(left - other.left) < slack
                && Math.abs(top - other.top) < slack
                && Math.abs(right - other.right) < slack
                && Math.abs(bottom - other.bottom) < slack;
    }
}
