package dev.locus.tier.lanes;

import dev.locus.math.Primitive;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The results of costly instructions in one run, by their operands. Loops that run over the same range, such as the
 * circles of a disc, compute the same blocks. A block is found by its values and not by its source, so a match is exact.
 */
public final class RecentBlocks {
    private static final int MAX_BLOCKS = 512;
    // A run of fewer blocks would spend more on the table than it could save.
    private static final int FIRST_OFFERS = 32;
    private static final int SEEN = 1 << 11;
    private static final long SCRAMBLER = 0x9E3779B97F4A7C15L;

    /** {@code second} is the cosines beside the sines, or else the second operand. */
    @SuppressWarnings("ArrayRecordComponent") // Blocks are never compared as records.
    private record Block(Schedule.Form form, Primitive primitive, double[] first, double[] second, double[] out) {}

    private final Map<Integer, Block> blocks = new HashMap<>();
    // Most blocks never come again, so one is kept only when its hash has been seen before.
    private int @Nullable [] seen;
    private long offers;

    static boolean suits(Schedule.Instruction instruction) {
        return instruction.primitive().isCostly() && instruction.form() != Schedule.Form.FILL;
    }

    /** If the results are known, writes them and returns true. */
    boolean recall(Schedule.Instruction instruction, double[][] registers, int count) {
        double[] a = registers[instruction.a()];
        double[] b = registers[instruction.b()];
        Block block = blocks.isEmpty() ? null : blocks.get(hash(instruction, registers, count));
        boolean isPair = instruction.form() == Schedule.Form.SIN_COS;
        if (block == null
                || block.form() != instruction.form()
                || block.primitive() != instruction.primitive()
                || !isSame(block.first(), a, count)
                || !(isPair || isSame(block.second(), b, count))) {
            return false;
        }
        System.arraycopy(block.out(), 0, registers[instruction.out()], 0, count);
        if (isPair) {
            System.arraycopy(block.second(), 0, b, 0, count);
        }
        return true;
    }

    /** Called when the instruction has been computed. */
    void offer(Schedule.Instruction instruction, double[][] registers, int count) {
        if (++offers < FIRST_OFFERS) {
            return;
        } else if (seen == null) {
            seen = new int[SEEN];
        }
        int hash = hash(instruction, registers, count);
        if (seen[hash & (SEEN - 1)] == hash && blocks.size() < MAX_BLOCKS) {
            double[] first = Arrays.copyOf(registers[instruction.a()], count);
            double[] second =
                    instruction.b() == instruction.a() ? first : Arrays.copyOf(registers[instruction.b()], count);
            double[] out = Arrays.copyOf(registers[instruction.out()], count);
            blocks.put(hash, new Block(instruction.form(), instruction.primitive(), first, second, out));
        }
        seen[hash & (SEEN - 1)] = hash;
    }

    private static boolean isSame(double[] kept, double[] values, int count) {
        return Arrays.equals(kept, 0, kept.length, values, 0, count);
    }

    private static int hash(Schedule.Instruction instruction, double[][] registers, int count) {
        double[] a = registers[instruction.a()];
        long hash = Double.doubleToRawLongBits(a[0]) * SCRAMBLER + Double.doubleToRawLongBits(a[count - 1]);
        if (instruction.form() == Schedule.Form.APPLY) {
            hash = hash * SCRAMBLER + Double.doubleToRawLongBits(registers[instruction.b()][0]);
        }
        hash = (hash ^ (hash >>> Integer.SIZE)) + instruction.primitive().ordinal();
        return (int) ((hash * SCRAMBLER) >>> Integer.SIZE);
    }
}
