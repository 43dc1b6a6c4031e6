package dev.locus.service.grading;

import dev.locus.actuator.Box;

/**
 * What can be seen of a finished drawing.
 *
 * @param bounds of the pixels, or (0, 0) if there are none
 * @param colourSlack how far a channel may be from the reference's and still count as the same
 */
record Ink(Mask pixels, int count, Box bounds, Paint paint, int background, int colourSlack) {
    static final int COLOUR_SLACK = 16;

    static Ink of(Paint paint, int background, int colourSlack) {
        Mask pixels = paint.visibleOn(background);
        return new Ink(
                pixels, pixels.count(), pixels.bounds().orElse(new Box(0, 0, 0, 0)), paint, background, colourSlack);
    }

    static int distance(int rgb, int other) {
        int most = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            most = Math.max(most, Math.abs((rgb >> shift & 0xFF) - (other >> shift & 0xFF)));
        }
        return most;
    }

    int span() {
        return Math.max(bounds.width(), bounds.height());
    }

    boolean hasColourAt(int x, int y, int rgb, int slack) {
        return pixels.has(x, y) && distance(paint.colour(x, y), rgb) <= slack;
    }

    Ink moved(int dx, int dy) {
        Paint moved = new Paint();
        pixels.forEach((x, y) -> {
            if (Paint.PLANE.contains(x + dx, y + dy)) {
                moved.run(y + dy, x + dx, x + dx, paint.colour(x, y));
            }
        });
        return of(moved, background, colourSlack);
    }

    /** Whether the ink spreads so much less across its main axis than along it that it is one straight line. */
    boolean isStraight() {
        double[] sums = new double[5];
        pixels.forEach((x, y) -> {
            sums[0] += x;
            sums[1] += y;
            sums[2] += (double) x * x;
            sums[3] += (double) y * y;
            sums[4] += (double) x * y;
        });
        double meanX = sums[0] / count;
        double meanY = sums[1] / count;
        double varianceX = sums[2] / count - meanX * meanX;
        double varianceY = sums[3] / count - meanY * meanY;
        double mean = (varianceX + varianceY) / 2;
        double half = StrictMath.hypot((varianceX - varianceY) / 2, sums[4] / count - meanX * meanY);
        return mean - half <= Math.max(1, (mean + half) / 1_000);
    }
}
