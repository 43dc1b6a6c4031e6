package dev.locus.math;

import org.jspecify.annotations.Nullable;

/**
 * The sines and cosines of a block of values, with the same bits as {@link Trig}. It does the same arithmetic in the same
 * order, but one stage at a time over the whole block. The JVM turns only short loops into vector instructions, so each
 * stage is a few operations long. Only the look-up in the table is done a value at a time.
 */
public final class BlockTrig {
    private final double[] rounded;
    private final double[] r;
    private final double[] rHead;
    private final double[] rTail;
    private final double[] cosLessOne;
    private final double[] sinLessR;
    private final double[] sinHead;
    private final double[] sinTail;
    private final double[] cosHead;
    private final double[] cosTail;
    private final double[] small;
    private boolean allReduced;

    public BlockTrig(int size) {
        rounded = new double[size];
        r = new double[size];
        rHead = new double[size];
        rTail = new double[size];
        cosLessOne = new double[size];
        sinLessR = new double[size];
        sinHead = new double[size];
        sinTail = new double[size];
        cosHead = new double[size];
        cosTail = new double[size];
        small = new double[size];
    }

    /** Computes whichever of the two is asked for. Neither may be the input. */
    public void compute(double[] xs, double @Nullable [] sines, double @Nullable [] cosines, int count) {
        reduce(xs, count);
        expand(count);
        lookUp(xs, count);
        if (sines != null) {
            combine(sinHead, sinTail, cosHead, cosTail, sines, count);
        }
        if (cosines != null) {
            // A quarter turn on, the sine is the cosine, and the cosine is minus the sine.
            negate(sinHead, count);
            negate(sinTail, count);
            combine(cosHead, cosTail, sinHead, sinTail, cosines, count);
        }
        for (int i = 0; !allReduced && i < count; i++) {
            if (sines != null && !Trig.isReduced(xs[i])) {
                sines[i] = Trig.sin(xs[i]);
            }
            if (cosines != null && !Trig.isReduced(xs[i])) {
                cosines[i] = Trig.cos(xs[i]);
            }
        }
    }

    // Until the last loop, rHead holds the remainder's high part and rTail its low part.
    private void reduce(double[] xs, int count) {
        for (int i = 0; i < count; i++) {
            rounded[i] = Trig.rounded(xs[i]);
            rHead[i] = Trig.remainderHigh(xs[i], Trig.steps(rounded[i]));
        }
        for (int i = 0; i < count; i++) {
            rTail[i] = Trig.remainderLow(xs[i], Trig.steps(rounded[i]), rHead[i]);
        }
        for (int i = 0; i < count; i++) {
            double high = rHead[i];
            double low = rTail[i];
            double head = TrigTable.head(high + low);
            r[i] = high + low;
            rHead[i] = head;
            rTail[i] = (high - head) + low;
        }
    }

    private void expand(int count) {
        for (int i = 0; i < count; i++) {
            cosLessOne[i] = Trig.cosLessOne(r[i]);
        }
        for (int i = 0; i < count; i++) {
            sinLessR[i] = Trig.sinLessR(r[i]);
        }
    }

    private void lookUp(double[] xs, int count) {
        for (int i = 0; i < count; i++) {
            int step = (int) Double.doubleToRawLongBits(rounded[i]);
            double a = Trig.head(step);
            double b = Trig.tail(step);
            double c = Trig.slopeHead(step);
            double d = Trig.slopeTail(step);
            sinHead[i] = a;
            sinTail[i] = b;
            cosHead[i] = c;
            cosTail[i] = d;
        }
        long outside = 0;
        for (int i = 0; i < count; i++) {
            outside |= Trig.outsideReduced(xs[i]);
        }
        allReduced = outside >= 0;
    }

    private static void negate(double[] values, int count) {
        for (int i = 0; i < count; i++) {
            values[i] = -values[i];
        }
    }

    // See Trig.combine.
    private void combine(
            double[] head, double[] tail, double[] slopeHead, double[] slopeTail, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            small[i] = tail[i] + (slopeTail[i] * r[i] + slopeHead[i] * rTail[i]);
        }
        for (int i = 0; i < count; i++) {
            double product = slopeHead[i] * rHead[i];
            double sum = head[i] + product;
            small[i] = ((head[i] - sum) + product) + small[i];
            out[i] = sum;
        }
        for (int i = 0; i < count; i++) {
            small[i] += (slopeHead[i] + slopeTail[i]) * sinLessR[i];
        }
        for (int i = 0; i < count; i++) {
            out[i] += small[i] + (head[i] + tail[i]) * cosLessOne[i];
        }
    }
}
