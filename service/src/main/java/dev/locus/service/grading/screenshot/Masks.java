package dev.locus.service.grading.screenshot;

import dev.locus.actuator.Box;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.List;
import dev.locus.service.grading.ink.Mask;
import java.util.Optional;

/** The operations on boxes and masks that only this package needs. */
final class Masks {
    private static final int THICKEST = 8;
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
        for (int y = Math.max(box.top(), room.top()); left <= right && y <= Math.min(box.bottom(), room.bottom()); y++) {
            mask.addRun(y, left, right);
        }
    }

    static Mask filled(Box box) {
        Mask mask = new Mask(box);
        fill(mask, box);
        return mask;
    }

    /** About half the width of the usual stroke or dot, going by the largest square that fits in much of the ink. */
    static double strokeRadius(Mask ink) {
        int count = ink.count();
        int square = 0;
        while (square < THICKEST && 3 * ink.shrunk(square + 1).grown(square + 1).count() > count) {
            square++;
        }
        return (square + 1) * Math.sqrt(2);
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
}
