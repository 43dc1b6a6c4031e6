package dev.locus.actuator;

/** The target that smooth strokes are drawn on. A line has round ends, so a line of length zero is a dot. */
interface Lines {
    void line(double fromX, double fromY, double toX, double toY, int rgb, int width);

    /** A line of no length, one pixel wide. */
    default void dot(double x, double y, int rgb) {
        line(x, y, x, y, rgb, 1);
    }

    void clear();
}
