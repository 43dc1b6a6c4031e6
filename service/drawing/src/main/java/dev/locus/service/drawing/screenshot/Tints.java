package dev.locus.service.drawing.screenshot;

import dev.locus.actuator.Raster;
import dev.locus.service.pictures.ink.Ink;
import dev.locus.service.pictures.ink.Mask;
import dev.locus.source.RunContext;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Restores the colours of ink in a screenshot. Zooming and anti-aliasing mix a line's colour with the paper's, and JPEG drains it,
 * so no single pixel can be trusted. Each stretch of ink is judged by its average: if the figure's colour could look like
 * that, the stretch gets the figure's colour, and otherwise the colour of its strongest pixel.
 */
final class Tints {
    private static final int CELL_SHIFT = 5;
    private static final int LEAST_PIXELS = 16;
    private static final int MOST_SAMPLES = 20_000;
    private static final int NONE = -1;
    private static final double MOST_DEGREES = 12;
    private static final double MOST_LOSSY_DEGREES = 16;
    private static final double[] SATURATIONS = {1};
    private static final double[] LOSSY_SATURATIONS = {0.15, 0.3, 0.5, 0.75, 1, 1.5};
    // A stroke of this radius has pixels in its middle that are not mixed with the paper.
    private static final double SOLID_RADIUS = 4;
    private static final int SLACK = 24;
    private static final int LOSSY_SLACK = 64;
    private static final double[] LUMA = {0.299, 0.587, 0.114};

    private record Cell(int colour, int column, int row) {}

    /** The picture's pixels where the figure has one colour. */
    private final class Stretch {
        final double[] sum = new double[3];
        int count;
        int strongest = paper.colour;
        int weakest = NONE;

        void add(int rgb) {
            Arrays.setAll(sum, channel -> sum[channel] + channel(rgb, channel) - channel(paper.colour, channel));
            count++;
            strongest = strength(rgb) > strength(strongest) ? rgb : strongest;
            weakest = weakest == NONE || strength(rgb) < strength(weakest) ? rgb : weakest;
        }
    }

    private final Template template;
    private final Paper paper;
    private final View view;
    private final double strokeRadius;
    private final RunContext context;
    private final Map<Integer, Stretch> byColour = new HashMap<>();
    private final Map<Cell, Stretch> byCell = new HashMap<>();
    private final Map<Cell, Integer> restored = new HashMap<>();
    private final Stretch whole;
    private final int reach;

    /** {@code matched} is the picture's ink that lies on the figure. */
    Tints(Template template, Paper paper, View view, Mask matched, double strokeRadius, RunContext context) {
        this.template = template;
        this.paper = paper;
        this.view = view;
        this.strokeRadius = strokeRadius;
        this.context = context;
        whole = new Stretch();
        reach = Math.max(2, template.tolerance);
        for (Mask.Pixel pixel : matched.sample(MOST_SAMPLES)) {
            int x = (int) Math.round(view.planeX(pixel.x()));
            int y = (int) Math.round(view.planeY(pixel.y()));
            int rgb = paper.picture.at(pixel.x(), pixel.y());
            int wanted = wanted(x, y);
            whole.add(rgb);
            if (wanted != NONE && isAlone(wanted, x, y)) {
                byColour.computeIfAbsent(wanted, first -> new Stretch()).add(rgb);
                byCell.computeIfAbsent(cell(wanted, x, y), first -> new Stretch())
                        .add(rgb);
            }
        }
    }

    Ink paint(Mask pixels) {
        Raster paint = new Raster(Ink.PLANE, context);
        // Between two dots of the figure there is no ink to take a colour from, so the nearest sample gives it.
        Map<Cell, Integer> between = new HashMap<>();
        for (int row = pixels.box().top(); row <= pixels.box().bottom(); row++) {
            context.check();
            pixels.forEachInRow(row, (x, y) -> {
                int wanted = wanted(x, y);
                int colour = wanted != NONE
                        ? wanted
                        : between.computeIfAbsent(new Cell(NONE, x >> 2, y >> 2), first -> nearest(x, y));
                int rgb = template.near.has(x, y)
                        ? restored.computeIfAbsent(cell(colour, x, y), this::restoredColour)
                        : seen(x, y);
                if (rgb != paper.colour) {
                    paint.put(x, y, Raster.OPAQUE | rgb);
                }
            });
        }
        return Ink.of(paint, paper.colour, Ink.COLOUR_SLACK);
    }

    private int restoredColour(Cell cell) {
        Stretch overall = byColour.get(cell.colour());
        Stretch local = byCell.get(cell);
        if (local != null && local.count >= LEAST_PIXELS && !couldBe(cell.colour(), local, 2)) {
            return local.strongest;
        } else if (overall != null && overall.count >= LEAST_PIXELS && !couldBe(cell.colour(), overall, 1)) {
            return local != null && couldBe(cell.colour(), local, 1)
                    ? visible(cell.colour())
                    : (local == null ? overall : local).strongest;
        }
        return visible(cell.colour());
    }

    // On paper of the wrong colour, the figure's own colour may be that of the paper.
    private int visible(int colour) {
        return colour == paper.colour ? whole.strongest : colour;
    }

    /** A short stretch is noisier than all the ink of a colour, and so is given more {@code latitude}. */
    private boolean couldBe(int colour, Stretch stretch, int latitude) {
        boolean lossy = paper.picture.lossy();
        int shown =
                paper.picture.grey() ? (int) Math.round(luma(channel -> channel(colour, channel))) * 0x010101 : colour;
        boolean crisp = !lossy
                && whole.weakest != NONE
                && strength(stretch.strongest) == strength(stretch.weakest)
                && view.leastZoom() > 0.99
                && strength(whole.weakest) > LOSSY_SLACK;
        int slack = lossy ? LOSSY_SLACK : SLACK;
        int excess = strength(stretch.strongest) - strength(shown);
        if (excess > latitude * slack
                || ((crisp || strokeRadius >= SOLID_RADIUS) && latitude == 1 && excess < -slack)) {
            return false;
        }
        double[] wanted = new double[3];
        Arrays.setAll(wanted, channel -> channel(shown, channel) - channel(paper.colour, channel));
        double grey = luma(channel -> wanted[channel]);
        return Arrays.stream(lossy ? LOSSY_SATURATIONS : SATURATIONS)
                .mapToObj(saturation -> Arrays.stream(wanted)
                        .map(value -> grey + saturation * (value - grey))
                        .toArray())
                .anyMatch(tint -> degrees(tint, stretch.sum) <= latitude * (lossy ? MOST_LOSSY_DEGREES : MOST_DEGREES));
    }

    /** The figure's colour at or beside a pixel of the plane. */
    private int wanted(int x, int y) {
        if (template.ink.onlyColour().isPresent()) {
            return template.ink.onlyColour().getAsInt();
        }
        for (int radius = 0; radius <= reach; radius++) {
            for (int row = y - radius; row <= y + radius; row++) {
                for (int column = x - radius; column <= x + radius; column++) {
                    if (template.ink.pixels().has(column, row)) {
                        return template.ink.colour(column, row);
                    }
                }
            }
        }
        return NONE;
    }

    // Where two colours meet, the picture shows a mixture of them, or the one that was drawn later.
    private boolean isAlone(int colour, int x, int y) {
        int radius = template.ink.onlyColour().isPresent() ? 0 : reach + 1;
        for (int row = y - radius; row <= y + radius; row++) {
            for (int column = x - radius; column <= x + radius; column++) {
                if (template.ink.pixels().has(column, row) && template.ink.colour(column, row) != colour) {
                    return false;
                }
            }
        }
        return true;
    }

    private int nearest(int x, int y) {
        Mask.Pixel nearest = Collections.min(
                template.samples, Comparator.comparingInt(pixel -> Math.abs(pixel.x() - x) + Math.abs(pixel.y() - y)));
        return template.ink.colour(nearest.x(), nearest.y());
    }

    private int seen(int x, int y) {
        int column = (int) Math.max(0, Math.min(paper.picture.width() - 1, Math.round(view.x(x))));
        int row = (int) Math.max(0, Math.min(paper.picture.height() - 1, Math.round(view.y(y))));
        return paper.ink.has(column, row) ? paper.picture.at(column, row) : whole.strongest;
    }

    private int strength(int rgb) {
        return Ink.distance(rgb, paper.colour);
    }

    private static Cell cell(int colour, int x, int y) {
        return new Cell(colour, x >> CELL_SHIFT, y >> CELL_SHIFT);
    }

    private static int channel(int rgb, int channel) {
        return rgb >> (16 - 8 * channel) & 0xFF;
    }

    private static double luma(IntToDoubleFunction channels) {
        return IntStream.range(0, 3)
                .mapToDouble(channel -> LUMA[channel] * channels.applyAsDouble(channel))
                .sum();
    }

    private static double degrees(double[] one, double[] other) {
        return Math.toDegrees(StrictMath.acos(
                Math.min(1, dot(one, other) / Math.sqrt(dot(one, one) * dot(other, other)))));
    }

    private static double dot(double[] one, double[] other) {
        return one[0] * other[0] + one[1] * other[1] + one[2] * other[2];
    }
}
