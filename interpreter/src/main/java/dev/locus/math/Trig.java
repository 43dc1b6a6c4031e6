package dev.locus.math;

/**
 * Sine and cosine with the same bits on every JVM and CPU, and nearly always correctly rounded.
 *
 * <p>Pixels are truncated, so the last bit shows. {@code Math.sin} may differ between machines, and {@code
 * StrictMath.sin} is slower and rounds wrongly often enough to move pixels. Here x = k·π/256 + r, the sine and cosine
 * of k·π/256 come from a table, and short polynomials in r do the rest, using only {@code + - *}.
 */
public final class Trig {
    private static final double LARGEST_REDUCED = 1e5;
    private static final double SMALLEST_REDUCED = 0x1p-27;
    private static final double STEPS_PER_RADIAN = 256 / Math.PI;

    // π/256 in three parts. The first two have 30 bits, so their products with any k below 2^23 are exact.
    static final double STEP_1 = 0x1.921fb548p-7;
    static final double STEP_2 = -0x1.de973dc8p-38;
    static final double STEP_3 = -0x1.9d9cceba3f91fp-69;

    // Adding 1.5·2^52 rounds to an integer and leaves it in the low bits.
    private static final double ROUNDER = 0x1.8p52;

    private static final int QUARTER_TURN = TrigTable.STEPS / 4;
    // For each step, the head and the tail of its sine, and those of its cosine.
    private static final double[] TABLE = TrigTable.sinesAndCosines();

    private Trig() {}

    public static double sin(double x) {
        return isReduced(x) ? shiftedSine(x, 0) : StrictMath.sin(x);
    }

    public static double cos(double x) {
        return x == 0 || isReduced(x) ? shiftedSine(x, QUARTER_TURN) : StrictMath.cos(x);
    }

    static boolean isReduced(double x) {
        double size = Math.abs(x);
        return size >= SMALLEST_REDUCED && size <= LARGEST_REDUCED;
    }

    /** Negative unless {@link #isReduced}. Sizes are in the order of their bits, which need no branch to compare. */
    static long outsideReduced(double x) {
        long size = Double.doubleToRawLongBits(x) & Long.MAX_VALUE;
        return (size - Double.doubleToRawLongBits(SMALLEST_REDUCED))
                | (Double.doubleToRawLongBits(LARGEST_REDUCED) - size);
    }

    private static double shiftedSine(double x, int shift) {
        double rounded = rounded(x);
        double k = steps(rounded);
        double high = remainderHigh(x, k);
        return combine((int) Double.doubleToRawLongBits(rounded) + shift, high, remainderLow(x, k, high));
    }

    /** A number whose lowest bits are k. */
    static double rounded(double x) {
        return x * STEPS_PER_RADIAN + ROUNDER;
    }

    static double steps(double rounded) {
        return rounded - ROUNDER;
    }

    static double remainderHigh(double x, double k) {
        return (x - k * STEP_1) - k * STEP_2;
    }

    static double remainderLow(double x, double k, double high) {
        return (((x - k * STEP_1) - high) - k * STEP_2) - k * STEP_3;
    }

    /** The leading bits of the sine of so many steps. */
    static double head(int step) {
        return TABLE[row(step)];
    }

    static double tail(int step) {
        return TABLE[row(step) + 1];
    }

    static double slopeHead(int step) {
        return TABLE[row(step) + 2];
    }

    static double slopeTail(int step) {
        return TABLE[row(step) + 3];
    }

    private static int row(int step) {
        return (4 * step) & (4 * TrigTable.STEPS - 4);
    }

    static double cosLessOne(double r) {
        double square = r * r;
        return square * (-0.5 + square * (1.0 / 24 - square * (1.0 / 720)));
    }

    static double sinLessR(double r) {
        double square = r * r;
        return r * square * (-1.0 / 6 + square * (1.0 / 120 - square * (1.0 / 5040)));
    }

    // sin(a + r) = sin a + r·cos a + sin a·(cos r - 1) + cos a·(sin r - r), with the first two terms summed exactly.
    private static double combine(int step, double high, double low) {
        double sinHead = head(step);
        double sinTail = tail(step);
        double cosHead = slopeHead(step);
        double cosTail = slopeTail(step);
        double r = high + low;
        double rHead = TrigTable.head(r);
        double rTail = (high - rHead) + low;
        double product = cosHead * rHead;
        double sum = sinHead + product;
        double small = ((sinHead - sum) + product) + (sinTail + (cosTail * r + cosHead * rTail));
        return sum + ((small + (cosHead + cosTail) * sinLessR(r)) + (sinHead + sinTail) * cosLessOne(r));
    }
}
