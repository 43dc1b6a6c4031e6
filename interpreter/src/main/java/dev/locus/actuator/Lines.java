package dev.locus.actuator;

/** The target that smooth strokes are drawn on. A line has round ends, so a line of length zero is a dot. */
interface Lines {
    void line(double fromX, double fromY, double toX, double toY, int rgb, int width);

    default void dot(double x, double y, int rgb, int width) { line(x, y, x, y, rgb, width); }

void clear();
}
