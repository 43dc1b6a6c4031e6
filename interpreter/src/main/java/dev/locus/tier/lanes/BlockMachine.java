package dev.locus.tier.lanes;

import dev.locus.math.ArrayMath;
import dev.locus.math.BlockExp;
import dev.locus.math.BlockPower;
import dev.locus.math.BlockTrig;
import dev.locus.math.Primitive;
import dev.locus.operation.OperationSink;
import java.util.Arrays;

/** Carries out a schedule on a block of values. An isolate keeps one between runs; each register is written before it is read. */
public final class BlockMachine {
    static final int MAX_REGISTERS = 1 << 13;

    private final BlockTrig trig = new BlockTrig(OperationSink.BLOCK);
    private final BlockExp exp = new BlockExp(OperationSink.BLOCK);
    private final BlockPower power = new BlockPower(OperationSink.BLOCK);

    final double[] scratch = new double[OperationSink.BLOCK];
    double[][] registers = new double[0][];

    void makeRoomFor(Schedule schedule) {
        int had = registers.length;
        if (had < schedule.registerCount) {
            registers = Arrays.copyOf(registers, schedule.registerCount);
            for (int i = had; i < registers.length; i++) {
                registers[i] = new double[OperationSink.BLOCK];
            }
        }
    }

    /** Writes the counter's next values, and returns the one after them. */
    double count(double first, double step, int count) {
        double[] counters = registers[Schedule.COUNTER_REGISTER];
        double counter = first;
        for (int i = 0; i < count; i++) {
            counters[i] = counter;
            counter += step;
        }
        return counter;
    }

    /** {@code unvarying} has the value of each node that is the same in every iteration. */
    void execute(Schedule.Instruction instruction, double[] unvarying, int count) {
        double[] out = registers[instruction.out()];
        if (instruction.form() == Schedule.Form.FILL) {
            Arrays.fill(out, 0, count, unvarying[instruction.a()]);
            return;
        }
        double[] a = registers[instruction.a()];
        if (instruction.form() == Schedule.Form.WITH_NUMBER) {
            ArrayMath.apply(instruction.primitive(), a, unvarying[instruction.b()], out, count);
            return;
        }
        double[] b = registers[instruction.b()];
        if (instruction.form() == Schedule.Form.SELECT) {
            ArrayMath.select(registers[instruction.condition()], a, b, out, count);
        } else if (instruction.form() == Schedule.Form.SIN_COS) {
            trig.compute(a, out, b, count);
        } else if (instruction.primitive() == Primitive.SIN) {
            trig.compute(a, out, null, count);
        } else if (instruction.primitive() == Primitive.COS) {
            trig.compute(a, null, out, count);
        } else if (instruction.primitive() == Primitive.EXP) {
            exp.compute(a, out, count);
        } else if (instruction.primitive() == Primitive.POWER) {
            power.compute(a, b, out, count);
        } else {
            ArrayMath.apply(instruction.primitive(), a, b, out, count);
        }
    }
}
