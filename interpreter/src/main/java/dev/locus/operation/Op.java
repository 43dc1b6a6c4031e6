package dev.locus.operation;

/** The kinds of operation that a run expands a program into. */
public enum Op {
    SET_ORIGIN(2),
    SET_SCALE(2),
    SET_ROT(1),
    SET_COLOR(3),
    SET_BG(3),
    SET_SIZE(1),
    DRAW(2),
    CLEAR(0);

    private final int arity;

    Op(int arity) {
        this.arity = arity;
    }

    public int arity() {
        return arity;
    }
}
