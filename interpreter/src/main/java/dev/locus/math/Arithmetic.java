package dev.locus.math;

/** The built-ins that the JDK lacks, or defines differently. */
public final class Arithmetic {
    static final double MOST_TIMES = 0x1p24;
    private static final double LARGEST_UNIT = 0x1p500;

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
        if (x > 0 && hasShortQuotient(x, divisor)) {
            return shortRemainder(x, divisor);
        }
        double remainder = remainder(x, divisor);
        return remainder != 0 && (remainder < 0) != (divisor < 0) ? remainder + divisor : remainder;
    }

    // Gives exactly the same result as %, which is many times slower.
    private static double remainder(double x, double divisor) {
        double size = Math.abs(x);
        double unit = Math.abs(divisor);
        if (!hasShortQuotient(size, unit)) {
            return largeRemainder(x, divisor);
        }
        return Math.copySign(shortRemainder(size, unit), x);
    }

    private static double shortRemainder(double size, double unit) {
        double left = lessTimes(size, Math.floor(size / unit), unit);
        // The quotient may have been rounded up to a whole number.
        return left < 0 ? left + unit : left;
    }

    static boolean hasShortQuotient(double size, double unit) {
        return size < MOST_TIMES * unit && unit > 1 / LARGEST_UNIT && unit < LARGEST_UNIT;
    }

    /** For a short quotient, this is exact: each half of the unit has so few bits that its product is, and so are the differences. */
    static double lessTimes(double size, double times, double unit) {
        double head = TrigTable.head(unit);
        return (size - times * head) - times * (unit - head);
    }

    // Those of random number generators are of whole numbers.
    private static double largeRemainder(double x, double divisor) {
        long whole = (long) x;
        long wholeDivisor = (long) divisor;
        boolean exact = x > 0 && x < 0x1p62 && divisor > 0 && (double) whole == x && (double) wholeDivisor == divisor;
        return exact ? (double) (whole % wholeDivisor) : x % divisor;
    }
}
