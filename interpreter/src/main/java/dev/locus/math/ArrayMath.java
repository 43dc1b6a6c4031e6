package dev.locus.math;

/**
 * The primitives over arrays. Each has a loop in a method of its own, so that the JVM vectorises or inlines what it can, and
 * never compiles one again for a primitive that is new to it.
 */
public final class ArrayMath {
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

    /** Where the condition holds, the value is {@code a}'s, and elsewhere {@code b}'s. */
    public static void select(double[] condition, double[] a, double[] b, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = Arithmetic.isTrue(condition[i]) ? a[i] : b[i];
    }

    private static void add(double[] a, double[] b, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = a[i] + b[i];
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
        for (int i = 0; i < count; i++) out[i] = Arithmetic.mod(a[i], b[i]);
    }

    // Beside the time of these, that of choosing the primitive for each value is nothing.
    private static void costly(Primitive primitive, double[] a, double[] b, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = primitive.apply(a[i], b[i]);
    }
}
