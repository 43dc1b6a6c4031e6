package dev.locus.service.pictures.ink;

import dev.locus.actuator.Box;
import dev.locus.actuator.Raster;
import dev.locus.source.RunContext;
import java.util.IntSummaryStatistics;
import java.util.OptionalInt;

/**
 * What can be seen of a finished drawing: the pixels that differ from its background, and their colours.
 *
 * @param bounds of the pixels, or (0, 0) if there are none
 * @param onlyColour the colour of all the pixels, if they have just one
 * @param colourSlack how far a channel may be from the reference's and still count as the same
 */
public record Ink(
        Mask pixels, int count, Box bounds, Raster colours, OptionalInt onlyColour, int background, int colourSlack) {
    public static final int COLOUR_SLACK = 16;
    /** The automatic canvas, with room for the largest dots. */
    public static final Box PLANE = new Box(-2_304, -2_304, 2_303, 2_303);

    /** {@code colours} must be of the {@link #PLANE}. */
    public static Ink of(Raster colours, int background, int colourSlack) {
        if (!colours.mayHold(argb -> argb == (Raster.OPAQUE | background))) {
            OptionalInt onlyColour = colours.onlyValue().stream()
                    .map(argb -> argb & ~Raster.OPAQUE)
                    .findAny();
            return of(Mask.of(colours), colours, onlyColour, background, colourSlack);
        }
        Box area = colours.usedArea().orElse(new Box(0, 0, 0, 0));
        Mask pixels = new Mask(area);
        IntSummaryStatistics seen = new IntSummaryStatistics();
        for (int y = area.top(); y <= area.bottom(); y++) {
            int row = y;
            colours.runs(row, (left, length, argb) -> {
                if (argb != (Raster.OPAQUE | background)) {
                    pixels.addRun(row, left, left + length - 1);
                    seen.accept(argb & ~Raster.OPAQUE);
                }
            });
        }
        OptionalInt onlyColour = seen.getMin() == seen.getMax() ? OptionalInt.of(seen.getMin()) : OptionalInt.empty();
        return of(pixels, colours, onlyColour, background, colourSlack);
    }

    private static Ink of(Mask pixels, Raster colours, OptionalInt onlyColour, int background, int colourSlack) {
        return new Ink(
                pixels,
                pixels.count(),
                pixels.bounds().orElse(new Box(0, 0, 0, 0)),
                colours,
                onlyColour,
                background,
                colourSlack);
    }

    /** The greatest difference in any channel. */
    public static int distance(int rgb, int other) {
        int most = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            most = Math.max(most, Math.abs((rgb >> shift & 0xFF) - (other >> shift & 0xFF)));
        }
        return most;
    }

    public int span() {
        return Math.max(bounds.width(), bounds.height());
    }

    public int colour(int x, int y) {
        return colours.at(x, y) & ~Raster.OPAQUE;
    }

    /** If this is false, no pixel has that colour. */
    public boolean mayHaveColour(int rgb, int slack) {
        return colours.mayHold(argb -> distance(argb, rgb) <= slack);
    }

    public boolean hasColourAt(int x, int y, int rgb, int slack) {
        return pixels.has(x, y) && distance(colour(x, y), rgb) <= slack;
    }

    public Ink moved(int dx, int dy, RunContext context) {
        Raster moved = new Raster(PLANE, context);
        pixels.forEach((x, y) -> {
            if (PLANE.contains(x + dx, y + dy)) {
                moved.put(x + dx, y + dy, colours.at(x, y));
            }
        });
        return of(moved, background, colourSlack);
    }

    /** Whether the ink spreads so much less across its main axis than along it that it is one straight line. */
    public boolean isStraight() {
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
