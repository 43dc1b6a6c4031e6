package dev.locus.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class ArithmeticTest {
    @Test
    void modHasTheBitsOfItsDefinition() {
        double[] values = DoubleStream.of(
                        0,
                        1e-300,
                        0.5,
                        1,
                        3,
                        6,
                        7,
                        7.25,
                        0x1p53 - 1,
                        0x1p53,
                        0x1p63,
                        1e300,
                        Double.POSITIVE_INFINITY,
                        Double.NaN)
                .flatMap(value -> DoubleStream.of(value, -value))
                .toArray();
        for (double x : values) {
            for (double divisor : values) {
                double remainder = x % divisor;
                Double expected = Math.signum(remainder) * Math.signum(divisor) < 0 ? remainder + divisor : remainder;
                assertThat(Double.valueOf(Arithmetic.mod(x, divisor)))
                        .as("mod(%s, %s)", x, divisor)
                        .isEqualTo(expected);
            }
        }
    }
}
