package dev.locus.math;

import java.util.Arrays;

/**
 * The powers of a block of values, with the bits of {@link StrictMath#pow}, whose algorithm the Java specification
 * fixes. It computes log2 of the base, multiplies that by the exponent, and raises 2 to the product. For precision, each
 * value is a head of 21 bits, whose products are exact, and a tail. As in {@link BlockTrig}, each stage is a short loop,
 * so that the JVM can vectorise it.
 */
public final class BlockPower {
    private static final int FRACTION_BITS = 52;
    private static final long FRACTION = (1L << FRACTION_BITS) - 1;
    private static final long UPPER_HALF = -1L << Integer.SIZE;
    // A base's significand is compared with 1 or 1.5, whichever is nearer in ratio. These are the fractions of about
    // sqrt(1.5), where that changes to 1.5, and of sqrt(3), where it changes to the next power of two.
    private static final long NEARER_ONE_AND_A_HALF = 0x3988FL << Integer.SIZE;
    private static final long NEARER_TWO = 0xBB67AL << Integer.SIZE;
    private static final double LOG2_ONE_AND_A_HALF_HEAD = 0x1.2b8034p-1;
    private static final double LOG2_ONE_AND_A_HALF_TAIL = 0x1.cfdeb43cfd006p-27;
    // The series for the logarithm, and its factor 2 / (3 ln 2).
    private static final double L1 = 0x1.3333333333303p-1;
    private static final double L2 = 0x1.b6db6db6fabffp-2;
    private static final double L3 = 0x1.55555518f264dp-2;
    private static final double L4 = 0x1.17460a91d4101p-2;
    private static final double L5 = 0x1.d864a93c9db65p-3;
    private static final double L6 = 0x1.a7e284a454eefp-3;
    private static final double FACTOR = 0x1.ec709dc3a03fdp-1;
    private static final double FACTOR_HEAD = 0x1.ec709ep-1;
    private static final double FACTOR_TAIL = -0x1.e2fe0145b01f5p-28;
    private static final double LN2 = 0x1.62e42fefa39efp-1;
    private static final double LN2_HEAD = 0x1.62e43p-1;
    private static final double LN2_TAIL = -0x1.05c610ca86c39p-29;
    // The algorithm compares only the upper half of a number's bits with 0.5.
    private static final double ABOVE_HALF = 0x1.00001p-1;
    private static final double LARGEST_EXPONENT = 0x1p30;
    private static final double LARGEST_LOG2 = 1_000;

    private final double[] significand;
    private final double[] centre;
    private final double[] wholeLog;
    private final double[] sumHead;
    private final double[] s;
    private final double[] sHead;
    private final double[] sTail;
    private final double[] head;
    private final double[] tail;
    private final double[] high;
    private final double[] low;
    /** The result's sign and power of two, or NaN for a value that is left to StrictMath. */
    private final double[] scale;

    public BlockPower(int size) {
        significand = new double[size];
        centre = new double[size];
        wholeLog = new double[size];
        sumHead = new double[size];
        s = new double[size];
        sHead = new double[size];
        sTail = new double[size];
        head = new double[size];
        tail = new double[size];
        high = new double[size];
        low = new double[size];
        scale = new double[size];
    }

    /** The output must not be an input. */
    public void compute(double[] bases, double[] exponents, double[] out, int count) {
        if (hasShortcut(exponents[0])) {
            Arrays.fill(out, 0, count, Double.NaN);
        } else {
            split(bases, count);
            ratio(count);
            series(count);
            logarithm(count);
            multiply(exponents, count);
            chooseScales(bases, exponents, count);
            exponential(out, count);
        }
        for (int i = 0; i < count; i++) {
            if (Double.isNaN(out[i])) {
                out[i] = StrictMath.pow(bases[i], exponents[i]);
            }
        }
    }

    /** StrictMath computes these powers in other ways, which are fast and may round differently. */
    private static boolean hasShortcut(double exponent) {
        return exponent == 2 || exponent == 0.5 || Math.abs(exponent) == 1;
    }

    /** Writes each base's size as significand * 2^wholeLog, with the significand near its centre. */
    private void split(double[] bases, int count) {
        for (int i = 0; i < count; i++) {
            long bits = Double.doubleToRawLongBits(Math.abs(bases[i]));
            long fraction = bits & FRACTION;
            long halved = (NEARER_TWO - 1 - fraction) >>> (Long.SIZE - 1);
            long halves = ((NEARER_ONE_AND_A_HALF - 1 - fraction) >>> (Long.SIZE - 1)) - halved;
            long reduced = fraction | (Double.MAX_EXPONENT - halved) << FRACTION_BITS;
            significand[i] = Double.longBitsToDouble(reduced);
            centre[i] = Double.longBitsToDouble((2L * Double.MAX_EXPONENT + halves) << (FRACTION_BITS - 1));
            wholeLog[i] = (double) ((bits >> FRACTION_BITS) - Double.MAX_EXPONENT + halved);
            // This approximates significand + centre by working on the bits, exactly as the algorithm does.
            long sum = ((reduced >> 1) | 1L << 61) + ((2 + halves) << (FRACTION_BITS - 2));
            sumHead[i] = Double.longBitsToDouble(sum & UPPER_HALF);
        }
    }

    /** s = (significand - centre) / (significand + centre) */
    private void ratio(int count) {
        for (int i = 0; i < count; i++) {
            double reciprocal = 1 / (significand[i] + centre[i]);
            sTail[i] = reciprocal;
            s[i] = (significand[i] - centre[i]) * reciprocal;
        }
        heads(s, sHead, count);
        for (int i = 0; i < count; i++) {
            double sumTail = significand[i] - (sumHead[i] - centre[i]);
            sTail[i] *= ((significand[i] - centre[i]) - sHead[i] * sumHead[i]) - sHead[i] * sumTail;
        }
    }

    /** head + tail = 3s + s^3 + ..., which is 1.5 ln(significand / centre). */
    private void series(int count) {
        for (int i = 0; i < count; i++) {
            double square = s[i] * s[i];
            low[i] = square
                    * square
                    * (L1 + square * (L2 + square * (L3 + square * (L4 + square * (L5 + square * L6)))));
        }
        for (int i = 0; i < count; i++) {
            double rest = low[i] + sTail[i] * (sHead[i] + s[i]);
            low[i] = rest;
            head[i] = 3 + sHead[i] * sHead[i] + rest;
        }
        heads(head, head, count);
        for (int i = 0; i < count; i++) {
            low[i] = sTail[i] * head[i] + (low[i] - ((head[i] - 3) - sHead[i] * sHead[i])) * s[i];
        }
        for (int i = 0; i < count; i++) {
            double product = sHead[i] * head[i];
            high[i] = product;
            head[i] = product + low[i];
        }
        heads(head, head, count);
        for (int i = 0; i < count; i++) {
            tail[i] = low[i] - (head[i] - high[i]);
        }
    }

    /** head + tail = log2 of the base's size. Twice (centre - 1) is 1 where the centre is 1.5, and else 0. */
    private void logarithm(int count) {
        for (int i = 0; i < count; i++) {
            low[i] = FACTOR_TAIL * head[i] + tail[i] * FACTOR + (centre[i] - 1) * (2 * LOG2_ONE_AND_A_HALF_TAIL);
        }
        for (int i = 0; i < count; i++) {
            double product = FACTOR_HEAD * head[i];
            high[i] = product;
            head[i] = ((product + low[i]) + (centre[i] - 1) * (2 * LOG2_ONE_AND_A_HALF_HEAD)) + wholeLog[i];
        }
        heads(head, head, count);
        for (int i = 0; i < count; i++) {
            tail[i] = low[i] - (((head[i] - wholeLog[i]) - (centre[i] - 1) * (2 * LOG2_ONE_AND_A_HALF_HEAD)) - high[i]);
        }
    }

    /** high + low = log2 of the result's size. */
    private void multiply(double[] exponents, int count) {
        heads(exponents, high, count);
        for (int i = 0; i < count; i++) {
            low[i] = (exponents[i] - high[i]) * head[i] + exponents[i] * tail[i];
        }
        for (int i = 0; i < count; i++) {
            high[i] *= head[i];
        }
    }

    /** Moves the nearest whole number from high + low to the scale. */
    private void chooseScales(double[] bases, double[] exponents, int count) {
        for (int i = 0; i < count; i++) {
            double log = low[i] + high[i];
            double size = Math.abs(log);
            double exponent = exponents[i];
            boolean isUsual = size < LARGEST_LOG2
                    && Math.abs(wholeLog[i]) < LARGEST_LOG2
                    && Math.abs(exponent) < LARGEST_EXPONENT
                    && !hasShortcut(exponent)
                    && (bases[i] > 0 || (int) exponent == exponent);
            int whole = size < ABOVE_HALF ? 0 : (int) (log < 0 ? log - 0.5 : log + 0.5);
            long sign = bases[i] > 0 ? 0 : (long) exponent << (Long.SIZE - 1);
            high[i] -= whole;
            scale[i] = isUsual
                    ? Double.longBitsToDouble(sign | (long) (whole + Double.MAX_EXPONENT) << FRACTION_BITS)
                    : Double.NaN;
        }
    }

    /** out = 2^(high + low) * scale */
    private void exponential(double[] out, int count) {
        for (int i = 0; i < count; i++) {
            head[i] = low[i] + high[i];
        }
        heads(head, head, count);
        for (int i = 0; i < count; i++) {
            low[i] = (low[i] - (head[i] - high[i])) * LN2 + head[i] * LN2_TAIL;
        }
        for (int i = 0; i < count; i++) {
            double product = head[i] * LN2_HEAD;
            double sum = product + low[i];
            high[i] = sum;
            tail[i] = low[i] - (sum - product);
        }
        for (int i = 0; i < count; i++) {
            out[i] = BlockExp.series(high[i]);
        }
        for (int i = 0; i < count; i++) {
            out[i] = high[i] * out[i] / (out[i] - 2) - (tail[i] + high[i] * tail[i]);
        }
        for (int i = 0; i < count; i++) {
            out[i] = (1 - (out[i] - high[i])) * scale[i];
        }
    }

    private static void heads(double[] values, double[] heads, int count) {
        for (int i = 0; i < count; i++) {
            heads[i] = Double.longBitsToDouble(Double.doubleToRawLongBits(values[i]) & UPPER_HALF);
        }
    }
}
