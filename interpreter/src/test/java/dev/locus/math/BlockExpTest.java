package dev.locus.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BlockExpTest {
    private static final int SIZE = 256;
    private static final double[] ODD = {0, -1e-9, 709.9, -740, Double.NaN, Double.NEGATIVE_INFINITY};

    @Test
    void aBlockHasTheBitsOfStrictMath() {
        Random random = new Random(13);
        BlockExp exp = new BlockExp(SIZE);
        for (int block = 0; block < 10_000; block++) {
            double[] xs = new double[block % 3 == 0 ? 1 + random.nextInt(SIZE) : SIZE];
            for (int i = 0; i < xs.length; i++) {
                xs[i] = switch (block % 4) {
                    // Near the odd multiples of ln 2 / 2, the number of steps changes.
                    case 0 -> (random.nextInt(-4, 4) + 0.5) * Math.log(2) + random.nextGaussian() * 1e-6;
                    case 1 -> random.nextInt(500) == 0 ? ODD[random.nextInt(ODD.length)] : random.nextGaussian();
                    default -> random.nextDouble(-7, 7) * Math.pow(10, random.nextInt(-3, 3));
                };
            }
            if (block % 5 == 0) {
                // A short stretch of a curve, which now and then has a value that strays from it.
                double start = xs[0];
                Arrays.setAll(xs, i -> random.nextInt(1_000) == 0 ? -start : start + i * 1e-3);
            }
            double[] out = new double[xs.length];
            exp.compute(xs, out, xs.length);
            assertThat(Arrays.mismatch(
                            out, Arrays.stream(xs).map(StrictMath::exp).toArray()))
                    .as("block %d", block)
                    .isEqualTo(-1);
        }
    }
}
