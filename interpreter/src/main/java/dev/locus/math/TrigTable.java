package dev.locus.math;

/** Builds the sines of the multiples of π/256, in arithmetic on pairs of doubles. */
final class TrigTable {
    static final int STEPS = 512;

    private TrigTable() {}

    /** Each step's sine and then its cosine, as in {@link #sines}. */
    static double[] sinesAndCosines() {
        double[] sines = sines();
        double[] table = new double[2 * sines.length];
        for (int step = 0; step < STEPS; step++) {
            System.arraycopy(sines, 2 * step, table, 4 * step, 2);
            System.arraycopy(sines, 2 * ((step + STEPS / 4) % STEPS), table, 4 * step + 2, 2);
        }
        return table;
    }

    /** Each sine as a head of 26 bits, whose product with another head is exact, followed by the rest. */
    private static double[] sines() {
        double[] table = new double[2 * STEPS];
        Wide step = Wide.sum(Trig.STEP_1, Trig.STEP_2).plus(new Wide(Trig.STEP_3, 0));
        int half = STEPS / 2;
        for (int k = 1; k <= half / 2; k++) {
            Wide sine = k == half / 2 ? new Wide(1, 0) : taylorSine(step.times(new Wide(k, 0)));
            double head = head(sine.high);
            double tail = (sine.high - head) + sine.low;
            for (int mirror : new int[] {k, half - k}) {
                table[2 * mirror] = head;
                table[2 * mirror + 1] = tail;
                table[2 * (mirror + half)] = -head;
                table[2 * (mirror + half) + 1] = -tail;
            }
        }
        return table;
    }

    /** The leading 26 bits (Veltkamp's split). */
    static double head(double x) {
        double scaled = x * (0x1p27 + 1);
        return scaled - (scaled - x);
    }

    private static Wide taylorSine(Wide x) {
        Wide square = x.times(x);
        Wide term = x;
        Wide sum = x;
        for (int n = 2; n < 34; n += 2) {
            term = term.times(square).over(-n * (n + 1.0));
            sum = sum.plus(term);
        }
        return sum;
    }

    private record Wide(double high, double low) {
        static Wide sum(double a, double b) {
            double sum = a + b;
            double fromB = sum - a;
            return new Wide(sum, (a - (sum - fromB)) + (b - fromB));
        }

        static Wide product(double a, double b) {
            double product = a * b;
            double a1 = head(a);
            double a2 = a - a1;
            double b1 = head(b);
            double b2 = b - b1;
            return new Wide(product, ((a1 * b1 - product) + a1 * b2 + a2 * b1) + a2 * b2);
        }

        Wide plus(Wide other) {
            Wide sum = sum(high, other.high);
            return sum(sum.high, sum.low + low + other.low);
        }

        Wide times(Wide other) {
            Wide product = product(high, other.high);
            return sum(product.high, product.low + high * other.low + low * other.high);
        }

        Wide over(double divisor) {
            double quotient = high / divisor;
            return sum(quotient, plus(product(quotient, -divisor)).high / divisor);
        }
    }
}
