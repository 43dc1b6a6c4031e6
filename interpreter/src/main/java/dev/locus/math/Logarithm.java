package dev.locus.math;

/**
 * The natural logarithm, with the bits of {@link StrictMath#log}, whose algorithm the Java specification fixes. In Java 17 that is
 * native code, which takes three times as long. With x = 2^k (1 + f) and s = f / (2 + f), it sums a series in s.
 */
public final class Logarithm {
    private static final int FRACTION_BITS = 52;
    private static final long FRACTION = (1L << FRACTION_BITS) - 1;
    // The upper 20 bits of a fraction: at the square root of 2, and where the second way of summing is used.
    private static final int ROOT_OF_TWO = 0x6A09C;
    private static final int SECOND_FROM = 0x6147A;
    private static final int SECOND_TO = 0x6B851;
    private static final int ALL = 0xFFFFF;
    private static final double LN2_HIGH = 0x1.62e42feep-1;
    private static final double LN2_LOW = 0x1.a39ef35793c76p-33;
    private static final double L1 = 0x1.5555555555593p-1;
    private static final double L2 = 0x1.999999997fa04p-2;
    private static final double L3 = 0x1.2492494229359p-2;
    private static final double L4 = 0x1.c71c51d8e78afp-3;
    private static final double L5 = 0x1.7466496cb03dep-3;
    private static final double L6 = 0x1.39a09d078c69fp-3;
    private static final double L7 = 0x1.2f112df3e5244p-3;

    private Logarithm() {}

    public static double ln(double x) {
        long bits = Double.doubleToRawLongBits(x);
        int upper = (int) (bits >> Integer.SIZE) & ALL;
        // Near a power of two the algorithm takes a shortcut.
        if (!(x >= Double.MIN_NORMAL && x <= Double.MAX_VALUE) || ((upper + 2) & ALL) < 3) {
            return StrictMath.log(x);
        }
        int halved = (ROOT_OF_TWO - 1 - upper) >>> (Integer.SIZE - 1);
        double k = (double) ((bits >> FRACTION_BITS) - Double.MAX_EXPONENT + halved);
        double f =
                Double.longBitsToDouble((bits & FRACTION) | (long) (Double.MAX_EXPONENT - halved) << FRACTION_BITS) - 1;
        double s = f / (2 + f);
        double rest = series(s * s);
        if (((upper - SECOND_FROM) | (SECOND_TO - upper)) > 0) {
            double halfSquare = 0.5 * f * f;
            return k * LN2_HIGH - ((halfSquare - (s * (halfSquare + rest) + k * LN2_LOW)) - f);
        }
        return k * LN2_HIGH - ((s * (f - rest) - k * LN2_LOW) - f);
    }

    private static double series(double square) {
        double fourth = square * square;
        return square * (L1 + fourth * (L3 + fourth * (L5 + fourth * L7)))
                + fourth * (L2 + fourth * (L4 + fourth * L6));
    }
}
