package dev.locus.math;

/**
 * The arctangents, with the bits of {@link StrictMath}, whose algorithms the Java specification fixes. In Java 17 those
 * are native code, which takes twice as long. Arguments that are rare or hard are still left to it.
 */
public final class Arctangent {
    private static final double SMALLEST = 0x1p-27;
    private static final double LARGEST = 0x1p59;
    private static final double PI_LOW = 0x1.1a62633145c07p-53;

    // The arctangents of 1/2, 1, 3/2 and infinity, each in two parts, and the series for what is left of an angle.
    private static final double[] KNOWN = {
        0x1.dac670561bb4fp-2, 0x1.921fb54442d18p-1, 0x1.f730bd281f69bp-1, 0x1.921fb54442d18p0
    };
    private static final double[] KNOWN_LOW = {
        0x1.a2b7f222f65e2p-56, 0x1.1a62633145c07p-55, 0x1.007887af0cbbdp-56, 0x1.1a62633145c07p-54
    };
    private static final double A0 = 0x1.555555555550dp-2;
    private static final double A1 = -0x1.999999998ebc4p-3;
    private static final double A2 = 0x1.24924920083ffp-3;
    private static final double A3 = -0x1.c71c6fe231671p-4;
    private static final double A4 = 0x1.745cdc54c206ep-4;
    private static final double A5 = -0x1.3b0f2af749a6dp-4;
    private static final double A6 = 0x1.10d66a0d03d51p-4;
    private static final double A7 = -0x1.dde2d52defd9ap-5;
    private static final double A8 = 0x1.97b4b24760debp-5;
    private static final double A9 = -0x1.2b4442c6a6c2fp-5;
    private static final double A10 = 0x1.0ad3ae322da11p-6;

    private Arctangent() {}

    public static double atan(double x) {
        double size = Math.abs(x);
        return size >= SMALLEST && size <= LARGEST ? Math.copySign(positiveAtan(size), x) : StrictMath.atan(x);
    }

    public static double atan2(double y, double x) {
        double slope = Math.abs(y / x);
        if (!(slope >= SMALLEST && slope <= LARGEST)) {
            return StrictMath.atan2(y, x);
        }
        double angle = positiveAtan(slope);
        return Math.copySign(x > 0 ? angle : Math.PI - (angle - PI_LOW), y);
    }

    private static double positiveAtan(double x) {
        if (x < 7.0 / 16) {
            return x - shortfall(x);
        }
        int nearest = x < 19.0 / 16 ? (x < 11.0 / 16 ? 0 : 1) : x < 39.0 / 16 ? 2 : 3;
        double left = switch (nearest) {
            case 0 -> (2 * x - 1) / (2 + x);
            case 1 -> (x - 1) / (x + 1);
            case 2 -> (x - 1.5) / (1 + 1.5 * x);
            default -> -1 / x;
        };
        return KNOWN[nearest] - ((shortfall(left) - KNOWN_LOW[nearest]) - left);
    }

    /** By how much the arctangent of a small number is less than that number. */
    private static double shortfall(double x) {
        double square = x * x;
        double fourth = square * square;
        double even = square * (A0 + fourth * (A2 + fourth * (A4 + fourth * (A6 + fourth * (A8 + fourth * A10)))));
        double odd = fourth * (A1 + fourth * (A3 + fourth * (A5 + fourth * (A7 + fourth * A9))));
        return x * (even + odd);
    }
}
