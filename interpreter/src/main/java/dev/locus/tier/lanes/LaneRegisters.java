package dev.locus.tier.lanes;

import dev.locus.math.BlockExp;
import dev.locus.math.BlockPower;
import dev.locus.math.BlockTrig;
import dev.locus.operation.OperationSink;
import java.util.Arrays;

/** The buffers that lanes compute in. An isolate keeps them between runs; each is written before it is read. */
public final class LaneRegisters {
    static final int MAX = 1 << 13;

    final BlockTrig trig = new BlockTrig(OperationSink.BLOCK);
    final BlockExp exp = new BlockExp(OperationSink.BLOCK);
    final BlockPower power = new BlockPower(OperationSink.BLOCK);

    private double[][] registers = new double[0][];

    double[][] atLeast(int count) {
        int had = registers.length;
        if (had < count) {
            registers = Arrays.copyOf(registers, count);
            for (int i = had; i < count; i++) {
                registers[i] = new double[OperationSink.BLOCK];
            }
        }
        return registers;
    }
}
