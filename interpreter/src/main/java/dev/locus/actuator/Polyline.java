package dev.locus.actuator;

import dev.locus.operation.PenState;
import dev.locus.runtime.Pen;
import java.util.function.IntPredicate;

/**
 * Draws one stroke, clipped to the picture. Most steps are shorter than a pixel, so steps in the same direction are
 * merged into one line.
 */
final class Polyline {
    private static final double STRAY = 0.15;
    // A direction measured over a shorter distance than this would be mostly rounding error.
    private static final double LEAST_HEADING = 0.25;

    private final Box clip;
    private final PenState settings;
    private final Lines lines;
    private boolean open;
    // The current line runs from the anchor to the tip. It is extended while new points continue in its direction.
    private double anchorX;
    private double anchorY;
    private double tipX;
    private double tipY;
    private double headingX;
    private double headingY;
    private double reached;

    Polyline(Box area, PenState settings, Lines lines) {
        clip = area.grownBy(Pen.MAX_DIAMETER);
        this.settings = settings;
        this.lines = lines;
    }

    void start(double x, double y) {
        anchorX = x;
        anchorY = y;
        tipX = x;
        tipY = y;
        reached = 0;
        open = true;
    }

    void extend(double x, double y) {
        if (reached > 0) {
            double along = (x - anchorX) * headingX + (y - anchorY) * headingY;
            if (along >= reached && Math.abs((x - anchorX) * headingY - (y - anchorY) * headingX) <= STRAY) {
                reached = along;
            } else {
                end();
                start(tipX, tipY);
            }
        }
        tipX = x;
        tipY = y;
        if (reached == 0) {
            double length = Math.sqrt((x - anchorX) * (x - anchorX) + (y - anchorY) * (y - anchorY));
            if (length >= LEAST_HEADING) {
                headingX = (x - anchorX) / length;
                headingY = (y - anchorY) / length;
                reached = length;
            }
        }
    }

    void end() {
        if (open) {
            open = false;
            // Clip from the end that is nearer to the origin. A very distant end has too little precision to find where
            // the line enters the picture.
            if (Math.abs(anchorX) + Math.abs(anchorY) <= Math.abs(tipX) + Math.abs(tipY)
                    || clip.contains((int) anchorX, (int) anchorY)) {
                clipped(anchorX, anchorY, tipX - anchorX, tipY - anchorY);
            } else {
                clipped(tipX, tipY, anchorX - tipX, anchorY - tipY);
            }
        }
    }

    /** Draws points from an index on as strokes of their own, for as long as they are that and lie in a box. Returns where it stopped. */
    int dots(double[] xs, double[] ys, int from, int count, IntPredicate startsStroke, Box box) {
        double left = box.left();
        double top = box.top();
        double right = box.right();
        double bottom = box.bottom();
        double centre = centre();
        int rgb = settings.rgb();
        int i = from;
        for (;
                i < count
                        && startsStroke.test(i + 1)
                        && xs[i] >= left
                        && xs[i] <= right
                        && ys[i] >= top
                        && ys[i] <= bottom;
                i++) {
            lines.dot(xs[i] + centre, ys[i] + centre, rgb);
        }
        return i;
    }

    // This offset makes a line at whole coordinates cover the same pixels as dots would, so that it is not blurred.
    private double centre() {
        return settings.diameter() % 2 == 0 ? 1 : 0.5;
    }

    void clear() {
        lines.clear();
    }

    private void clipped(double x, double y, double dx, double dy) {
        double enter = Math.max(
                0,
                Math.max(
                        crossing(x, dx, clip.left(), clip.right(), true),
                        crossing(y, dy, clip.top(), clip.bottom(), true)));
        double leave = Math.min(
                1,
                Math.min(
                        crossing(x, dx, clip.left(), clip.right(), false),
                        crossing(y, dy, clip.top(), clip.bottom(), false)));
        double centre = centre();
        if (enter <= leave) {
            lines.line(
                    within(x + enter * dx) + centre,
                    within(y + enter * dy) + centre,
                    within(x + leave * dx) + centre,
                    within(y + leave * dy) + centre,
                    settings.rgb(),
                    settings.diameter());
        }
    }

    // For a very long line, rounding error can put the clipped end far outside the picture.
    private double within(double value) {
        return Math.max(Math.min(clip.left(), clip.top()), Math.min(Math.max(clip.right(), clip.bottom()), value));
    }

    private static double crossing(double from, double delta, int least, int most, boolean entering) {
        if (delta == 0) {
            return (from >= least && from <= most) == entering ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        return ((delta > 0) == entering ? least - from : most - from) / delta;
    }
}
