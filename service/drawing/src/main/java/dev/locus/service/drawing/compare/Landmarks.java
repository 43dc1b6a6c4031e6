package dev.locus.service.drawing.compare;

import dev.locus.actuator.Transform;
import dev.locus.operation.PenState;
import dev.locus.service.drawing.figure.Affine;
import dev.locus.service.drawing.figure.Placement;
import dev.locus.service.pictures.ink.Ink;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What is noted of a drawing's points as they go by, from which to guess how another drawing was moved or scaled. */
final class Landmarks {
    private static final int MOST_SAMPLES = 512;

    /** A point on the plane, and the settings that it was drawn with. */
    record Sample(double x, double y, double originX, double originY, PenState pen) {
        Sample(double x, double y, PenState pen) {
            this(x, y, pen.originX(), pen.originY(), pen);
        }
    }

    /** Evenly spaced among the points that are on the canvas. */
    final List<Sample> samples = new ArrayList<>();
    /** The farthest that a point lay from its origin, in x or in y. */
    double reach;

    PenState lastPen = new PenState();
    private double lastX = Double.NaN;
    private double lastY = Double.NaN;
    private double left = Double.POSITIVE_INFINITY;
    private double top = Double.POSITIVE_INFINITY;
    private double right = Double.NEGATIVE_INFINITY;
    private double bottom = Double.NEGATIVE_INFINITY;
    private long seen;
    private long stride = 1;
    // Two isolates may both compute them, and get the same.
    private volatile @Nullable List<Placement> origins;

    /** The pen is kept, so it must not change afterwards. */
    void note(double x, double y, PenState pen, boolean onCanvas) {
        reach(x, y, pen);
        if (onCanvas && (seen++ & (stride - 1)) == 0) {
            sample(x, y, pen);
        }
    }

    /** The same for points that are all on the canvas, and have this extent. */
    void noteOnCanvas(double[] xs, double[] ys, int count, Extent extent, PenState pen) {
        reach(extent.left(), extent.top(), pen);
        reach(extent.right(), extent.bottom(), pen);
        reach(xs[count - 1], ys[count - 1], pen);
        for (long i = -seen & (stride - 1); i < count; i += 1 + (-(seen + i + 1) & (stride - 1))) {
            sample(xs[(int) i], ys[(int) i], pen);
        }
        seen += count;
    }

    private void reach(double x, double y, PenState pen) {
        if (x < left) left = x;
        if (x > right) right = x;
        if (y < top) top = y;
        if (y > bottom) bottom = y;
        if (Math.abs(x - pen.originX()) > reach) reach = Math.abs(x - pen.originX());
        if (Math.abs(y - pen.originY()) > reach) reach = Math.abs(y - pen.originY());
        lastPen = pen;
        lastX = x;
        lastY = y;
    }

    private void sample(double x, double y, PenState pen) {
        samples.add(new Sample(x, y, pen));
        if (samples.size() == MOST_SAMPLES) {
            thin();
        }
    }

    /** The different origins of the samples, in their order, each as a shift. Call it when the drawing is complete. */
    List<Placement> origins() {
        List<Placement> known = origins;
        if (known == null) {
            known = samples.stream()
                    .map(sample -> Placement.shift(sample.originX(), sample.originY()))
                    .distinct()
                    .toList();
            origins = known;
        }
        return known;
    }

    /** Call it when the drawing is complete. It adds the last point, and forgets samples that are covered or cleared. */
    void keepVisible(Ink ink) {
        if (Tracer.isOnCanvas(lastX, lastY)) {
            samples.add(new Sample(lastX, lastY, lastPen));
        }
        samples.removeIf(sample -> !ink.pixels().has((int) sample.x(), (int) sample.y()));
    }

    /** The samples where another transform would have put them, on the canvas or not. */
    Landmarks under(Transform variant) {
        Landmarks moved = new Landmarks();
        Map<PenState, Affine> maps = new HashMap<>();
        for (Sample sample : samples) {
            Affine map = maps.computeIfAbsent(sample.pen(), pen -> Affine.instead(variant, pen));
            Sample there = new Sample(map.x(sample.x(), sample.y()), map.y(sample.x(), sample.y()), sample.pen());
            moved.note(there.x(), there.y(), there.pen(), false);
            moved.samples.add(there);
        }
        return moved;
    }

    /** Whether each sample is within a pixel of the same sample of a variant. */
    boolean isSameAs(Landmarks variant) {
        return IntStream.range(0, samples.size())
                .allMatch(i -> Math.abs(samples.get(i).x()
                                        - variant.samples.get(i).x())
                                < 1
                        && Math.abs(samples.get(i).y() - variant.samples.get(i).y()) < 1);
    }

    boolean leavesCanvas() {
        return left <= right && !(Tracer.isOnCanvas(left, top) && Tracer.isOnCanvas(right, bottom));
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
