package dev.locus.service.drawing.compare;

import dev.locus.mistake.Mistake;
import dev.locus.mistake.WrongTransform;
import dev.locus.operation.PenState;
import dev.locus.service.drawing.figure.Placement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;

/**
 * Samples of the reference under some wrong transforms. Guesses are tried on these, as tracing a variant takes long.
 *
 * @param whole about as many from each piece, in turns, so that its first few already stand for all of it
 * @param largest the samples of each of the largest pieces, from whose bounds a placement can be guessed
 */
record Shape(Variation variation, Landmarks whole, Spots spots, List<Landmarks> largest) {
    static final int MOST_MISTAKES = 3;
    private static final int SAMPLES = 256;
    private static final int MOST_LARGEST = 6;

    /** The samples of the whole in one array. A search reads those of every shape many times over. */
    static final class Spots {
        private static final int NUMBERS = 4;
        private final double[] numbers;

        private Spots(List<Landmarks.Sample> samples) {
            numbers = samples.stream()
                    .flatMapToDouble(
                            sample -> DoubleStream.of(sample.x(), sample.originX(), sample.y(), sample.originY()))
                    .toArray();
        }

        int size() {
            return numbers.length / NUMBERS;
        }

        double x(int i, Placement placement) {
            return placement.x(numbers[NUMBERS * i], numbers[NUMBERS * i + 1]);
        }

        double y(int i, Placement placement) {
            return placement.y(numbers[NUMBERS * i + 2], numbers[NUMBERS * i + 3]);
        }
    }

    /** One for each combination of wrong transforms that gives another figure than the simpler ones do. */
    static List<Shape> allOf(Target plain) {
        Landmarks whole = interleaved(plain.pieces);
        List<Landmarks> largest = largest(plain.pieces, MOST_LARGEST);
        List<Shape> shapes = new ArrayList<>();
        for (SortedMap<Mistake, WrongTransform> transforms : combinations()) {
            Variation variation = Variation.of(transforms);
            Landmarks moved = whole.under(variation.transform());
            if (shapes.stream().noneMatch(simpler -> simpler.whole.isSameAs(moved))) {
                shapes.add(new Shape(
                        variation,
                        moved,
                        new Spots(moved.samples),
                        largest.stream()
                                .map(piece -> piece.under(variation.transform()))
                                .toList()));
            }
        }
        return shapes;
    }

    /** About the bounds that it has once it is placed. It is exact if the figure has one origin, or is zoomed as a whole. */
    Extent placedExtent(Placement placement) {
        Extent extent = whole.extent();
        PenState pen = whole.lastPen;
        double top = placement.y(extent.top(), pen.originY());
        double bottom = placement.y(extent.bottom(), pen.originY());
        return new Extent(
                placement.x(extent.left(), pen.originX()),
                Math.min(top, bottom),
                placement.x(extent.right(), pen.originX()),
                Math.max(top, bottom));
    }

    static List<Landmarks> largest(List<Piece> pieces, int most) {
        return pieces.stream()
                .map(Piece::landmarks)
                .filter(landmarks -> !landmarks.samples.isEmpty())
                .sorted(Comparator.comparingDouble(
                        landmarks -> -landmarks.extent().girth()))
                .limit(most)
                .toList();
    }

    /** The fewest mistakes first. */
    private static List<SortedMap<Mistake, WrongTransform>> combinations() {
        List<SortedMap<Mistake, WrongTransform>> all = new ArrayList<>(List.of(new TreeMap<>()));
        for (int i = 0; i < all.size() && all.get(i).size() < MOST_MISTAKES; i++) {
            SortedMap<Mistake, WrongTransform> fewer = all.get(i);
            for (Mistake mistake : Mistake.values()) {
                if (fewer.isEmpty() || mistake.compareTo(fewer.lastKey()) > 0) {
                    for (WrongTransform transform : mistake.transforms()) {
                        SortedMap<Mistake, WrongTransform> more = new TreeMap<>(fewer);
                        more.put(mistake, transform);
                        all.add(more);
                    }
                }
            }
        }
        return all;
    }

    private static Landmarks interleaved(List<Piece> pieces) {
        Landmarks whole = new Landmarks();
        int turns = Math.max(4, SAMPLES / pieces.size());
        for (int turn = 0; turn < turns; turn++) {
            for (Piece piece : pieces) {
                List<Landmarks.Sample> samples = piece.landmarks().samples;
                if (!samples.isEmpty()) {
                    // The two ends come first. Multiples of the golden ratio then spread evenly, however few are taken.
                    double along = turn == 1 ? 1 : turn * 0.6180339887 % 1;
                    whole.samples.add(samples.get((int) Math.round(along * (samples.size() - 1))));
                }
            }
        }
        return whole;
    }
}
