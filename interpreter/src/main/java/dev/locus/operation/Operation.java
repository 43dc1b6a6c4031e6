package dev.locus.operation;

import dev.locus.source.Span;
import java.util.Arrays;

/** One operation, and the statement that made it. Arguments that its kind does not take are 0. */
public record Operation(Op op, double a, double b, double c, Span at) {
    public double[] args() {
        return Arrays.copyOf(new double[] {a, b, c}, op.arity());
    }

    /** The arguments of {@code SET_COLOR} or {@code SET_BG}, as 0xRRGGBB. */
    public int rgb() {
        return (int) a << 16 | (int) b << 8 | (int) c;
    }
}
