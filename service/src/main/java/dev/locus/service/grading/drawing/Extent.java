package dev.locus.service.grading.drawing;

import dev.locus.actuator.Box;

/** The bounds of some points, which need not be on the canvas. */
record Extent(double left, double top, double right, double bottom) {
    static Extent of(Box box) {
        return new Extent(box.left(), box.top(), box.right(), box.bottom());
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

    /** Whether each edge is the other's, to within a fiftieth of the size. */
    boolean isLike(Extent other) {
        double slack = girth() / 50;
        return Math.abs(left - other.left) < slack
                && Math.abs(top - other.top) < slack
                && Math.abs(right - other.right) < slack
                && Math.abs(bottom - other.bottom) < slack;
    }
}
