package dev.locus.actuator;

/** What smooth strokes are drawn on. A line has round ends, so one of no length is a dot. */
interface Lines {
    void line(double fromX, double fromY, double toX, double toY, int rgb, int width);

    void clear();
}
