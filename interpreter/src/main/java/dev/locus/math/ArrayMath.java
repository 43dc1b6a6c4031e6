package dev.locus.math;

import java.util.Arrays;

/**
 * The primitives over arrays. Each has a loop in a method of its own, so that the JVM vectorises or inlines what it can, and
 * never compiles one again for a primitive that is new to it.
 */
public final class ArrayMath {
    // As long as the longest block of values.
    private static final double[] ZEROS = new double[256];

    private ArrayMath() {}

    public static void apply(Primitive primitive, double[] a, double[] b, double[] out, int count) {
        switch (primitive) {
            case ADD -> add(a, b, out, count);
            case SUBTRACT -> subtract(a, b, out, count);
            case MULTIPLY -> multiply(a, b, out, count);
            case DIVIDE -> divide(a, b, out, count);
            case NEGATE -> negate(a, out, count);
            case LESS -> less(a, b, out, count);
            case AT_MOST -> atMost(a, b, out, count);
            case EQUAL -> equal(a, b, out, count);
            case UNEQUAL -> unequal(a, b, out, count);
            case NOT -> not(a, out, count);
            case SQRT -> sqrt(a, out, count);
            case ABS -> abs(a, out, count);
            case FLOOR -> floor(a, out, count);
            case CEIL -> ceil(a, out, count);
            case ROUND -> round(a, out, count);
            case SIGN -> sign(a, out, count);
            case MIN -> min(a, b, out, count);
            case MAX -> max(a, b, out, count);
            case MOD -> mod(a, b, out, count);
            case GREATER -> less(b, a, out, count);
            case AT_LEAST -> atMost(b, a, out, count);
            default -> costly(primitive, a, b, out, count);
        }
    }

    /** The same for adding, subtracting or multiplying by one number. */
    public static void apply(Primitive primitive, double[] a, double b, double[] out, int count) {
        if (primitive == Primitive.MULTIPLY) {
            multiply(a, b, out, count);
        } else {
            add(a, primitive == Primitive.ADD ? b : -b, out, count);
        }
    }

    /** Whether the values of two arrays are all finite. It overwrites {@code scratch}. */
    @SuppressWarnings("IdentityBinaryExpression") // That is the test.
    public static boolean allFinite(double[] a, double[] b, double[] scratch, int count) {
        // A number less itself is zero, unless it is infinite or NaN. Unlike a test of each, both steps are vectorised.
        for (int i = 0; i < count; i++) scratch[i] = (a[i] - a[i]) + (b[i] - b[i]);
        return allZero(scratch, count);
    }

    /** Where the condition holds, the value is {@code a}'s, and elsewhere {@code b}'s. */
    public static void select(double[] condition, double[] a, double[] b, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = Arithmetic.isTrue(condition[i]) ? a[i] : b[i];
    }

    private static void add(double[] a, double[] b, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = a[i] + b[i];
    }

    private static void add(double[] a, double b, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = a[i] + b;
    }

    private static void multiply(double[] a, double b, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = a[i] * b;
    }

    private static void subtract(double[] a, double[] b, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = a[i] - b[i];
    }

    private static void multiply(double[] a, double[] b, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = a[i] * b[i];
    }

    private static void divide(double[] a, double[] b, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = a[i] / b[i];
    }

    private static void negate(double[] a, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = -a[i];
    }

    private static void less(double[] a, double[] b, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = Arithmetic.truth(a[i] < b[i]);
    }

    private static void atMost(double[] a, double[] b, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = Arithmetic.truth(a[i] <= b[i]);
    }

    private static void equal(double[] a, double[] b, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = Arithmetic.truth(a[i] == b[i]);
    }

    private static void unequal(double[] a, double[] b, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = Arithmetic.truth(a[i] != b[i]);
    }

    private static void not(double[] a, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = Arithmetic.truth(!Arithmetic.isTrue(a[i]));
    }

    private static void sqrt(double[] a, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = Math.sqrt(a[i]);
    }

    private static void abs(double[] a, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = Math.abs(a[i]);
    }

    private static void floor(double[] a, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = Math.floor(a[i]);
    }

    private static void ceil(double[] a, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = Math.ceil(a[i]);
    }

    private static void round(double[] a, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = Arithmetic.round(a[i]);
    }

    private static void sign(double[] a, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = Math.signum(a[i]);
    }

    private static void min(double[] a, double[] b, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = Math.min(a[i], b[i]);
    }

    private static void max(double[] a, double[] b, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = Math.max(a[i], b[i]);
    }

    private static void mod(double[] a, double[] b, double[] out, int count) {
        if (!tryMod(a, b, out, count)) {
            for (int i = 0; i < count; i++) out[i] = Arithmetic.mod(a[i], b[i]);
        }
    }

    // The steps of Arithmetic.mod in loops that are vectorised, for one divisor, no negative value and no rare case.
    private static boolean tryMod(double[] a, double[] b, double[] out, int count) {
        double unit = b[0];
        if (count < 2 || !Arrays.equals(b, 0, count - 1, b, 1, count) || !Arithmetic.hasShortQuotient(0, unit)) {
            return false;
        }
        double least = 1 / (Arithmetic.MOST_TIMES * unit);
        for (int i = 0; i < count; i++) out[i] = Math.floor(a[i] * least);
        if (!allZero(out, count)) {
            return false;
        }
        for (int i = 0; i < count; i++) out[i] = Arithmetic.lessTimes(a[i], Math.floor(a[i] / unit), unit);
        for (int i = 0; i < count; i++) {
            if (out[i] < 0) {
                out[i] += unit;
            }
        }
        return true;
    }

    // Arrays compares bits, so minus zero is not zero.
    private static boolean allZero(double[] values, int count) {
        return Arrays.equals(values, 0, count, ZEROS, 0, count);
    }

    // Beside the time of these, that of choosing the primitive for each value is nothing.
    private static void costly(Primitive primitive, double[] a, double[] b, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = primitive.apply(a[i], b[i]);
    }
}
