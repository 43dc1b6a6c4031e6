package dev.locus.math;

/** The built-ins that the JDK lacks, or defines differently. */
public final class Arithmetic {
    private Arithmetic() {}

    /** Zero and NaN are false. */
    public static boolean isTrue(double x) {
        return Math.abs(x) > 0;
    }

    public static double truth(boolean holds) {
        return holds ? 1 : 0;
    }

    /** Rounds halves up. {@code floor(x + 0.5)} would be wrong: it rounds the double just below 0.5 to 1. */
    public static double round(double x) {
        double floor = Math.floor(x);
        return x - floor >= 0.5 ? floor + 1 : floor;
    }

    /** The remainder, with the sign of the divisor. */
    public static double mod(double x, double divisor) {
        double remainder = remainder(x, divisor);
        return remainder != 0 && (remainder < 0) != (divisor < 0) ? remainder + divisor : remainder;
    }

    // Gives exactly the same result as %. Programs mostly use whole numbers, and % is many times faster on integers
    // than on doubles.
    private static double remainder(double x, double divisor) {
        long whole = (long) x;
        long wholeDivisor = (long) divisor;
        boolean exact = x > 0 && x < 0x1p53 && divisor > 0 && (double) whole == x && (double) wholeDivisor == divisor;
        return exact ? (double) (whole % wholeDivisor) : x % divisor;
    }
}
