package dev.locus.operation;

import dev.locus.math.Trig;
import java.util.stream.Stream;

/** The settings that are in force at some moment of a run. Each sink that needs the settings keeps its own instance. */
public final class PenState {
    private static final Operation[] INITIAL =
            Stream.of(Op.values()).map(Op::initial).toArray(Operation[]::new);

    private final Operation[] latest = INITIAL.clone();
    private double cos = 1;
    private double sin;
    private int rgb;
    private double originX;
    private double originY;

    public PenState copy() {
        PenState copy = new PenState();
        System.arraycopy(latest, 0, copy.latest, 0, latest.length);
        copy.cos = cos;
        copy.sin = sin;
        copy.rgb = rgb;
        copy.originX = originX;
        copy.originY = originY;
        return copy;
    }

    public void set(Operation operation) {
        latest[operation.op().ordinal()] = operation;
        if (operation.op() == Op.SET_ROT) {
            cos = Trig.cos(operation.a());
            sin = Trig.sin(operation.a());
        } else if (operation.op() == Op.SET_COLOR) {
            rgb = operation.rgb();
        } else if (operation.op() == Op.SET_ORIGIN) {
            originX = operation.a();
            originY = operation.b();
        }
    }

    /** The last operation of this kind or, if there was none, an operation with the setting's initial value. */
    public Operation get(Op op) {
        return latest[op.ordinal()];
    }

    public double originX() {
        return originX;
    }

    public double originY() {
        return originY;
    }

    public int rgb() {
        return rgb;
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
