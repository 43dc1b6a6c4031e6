package dev.locus.operation;

import dev.locus.source.Span;
import java.util.Arrays;

/** The kinds of operation that running a program produces. Each setting is listed with its initial value. */
public enum Op {
    SET_ORIGIN(0, 0),
    SET_SCALE(1, 1),
    SET_ROT(0),
    SET_COLOR(0, 0, 0),
    SET_BG(255, 255, 255),
    SET_SIZE(1),
    DRAW(0, 0),
    CLEAR;

    private final int arity;
    private final double a;
    private final double b;
    private final double c;

    Op(double... initial) {
        double[] padded = Arrays.copyOf(initial, 3);
        arity = initial.length;
        a = padded[0];
        b = padded[1];
        c = padded[2];
    }

    public int arity() {
        return arity;
    }

    Operation initial() {
        return new Operation(this, a, b, c, Span.START);
    }
}
