package dev.locus.service.grading.drawing;

import dev.locus.service.grading.ink.Ink;
import java.util.ArrayList;
import java.util.List;

/** What is noted of a drawing's points as they go by, from which to guess how another drawing was moved or scaled. */
final class Landmarks {
    private static final int MOST_SAMPLES = 512;

    /** A point on the plane, and the {@code ORIGIN} that it was drawn about. */
    record Sample(double x, double y, double originX, double originY) {}

    /** Evenly spaced among the points that are on the canvas. */
    final List<Sample> samples = new ArrayList<>();
    /** The farthest that a point lay from its origin, in x or in y. */
    double reach;

    double lastOriginX;
    double lastOriginY;
    private double left = Double.POSITIVE_INFINITY;
    private double top = Double.POSITIVE_INFINITY;
    private double right = Double.NEGATIVE_INFINITY;
    private double bottom = Double.NEGATIVE_INFINITY;
    private long seen;
    private long stride = 1;

    void note(double x, double y, double originX, double originY, boolean onCanvas) {
        if (x < left) left = x;
        if (x > right) right = x;
        if (y < top) top = y;
        if (y > bottom) bottom = y;
        if (Math.abs(x - originX) > reach) reach = Math.abs(x - originX);
        if (Math.abs(y - originY) > reach) reach = Math.abs(y - originY);
        lastOriginX = originX;
        lastOriginY = originY;
        if (onCanvas && (seen++ & (stride - 1)) == 0) {
            samples.add(new Sample(x, y, originX, originY));
            if (samples.size() == MOST_SAMPLES) {
                thin();
            }
        }
    }

    /** Forgets the samples that are covered or cleared. */
    void keepVisible(Ink ink) {
        samples.removeIf(sample -> !ink.pixels().has((int) sample.x(), (int) sample.y()));
    }

    /** Of every point, on the canvas or not. */
    Extent extent() {
        return new Extent(left, top, right, bottom);
    }

    private void thin() {
        for (int i = 0; i < MOST_SAMPLES / 2; i++) {
            samples.set(i, samples.get(2 * i));
        }
        samples.subList(MOST_SAMPLES / 2, MOST_SAMPLES).clear();
        stride *= 2;
    }
}
