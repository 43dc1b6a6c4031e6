package dev.locus.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrigTest {
    private static final MathContext DIGITS = new MathContext(60);
    private static final BigDecimal TWO_PI =
            new BigDecimal("6.28318530717958647692528676655900576839433879875021164194989");

    @Test
    void isWithinAHairOfCorrectlyRounded() {
        Random random = new Random(1);
        for (int i = 1; i <= 1500; i++) {
            // Multiples of π/100 meet the zeros, where reducing the angle loses the most.
            for (double x :
                    new double[] {i * Math.PI / 100, (2 * random.nextDouble() - 1) * Math.pow(10, i % 10 - 4)}) {
                assertThat(ulpsOff(Trig.sin(x), series(x, 1))).as("sin %s", x).isLessThan(0.501);
                assertThat(ulpsOff(Trig.cos(x), series(x, 0))).as("cos %s", x).isLessThan(0.501);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.0, -0.0, 1e-300, 1e6, -1e300, Double.NaN, Double.POSITIVE_INFINITY})
    void agreesWithStrictMathOutsideTheTable(double x) {
        assertThat(List.of(Trig.sin(x), Trig.cos(x))).containsExactly(StrictMath.sin(x), StrictMath.cos(x));
    }

    private static double ulpsOff(double value, BigDecimal exact) {
        return new BigDecimal(value).subtract(exact).abs().doubleValue() / Math.ulp(exact.doubleValue());
    }

    /** Taylor's series from the given power: 1 for the sine, 0 for the cosine. */
    private static BigDecimal series(double angle, int firstPower) {
        BigDecimal x = new BigDecimal(angle).remainder(TWO_PI);
        BigDecimal factor = x.multiply(x, DIGITS).negate();
        BigDecimal term = x.pow(firstPower);
        BigDecimal sum = term;
        for (long n = firstPower + 1L; n < 80; n += 2) {
            term = term.multiply(factor).divide(BigDecimal.valueOf(n * (n + 1)), DIGITS);
            sum = sum.add(term, DIGITS);
        }
        return sum;
    }
}
