package dev.locus.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BlockPowerTest {
    private static final int SIZE = 256;
    private static final double[] ODD = {
        0, -0.0, 1, -1, 2, 0.5, -0.5, 3, 4.9e-324, 2e-308, 1e308, 0x1p31, 1e19, Double.NaN, 1 / 0.0, -1 / 0.0
    };
    private final Random random = new Random(13);

    @Test
    void aBlockHasTheBitsOfStrictMath() {
        BlockPower power = new BlockPower(SIZE);
        for (int block = 0; block < Integer.getInteger("locus.blocks", 6_000); block++) {
            int count = block % 5 == 0 ? 1 + random.nextInt(SIZE) : SIZE;
            double[] bases = new double[count];
            double[] exponents = new double[count];
            double[] expected = new double[count];
            for (int i = 0; i < count; i++) {
                bases[i] = base(block % 4);
                exponents[i] = exponent(block / 4 % 5, bases[i]);
                expected[i] = StrictMath.pow(bases[i], exponents[i]);
            }
            double[] out = new double[count];
            power.compute(bases, exponents, out, count);
            assertThat(Arrays.mismatch(out, expected)).as("block %d", block).isEqualTo(-1);
        }
    }

    private double base(int kind) {
        return switch (kind) {
            case 0 -> random.nextDouble(-2, 2);
            // Near these, the algorithm changes the centre of its series.
            case 1 ->
                Math.scalb(Math.sqrt(1.5 * random.nextInt(1, 3)) + random.nextGaussian() * 1e-6, random.nextInt(-3, 3));
            case 2 -> Double.longBitsToDouble(random.nextLong());
            default -> random.nextBoolean() ? ODD[random.nextInt(ODD.length)] : 1 + random.nextGaussian() * 1e-7;
        };
    }

    private double exponent(int kind, double base) {
        double perDoubling = StrictMath.log(2) / StrictMath.log(Math.abs(base));
        return switch (kind) {
            case 0 -> random.nextInt(-9, 10);
            case 1 -> random.nextDouble(-3, 3);
            // Where the result's power of two is rounded, and where the result overflows or underflows.
            case 2 -> (random.nextInt(-3, 3) + 0.5 + random.nextGaussian() * 1e-6) * perDoubling;
            case 3 -> random.nextDouble(-1_100, 1_100) * perDoubling;
            default -> ODD[random.nextInt(ODD.length)];
        };
    }
}
