package dev.locus.actuator;

import dev.locus.operation.PenState;
import dev.locus.operation.PenTransform;

/**
 * Transforms points from a program's coordinates to the plane of pixels. The results are not yet truncated to whole
 * pixels.
 */
public interface Transform {
    /** The order that the language defines: scale, rotate, translate. */
    Transform STANDARD = Transform::scaleTurnMove;

    /** The output arrays may be the same as the input arrays. */
    void apply(PenState pen, double[] xs, double[] ys, int count, double[] planeXs, double[] planeYs);

    private static void scaleTurnMove(
            PenState pen, double[] xs, double[] ys, int count, double[] planeXs, double[] planeYs) {
        PenTransform transform = PenTransform.of(pen);
        for (int i = 0; i < count; i++) {
            double x = xs[i];
            double y = ys[i];
            double column = transform.x(x, y);
            double row = transform.y(x, y);
            planeXs[i] = column;
            planeYs[i] = row;
        }
    }
}
