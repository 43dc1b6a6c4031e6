package dev.locus.actuator;

import dev.locus.math.Trig;
import dev.locus.operation.Op;
import dev.locus.operation.Operation;

/** From a program's coordinates to the plane of pixels: scale, turn, move. */
public final class Transform {
    /** The transform as it is defined, and the ways in which people get it wrong. */
    public enum Variant {
        CORRECT,
        /** The turned point is mirrored about the origin. */
        Y_UPWARDS,
        /** The point is mirrored before it is turned. */
        Y_NEGATED,
        ROT_REVERSED,
        ROT_READ_AS_DEGREES,
        ROT_WRITTEN_IN_DEGREES,
        ROTATE_BEFORE_SCALE,
        TRANSLATE_FIRST,
        TRANSLATE_BEFORE_ROTATE
    }

    private final Variant variant;
    private double originX;
    private double originY;
    private double scaleX = 1;
    private double scaleY = 1;
    private double cos = 1;
    private double sin;

    public Transform(Variant variant) {
        this.variant = variant;
    }

    /** Takes up the operation, if it is one of the transform's. */
    public void set(Operation operation) {
        if (operation.op() == Op.SET_ORIGIN) {
            originX = operation.a();
            originY = operation.b();
        } else if (operation.op() == Op.SET_SCALE) {
            scaleX = operation.a();
            scaleY = operation.b();
        } else if (operation.op() == Op.SET_ROT) {
            double angle = switch (variant) {
                case ROT_REVERSED -> -operation.a();
                case ROT_READ_AS_DEGREES -> operation.a() * Math.PI / 180;
                case ROT_WRITTEN_IN_DEGREES -> operation.a() * 180 / Math.PI;
                default -> operation.a();
            };
            cos = Trig.cos(angle);
            sin = Trig.sin(angle);
        }
    }

    public double originX() {
        return originX;
    }

    public double originY() {
        return originY;
    }

    /** Gives the points on the plane, not yet truncated. */
    public void apply(double[] xs, double[] ys, int count, double[] planeXs, double[] planeYs) {
        if (variant != Variant.CORRECT) {
            for (int i = 0; i < count; i++) {
                applyVariant(xs[i], ys[i], i, planeXs, planeYs);
            }
            return;
        }
        for (int i = 0; i < count; i++) {
            double x = xs[i] * scaleX;
            double y = ys[i] * scaleY;
            planeXs[i] = x * cos + y * sin + originX;
            planeYs[i] = y * cos - x * sin + originY;
        }
    }

    private void applyVariant(double givenX, double givenY, int i, double[] planeXs, double[] planeYs) {
        double x = givenX;
        double y = variant == Variant.Y_NEGATED ? -givenY : givenY;
        boolean moved = variant == Variant.TRANSLATE_FIRST || variant == Variant.TRANSLATE_BEFORE_ROTATE;
        if (variant == Variant.TRANSLATE_FIRST) {
            x = (x + originX) * scaleX;
            y = (y + originY) * scaleY;
        } else if (variant != Variant.ROTATE_BEFORE_SCALE) {
            x = x * scaleX + (moved ? originX : 0);
            y = y * scaleY + (moved ? originY : 0);
        }
        double turnedX = x * cos + y * sin;
        double turnedY = y * cos - x * sin;
        if (variant == Variant.ROTATE_BEFORE_SCALE) {
            turnedX *= scaleX;
            turnedY *= scaleY;
        }
        planeXs[i] = turnedX + (moved ? 0 : originX);
        planeYs[i] = (variant == Variant.Y_UPWARDS ? -turnedY : turnedY) + (moved ? 0 : originY);
    }
}
