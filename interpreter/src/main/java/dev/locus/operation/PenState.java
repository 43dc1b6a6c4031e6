package dev.locus.operation;

import dev.locus.math.Trig;

/** The settings that are in force at some moment of a run. Each sink that needs the settings keeps its own instance. */
public final class PenState {
    private final Operation[] latest = new Operation[Op.values().length];
    private double cos = 1;
    private double sin;

    public PenState() {
        for (Op op : Op.values()) {
            latest[op.ordinal()] = op.initial();
        }
    }

    public void set(Operation operation) {
        latest[operation.op().ordinal()] = operation;
        if (operation.op() == Op.SET_ROT) {
            cos = Trig.cos(operation.a());
            sin = Trig.sin(operation.a());
        }
    }

    /** The last operation of this kind or, if there was none, an operation with the setting's initial value. */
    public Operation get(Op op) {
        return latest[op.ordinal()];
    }

    public double originX() {
        return get(Op.SET_ORIGIN).a();
    }

    public double originY() {
        return get(Op.SET_ORIGIN).b();
    }

    public int rgb() {
        return get(Op.SET_COLOR).rgb();
    }

    public int background() {
        return get(Op.SET_BG).rgb();
    }

    public int diameter() {
        return (int) get(Op.SET_SIZE).a();
    }

    /** The cosine of the angle that {@code ROT} set. */
    public double cos() {
        return cos;
    }

    public double sin() {
        return sin;
    }
}
