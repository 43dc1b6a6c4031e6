package dev.locus.service.drawing.screenshot;

import dev.locus.service.pictures.decode.Pixels;
import dev.locus.service.pictures.ink.Ink;
import dev.locus.service.pictures.ink.Mask;
import dev.locus.source.RunContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One of a picture's common colours, taken for the background of the drawing, and the ink that stands out from it. */
final class Paper {
    private static final int MOST_COLOURS = 4;
    private static final int SAMPLES_A_SIDE = 96;
    private static final double LEAST_SHARE = 0.02;
    private static final int SAME_COLOUR = 12;

    // A shrunken dot is faint, so faint pixels count. Beside strong ink they are only JPEG's ripples or a line's soft
    // edge, so there a pixel needs a share of the strongest ink in its block, up to a limit.
    private static final int FAINTEST = 12;
    private static final int STRONGEST_RIPPLE = 64;
    private static final double RIPPLE_SHARE = 0.4;
    private static final double LEAST_PATTERN = 0.25;
    private static final int BLOCK = 16;

    final Pixels picture;
    final int colour;
    final Mask ink;

    /** A {@code patterned} paper has faint marks of its own, such as a grid or what shows through a window. */
    Paper(Pixels picture, int colour, boolean patterned, RunContext context) {
        this.picture = picture;
        this.colour = colour;
        ink = new Mask(picture.box());
        int width = picture.width();
        int[] strengths = new int[BLOCK * width];
        int[] peaks = new int[width / BLOCK + 1];
        for (int top = 0; top < picture.height(); top += BLOCK) {
            context.check();
            int rows = Math.min(BLOCK, picture.height() - top);
            Arrays.fill(peaks, 0);
            for (int row = 0; row < rows; row++) {
                measureRow(top + row, strengths, row * width, peaks);
            }
            Arrays.setAll(
                    peaks,
                    block -> Math.max(patterned ? STRONGEST_RIPPLE : FAINTEST, Math.min(STRONGEST_RIPPLE, (int)
                            (RIPPLE_SHARE * peaks[block]))));
            for (int row = 0; row < rows; row++) {
                addRow(top + row, strengths, row * width, peaks);
            }
        }
    }

    /** The colours that could be the drawing's background, the commonest first. */
    static List<Integer> colours(Pixels picture) {
        Map<Integer, Integer> counts = new TreeMap<>();
        int stride = 1 + picture.width() / SAMPLES_A_SIDE;
        for (int y = 0, row = 0; y < picture.height(); y += 1 + picture.height() / SAMPLES_A_SIDE, row++) {
            for (int x = row % stride; x < picture.width(); x += stride) {
                counts.merge(picture.at(x, y), 1, Integer::sum);
            }
        }
        double least = LEAST_SHARE
                * counts.values().stream().mapToInt(Integer::intValue).sum();
        List<Integer> colours = new ArrayList<>();
        while (colours.size() < MOST_COLOURS && !counts.isEmpty()) {
            int commonest = Collections.max(counts.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            List<Integer> alike = counts.keySet().stream()
                    .filter(rgb -> Ink.distance(rgb, commonest) <= SAME_COLOUR)
                    .toList();
            if (alike.stream().mapToInt(counts::remove).sum() < least) {
                break;
            }
            colours.add(commonest);
        }
        return colours;
    }

    /** Whether so much of the ink is faint that it may be a pattern of the paper. */
    boolean mayBePatterned() {
        return strength(ink, LEAST_PATTERN) <= STRONGEST_RIPPLE;
    }

    /** How far a pixel stands out from the paper, from 0 to 255. */
    int strength(int x, int y) {
        return Ink.distance(picture.at(x, y), colour);
    }

    /** The strength that the strongest tenth of some pixels reach. */
    int strength(Mask pixels) {
        return strength(pixels, 0.9);
    }

    /** The strength that a share of some pixels do not exceed. */
    int strength(Mask pixels, double quantile) {
        int[] sorted = pixels.sample(SAMPLES_A_SIDE * BLOCK).stream()
                .mapToInt(pixel -> strength(pixel.x(), pixel.y()))
                .sorted()
                .toArray();
        return sorted.length == 0 ? 0 : sorted[(int) (sorted.length * quantile)];
    }

    private void measureRow(int y, int[] strengths, int start, int[] peaks) {
        int last = colour;
        int strength = 0;
        int[] pixels = picture.rgb();
        int width = picture.width();
        for (int x = 0; x < width; x++) {
            int rgb = pixels[y * width + x];
            if (rgb != last) {
                last = rgb;
                strength = Ink.distance(rgb, colour);
            }
            strengths[start + x] = strength;
            if (strength > peaks[x / BLOCK]) {
                peaks[x / BLOCK] = strength;
            }
        }
    }

    private void addRow(int y, int[] strengths, int start, int[] thresholds) {
        int width = picture.width();
        for (int x = 0; x < width; x++) {
            int left = x;
            while (x < width && strengths[start + x] > thresholds[x / BLOCK]) {
                x++;
            }
            if (x > left) {
                ink.addRun(y, left, x - 1);
            }
        }
    }
}
