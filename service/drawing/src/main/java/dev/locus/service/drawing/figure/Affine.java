package dev.locus.service.drawing.figure;

import dev.locus.actuator.Transform;
import dev.locus.mistake.WrongTransform;
import dev.locus.operation.PenState;

/** The map that takes (x, y) to (xx * x + xy * y + dx, yx * x + yy * y + dy). */
public record Affine(double xx, double xy, double yx, double yy, double dx, double dy) {
    private static final Affine IDENTITY = new Affine(1, 0, 0, 1, 0, 0);

    /** Takes a point that the right transform put on the plane to where another transform would have put it. */
    public static Affine instead(Transform other, PenState pen) {
        return other.equals(WrongTransform.NONE)
                ? IDENTITY
                : of(other, pen).after(of(Transform.STANDARD, pen).inverse());
    }

    public double x(double x, double y) {
        return xx * x + xy * y + dx;
    }

    public double y(double x, double y) {
        return yx * x + yy * y + dy;
    }

    private static Affine of(Transform transform, PenState pen) {
        double[] xs = {0, 1, 0};
        double[] ys = {0, 0, 1};
        transform.apply(pen, xs, ys, xs.length, xs, ys);
        return new Affine(xs[1] - xs[0], xs[2] - xs[0], ys[1] - ys[0], ys[2] - ys[0], xs[0], ys[0]);
    }

    private Affine after(Affine first) {
        return new Affine(
                xx * first.xx + xy * first.yx,
                xx * first.xy + xy * first.yy,
                yx * first.xx + yy * first.yx,
                yx * first.xy + yy * first.yy,
                x(first.dx, first.dy),
                y(first.dx, first.dy));
    }

    // A SCALE of 0 loses one coordinate. The pseudo-inverse then takes that coordinate to be 0.
    private Affine inverse() {
        double determinant = xx * yy - xy * yx;
        double squares = Math.max(Double.MIN_NORMAL, xx * xx + xy * xy + yx * yx + yy * yy);
        Affine linear = determinant == 0
                ? new Affine(xx / squares, yx / squares, xy / squares, yy / squares, 0, 0)
                : new Affine(yy / determinant, -xy / determinant, -yx / determinant, xx / determinant, 0, 0);
        return linear.after(new Affine(1, 0, 0, 1, -dx, -dy));
    }
}
