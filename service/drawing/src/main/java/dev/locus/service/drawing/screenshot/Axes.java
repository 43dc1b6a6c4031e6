package dev.locus.service.drawing.screenshot;

import dev.locus.actuator.Box;
import dev.locus.service.pictures.decode.Pixels;
import dev.locus.service.pictures.ink.Ink;

/** Tells a plot's panel from a window's, by the ticks and numbers along two of its sides. Only a plot may stretch a figure. */
final class Axes {
    private static final int NEAREST = 5;
    private static final int FARTHEST = 36;
    private static final int LEAST_CONTRAST = 64;
    private static final int LEAST_LABELS = 2;
    private static final int LEAST_GAP = 10;
    private static final double MOST_MARKED = 0.75;

    private Axes() {}

    static boolean surround(Box panel, Pixels picture) {
        Box left = new Box(panel.left() - FARTHEST, panel.top(), panel.left() - NEAREST, panel.bottom());
        Box below = new Box(panel.left(), panel.bottom() + NEAREST, panel.right(), panel.bottom() + FARTHEST);
        Box above = new Box(panel.left(), panel.top() - FARTHEST, panel.right(), panel.top() - NEAREST);
        return hasLabels(left, true, picture) && (hasLabels(below, false, picture) || hasLabels(above, false, picture));
    }

    private static boolean hasLabels(Box beside, boolean upright, Pixels picture) {
        Box strip = beside.overlap(picture.box()).orElse(new Box(0, 0, 0, 0));
        int length = upright ? strip.height() : strip.width();
        int labels = 0;
        int marked = 0;
        int last = -LEAST_GAP - 1;
        for (int along = 1; along < length; along++) {
            if (changesAt(strip, along, upright, picture)) {
                labels += along - last > LEAST_GAP ? 1 : 0;
                marked++;
                last = along;
            }
        }
        return labels >= LEAST_LABELS && marked < MOST_MARKED * length;
    }

    // A line that runs along the strip, such as the window's border, is the same at each step and so is no mark.
    private static boolean changesAt(Box strip, int along, boolean upright, Pixels picture) {
        for (int across = 0; across < (upright ? strip.width() : strip.height()); across++) {
            int x = strip.left() + (upright ? across : along);
            int y = strip.top() + (upright ? along : across);
            if (Ink.distance(picture.at(x, y), upright ? picture.at(x, y - 1) : picture.at(x - 1, y))
                    > LEAST_CONTRAST) {
                return true;
            }
        }
        return false;
    }
}
