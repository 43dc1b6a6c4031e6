package dev.locus.math;

/** The primitives over arrays. The common ones have a loop each, simple enough for the JVM to vectorise. */
public final class ArrayMath {
    private ArrayMath() {}

    public static void apply(Primitive primitive, double[] a, double[] b, double[] out, int count) {
        switch (primitive) {
            case ADD -> {
                for (int i = 0; i < count; i++) out[i] = a[i] + b[i];
            }
            case SUBTRACT -> {
                for (int i = 0; i < count; i++) out[i] = a[i] - b[i];
            }
            case MULTIPLY -> {
                for (int i = 0; i < count; i++) out[i] = a[i] * b[i];
            }
            case DIVIDE -> {
                for (int i = 0; i < count; i++) out[i] = a[i] / b[i];
            }
            case NEGATE -> {
                for (int i = 0; i < count; i++) out[i] = -a[i];
            }
            case SQRT -> {
                for (int i = 0; i < count; i++) out[i] = Math.sqrt(a[i]);
            }
            case SIN -> {
                for (int i = 0; i < count; i++) out[i] = Trig.sin(a[i]);
            }
            case COS -> {
                for (int i = 0; i < count; i++) out[i] = Trig.cos(a[i]);
            }
            default -> {
                for (int i = 0; i < count; i++) out[i] = primitive.apply(a[i], b[i]);
            }
        }
    }
}
