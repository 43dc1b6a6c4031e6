package dev.locus.math;

import static org.assertj.core.api.Assertions.fail;

import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.DoubleStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The built-ins that Locus computes in its own way must have the bits of their plain definitions, alone and in blocks. */
class PrimitiveTest {
    private static final int BLOCK = 256;
    private static final int BLOCKS = Integer.getInteger("locus.blocks", 2_000);
    private static final double[] EDGES = {
        0,
        1,
        2,
        0.5,
        3,
        0.1,
        0.7,
        7.0 / 16,
        11.0 / 16,
        19.0 / 16,
        39.0 / 16,
        Math.sqrt(2),
        0x1.6a09cp0,
        0x1.6147ap0,
        0x1.6b852p0,
        0x1p-27,
        0x1p24,
        0x1p53,
        0x1p59,
        0x1p62,
        2147483647,
        Double.MIN_NORMAL,
        Double.MAX_VALUE,
        Double.POSITIVE_INFINITY,
        Double.NaN
    };
    private static final Map<Primitive, DoubleBinaryOperator> DEFINITIONS = Map.of(
            Primitive.LN, (a, b) -> StrictMath.log(a),
            Primitive.ATAN, (a, b) -> StrictMath.atan(a),
            Primitive.ATAN2, StrictMath::atan2,
            Primitive.MOD, (a, b) -> a % b != 0 && (a % b < 0) != (b < 0) ? a % b + b : a % b);

    @ParameterizedTest
    @EnumSource(Primitive.class)
    void hasTheBitsOfItsDefinition(Primitive primitive) {
        SplittableRandom random = new SplittableRandom(primitive.ordinal());
        DoubleBinaryOperator definition = DEFINITIONS.getOrDefault(primitive, primitive::apply);
        double[] out = new double[BLOCK];
        for (int block = 0; block < (DEFINITIONS.containsKey(primitive) ? BLOCKS : 20); block++) {
            // A block with one divisor and no negative value is computed in another way.
            boolean isPlain = block % 2 == 0;
            double first = number(random);
            double[] b = DoubleStream.generate(() -> isPlain ? first : number(random))
                    .limit(BLOCK)
                    .toArray();
            int bits = random.nextInt(28);
            // A multiple of the second operand, or a number beside one, is where a remainder is hardest.
            double[] a = DoubleStream.of(b)
                    .map(unit -> isPlain
                            ? Math.abs(near(unit * random.nextInt(1 << bits), random)
                                    + unit * random.nextInt(2) * random.nextDouble())
                            : random.nextInt(3) == 0 ? near(unit * random.nextInt(1 << bits), random) : number(random))
                    .toArray();
            ArrayMath.apply(primitive, a, b, out, BLOCK);
            for (int i = 0; i < BLOCK; i++) {
                double expected = definition.applyAsDouble(a[i], b[i]);
                if (Double.compare(out[i], expected) != 0
                        || Double.compare(primitive.apply(a[i], b[i]), expected) != 0) {
                    fail(
                            "%s of %a and %a is %a, not %a or %a",
                            primitive, a[i], b[i], expected, out[i], primitive.apply(a[i], b[i]));
                }
            }
        }
    }

    private static double number(SplittableRandom random) {
        double size = switch (random.nextInt(6)) {
            case 0 -> Double.longBitsToDouble(random.nextLong());
            case 1 -> near(EDGES[random.nextInt(EDGES.length)], random);
            case 2 -> random.nextLong(1L << random.nextInt(63));
            case 3 -> Math.scalb(random.nextDouble(), random.nextInt(-70, 70));
            default -> random.nextDouble(4);
        };
        return random.nextInt(4) == 0 ? -size : size;
    }

    private static double near(double value, SplittableRandom random) {
        return random.nextInt(4) == 0
                ? value
                : value
                        + Math.scalb(Math.ulp(value), random.nextBoolean() ? 0 : random.nextInt(36))
                                * random.nextInt(-2, 3);
    }
}
