package dev.locus.math;

import java.util.Arrays;

/**
 * The exponentials of a block of values, with the bits of {@link StrictMath#exp}, whose algorithm the Java specification
 * fixes. It takes x = k·ln 2 + r, approximates the exponential of r by a rational function, and scales that by 2^k. As in
 * {@link BlockTrig}, each stage is a short loop, so that the JVM can vectorise it.
 */
public final class BlockExp {
    // Outside these, the result is 1 + x, or is close to overflowing or underflowing.
    private static final double SMALLEST = 0x1p-27;
    private static final double LARGEST = 700;
    // The algorithm compares only the upper half of a number's bits with ln 2 / 2, and with three times that.
    private static final double FIRST_STEP = Double.longBitsToDouble(0x3FD62E43L << 32);
    private static final double SECOND_STEP = Double.longBitsToDouble(0x3FF0A2B2L << 32);
    private static final double STEPS_PER_UNIT = 0x1.71547652b82fep0;
    private static final double LN2_HIGH = 0x1.62e42feep-1;
    private static final double LN2_LOW = 0x1.a39ef35793c76p-33;
    private static final double P1 = 0x1.555555555553ep-3;
    private static final double P2 = -0x1.6c16c16bebd93p-9;
    private static final double P3 = 0x1.1566aaf25de2cp-14;
    private static final double P4 = -0x1.bbd41c5d26bf1p-20;
    private static final double P5 = 0x1.6376972bea4dp-25;
    private static final int EXPONENT_SHIFT = 52;

    private final double[] steps;
    private final double[] scales;
    private final double[] high;
    private final double[] r;

    public BlockExp(int size) {
        steps = new double[size];
        scales = new double[size];
        high = new double[size];
        r = new double[size];
    }

    /** The output must not be the input. */
    public void compute(double[] xs, double[] out, int count) {
        if (!chooseSteps(xs, count)) {
            ArrayMath.apply(Primitive.EXP, xs, xs, out, count);
            return;
        }
        for (int i = 0; i < count; i++) {
            double rest = xs[i] - steps[i] * LN2_HIGH;
            high[i] = rest;
            r[i] = rest - steps[i] * LN2_LOW;
        }
        for (int i = 0; i < count; i++) {
            out[i] = series(r[i]);
        }
        for (int i = 0; i < count; i++) {
            out[i] = steps[i] * LN2_LOW - r[i] * out[i] / (2 - out[i]);
        }
        for (int i = 0; i < count; i++) {
            out[i] = (1 - (out[i] - high[i])) * scales[i];
        }
    }

    /** The polynomial in the rational function. */
    static double series(double r) {
        double square = r * r;
        return r - square * (P1 + square * (P2 + square * (P3 + square * (P4 + square * P5))));
    }

    /** Returns whether every value is in the range that the block's loops are right for. */
    private boolean chooseSteps(double[] xs, int count) {
        // Along a curve, most blocks lie between two values with the same sign and k. Then all their values share it.
        double least = xs[0] < xs[count - 1] ? xs[0] : xs[count - 1];
        double most = xs[0] < xs[count - 1] ? xs[count - 1] : xs[0];
        if (isUsual(least)
                && isUsual(most)
                && least * most > 0
                && step(least) == step(most)
                && allBetween(xs, count, least, most)) {
            Arrays.fill(steps, 0, count, step(least));
            Arrays.fill(scales, 0, count, scale(step(least)));
            return true;
        }
        for (int i = 0; i < count; i++) {
            if (!isUsual(xs[i])) {
                return false;
            }
            int k = step(xs[i]);
            steps[i] = k;
            scales[i] = scale(k);
        }
        return true;
    }

    private static boolean allBetween(double[] xs, int count, double least, double most) {
        for (int i = 0; i < count; i++) {
            if (!(xs[i] >= least && xs[i] <= most)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isUsual(double x) {
        return Math.abs(x) >= SMALLEST && Math.abs(x) <= LARGEST;
    }

    private static int step(double x) {
        double size = Math.abs(x);
        int k = size >= SECOND_STEP ? (int) (STEPS_PER_UNIT * size + 0.5) : size >= FIRST_STEP ? 1 : 0;
        return x < 0 ? -k : k;
    }

    private static double scale(int k) {
        return Double.longBitsToDouble((long) (k + Double.MAX_EXPONENT) << EXPONENT_SHIFT);
    }
}
