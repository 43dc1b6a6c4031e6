package dev.locus.actuator;

import dev.locus.operation.Op;
import dev.locus.operation.PenState;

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
        double scaleX = pen.get(Op.SET_SCALE).a();
        double scaleY = pen.get(Op.SET_SCALE).b();
        double originX = pen.originX();
        double originY = pen.originY();
        double cos = pen.cos();
        double sin = pen.sin();
        for (int i = 0; i < count; i++) {
            double x = xs[i] * scaleX;
            double y = ys[i] * scaleY;
            planeXs[i] = x * cos + y * sin + originX;
            planeYs[i] = y * cos - x * sin + originY;
        }
    }
}
