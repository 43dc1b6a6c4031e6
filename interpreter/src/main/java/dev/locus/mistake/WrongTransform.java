package dev.locus.mistake;

import dev.locus.actuator.Transform;
import dev.locus.math.Trig;
import dev.locus.operation.Op;
import dev.locus.operation.PenState;
import java.util.function.DoubleUnaryOperator;

/** Builds transforms from single steps, so that the steps can be changed or put in the wrong order. */
final class WrongTransform {
    /** Changes a block of points in place. */
    interface Step {
        void apply(PenState pen, double[] xs, double[] ys, int count);
    }

    static final Step SCALE = (pen, xs, ys, count) -> {
        for (int i = 0; i < count; i++) {
            xs[i] *= pen.get(Op.SET_SCALE).a();
            ys[i] *= pen.get(Op.SET_SCALE).b();
        }
    };
    static final Step TURN = turnBy(angle -> angle);
    static final Step MOVE = (pen, xs, ys, count) -> {
        for (int i = 0; i < count; i++) {
            xs[i] += pen.originX();
            ys[i] += pen.originY();
        }
    };
    static final Step MIRROR = (pen, xs, ys, count) -> {
        for (int i = 0; i < count; i++) {
            ys[i] = -ys[i];
        }
    };

    private WrongTransform() {}

    /** Rotates by a function of the angle that {@code ROT} set. */
    static Step turnBy(DoubleUnaryOperator misread) {
        return (pen, xs, ys, count) -> {
            double angle = misread.applyAsDouble(pen.get(Op.SET_ROT).a());
            double cos = Trig.cos(angle);
            double sin = Trig.sin(angle);
            for (int i = 0; i < count; i++) {
                double x = xs[i];
                xs[i] = x * cos + ys[i] * sin;
                ys[i] = ys[i] * cos - x * sin;
            }
        };
    }

    static Transform steps(Step... steps) {
        return (pen, xs, ys, count, planeXs, planeYs) -> {
            System.arraycopy(xs, 0, planeXs, 0, count);
            System.arraycopy(ys, 0, planeYs, 0, count);
            for (Step step : steps) {
                step.apply(pen, planeXs, planeYs, count);
            }
        };
    }
}
