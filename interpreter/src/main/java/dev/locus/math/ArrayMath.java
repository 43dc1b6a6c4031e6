package dev.locus.math;

/** The primitives over arrays. The common ones have a loop each, simple enough for the JVM to vectorise. */
public final class ArrayMath {
    private ArrayMath() {}

    public static void apply(Primitive primitive, double[] a, double[] b, double[] out, int count) {
        switch (primitive) {
            case ADD -> add(a, b, out, count);
            case SUBTRACT -> subtract(a, b, out, count);
            case MULTIPLY -> multiply(a, b, out, count);
            case DIVIDE -> divide(a, b, out, count);
            default -> applyOther(primitive, a, b, out, count);
        }
    }

    /** Where the condition holds, the value is {@code a}'s, and elsewhere {@code b}'s. */
    public static void select(double[] condition, double[] a, double[] b, double[] out, int count) {
        for (int i = 0; i < count; i++) out[i] = Arithmetic.isTrue(condition[i]) ? a[i] : b[i];
    }

    // Each has a method of its own, so that the JVM compiles it once and never again for a primitive that is new to it.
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

    private static void applyOther(Primitive primitive, double[] a, double[] b, double[] out, int count) {
        switch (primitive) {
            case NEGATE -> {
                for (int i = 0; i < count; i++) out[i] = -a[i];
            }
            case SQRT -> {
                for (int i = 0; i < count; i++) out[i] = Math.sqrt(a[i]);
            }
            case ABS -> {
                for (int i = 0; i < count; i++) out[i] = Math.abs(a[i]);
            }
            case LESS -> {
                for (int i = 0; i < count; i++) out[i] = Arithmetic.truth(a[i] < b[i]);
            }
            case GREATER -> {
                for (int i = 0; i < count; i++) out[i] = Arithmetic.truth(a[i] > b[i]);
            }
            default -> {
                for (int i = 0; i < count; i++) out[i] = primitive.apply(a[i], b[i]);
            }
        }
    }
}
