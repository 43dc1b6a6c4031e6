package dev.locus.service.drawing.screenshot;

import dev.locus.service.pictures.ink.Mask;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Samples the ink of a figure or a screenshot, and measures how thick its strokes are. */
final class Masks {
    private static final int THICKEST = 32;
    private static final int CHORDS = 128;
    private static final double GOLDEN_RATIO = 0.6180339887;

    private Masks() {}

    /** A little more than half the width of the usual stroke or dot, going by the shortest chords through some pixels. */
    static double strokeRadius(Mask ink, List<Mask.Pixel> samples) {
        double[] widths = samples.stream()
                .limit(CHORDS)
                .mapToDouble(pixel -> Math.min(
                        Math.min(chord(ink, pixel, 1, 0), chord(ink, pixel, 0, 1)),
                        Math.sqrt(2) * Math.min(chord(ink, pixel, 1, 1), chord(ink, pixel, 1, -1))))
                .sorted()
                .toArray();
        return 1 + widths[widths.length * 3 / 5] / 2;
    }

    /** Some of the pixels, in an order in which the first few are already spread over all of them. */
    static List<Mask.Pixel> spread(Mask mask, int most) {
        List<Mask.Pixel> sample = mask.sample(most);
        return IntStream.range(0, sample.size())
                .boxed()
                .sorted(Comparator.comparingDouble(index -> index * GOLDEN_RATIO % 1))
                .map(sample::get)
                .toList();
    }

    private static int chord(Mask ink, Mask.Pixel through, int dx, int dy) {
        int length = 1;
        for (int sign = -1; sign <= 1; sign += 2) {
            for (int step = sign;
                    length < THICKEST && ink.has(through.x() + step * dx, through.y() + step * dy);
                    step += sign) {
                length++;
            }
        }
        return length;
    }
}
