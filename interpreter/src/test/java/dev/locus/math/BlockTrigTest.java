package dev.locus.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BlockTrigTest {
    private static final int SIZE = 256;
    private static final double[] ODD = {0, -0.0, 1e-9, 1e5, 1.1e5, 1e300, Double.NaN, Double.NEGATIVE_INFINITY};

    // There are enough blocks for the JVM to compile the loops to vector instructions on the way.
    @Test
    void aBlockHasTheBitsOfItsValuesOneByOne() {
        Random random = new Random(13);
        BlockTrig trig = new BlockTrig(SIZE);
        double[] xs = new double[SIZE];
        for (int block = 0; block < 10_000; block++) {
            int count = block % 3 == 0 ? 1 + random.nextInt(SIZE) : SIZE;
            for (int i = 0; i < count; i++) {
                xs[i] = switch (block % 4) {
                    case 0 -> random.nextInt(-2_000, 2_000) * Math.PI / 256;
                    case 1 -> random.nextInt(50) == 0 ? ODD[random.nextInt(ODD.length)] : random.nextGaussian();
                    default -> random.nextGaussian() * Math.pow(10, random.nextInt(-7, 5));
                };
            }
            double[] sines = block % 5 == 1 ? null : new double[count];
            double[] cosines = block % 5 == 2 ? null : new double[count];
            trig.compute(xs, sines, cosines, count);
            assertThat(sines == null
                            || Arrays.equals(
                                    sines,
                                    Arrays.stream(xs, 0, count).map(Trig::sin).toArray()))
                    .as("the sines of block %d", block)
                    .isTrue();
            assertThat(cosines == null
                            || Arrays.equals(
                                    cosines,
                                    Arrays.stream(xs, 0, count).map(Trig::cos).toArray()))
                    .as("the cosines of block %d", block)
                    .isTrue();
        }
    }
}
