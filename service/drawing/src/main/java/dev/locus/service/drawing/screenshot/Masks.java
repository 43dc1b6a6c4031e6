package dev.locus.service.drawing.screenshot;

import dev.locus.actuator.Box;
import dev.locus.service.pictures.ink.Mask;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The operations on boxes and masks that only this package needs. */
final class Masks {
    private static final int THICKEST = 32;
    private static final int CHORDS = 128;
    private static final double GOLDEN_RATIO = 0.6180339887;

    private Masks() {}

    static Optional<Box> overlap(Box one, Box other) {
        Box both = new Box(
                Math.max(one.left(), other.left()),
                Math.max(one.top(), other.top()),
                Math.min(one.right(), other.right()),
                Math.min(one.bottom(), other.bottom()));
        return both.width() > 0 && both.height() > 0 ? Optional.of(both) : Optional.empty();
    }

    static long area(Box box) {
        return (long) box.width() * box.height();
    }

    static boolean holds(Box outer, Box inner) {
        return outer.union(inner).equals(outer);
    }

    /** Adds as much of a box as the mask has room for. */
    static void fill(Mask mask, Box box) {
        Box room = mask.box();
        int left = Math.max(box.left(), room.left());
        int right = Math.min(box.right(), room.right());
        for (int y = Math.max(box.top(), room.top());
                left <= right && y <= Math.min(box.bottom(), room.bottom());
                y++) {
            mask.addRun(y, left, right);
        }
    }

    static Mask filled(Box box) {
        Mask mask = new Mask(box);
        fill(mask, box);
        return mask;
    }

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
