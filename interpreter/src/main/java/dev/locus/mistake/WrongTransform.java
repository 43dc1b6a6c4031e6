package dev.locus.mistake;

import dev.locus.actuator.Transform;
import dev.locus.math.Trig;
import dev.locus.operation.Op;
import dev.locus.operation.PenState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;

/** A transform whose steps are changed or in the wrong order. Two of them combine into one that has both faults. */
public final class WrongTransform implements Transform {
    public static final WrongTransform NONE = new WrongTransform(steps -> steps, angle -> angle);

    /** What a transform does to a point. The right one is the first three, in this order. */
    enum Step {
        SCALE,
        TURN,
        MOVE,
        MIRROR
    }

    private final UnaryOperator<List<Step>> reorder;
    private final DoubleUnaryOperator misread;
    private final List<Step> steps;

    private WrongTransform(UnaryOperator<List<Step>> reorder, DoubleUnaryOperator misread) {
        this.reorder = reorder;
        this.misread = misread;
        steps = reorder.apply(List.of(Step.SCALE, Step.TURN, Step.MOVE));
    }

    /** Takes one step just before another, in place of when it should be taken. */
    static WrongTransform before(Step early, Step other) {
        return new WrongTransform(
                steps -> {
                    List<Step> reordered = new ArrayList<>(steps);
                    reordered.remove(early);
                    reordered.add(reordered.indexOf(other), early);
                    return reordered;
                },
                angle -> angle);
    }

    /** Turns by a function of the angle that {@code ROT} set. */
    static WrongTransform turnBy(DoubleUnaryOperator misread) {
        return new WrongTransform(steps -> steps, misread);
    }

    public WrongTransform and(WrongTransform other) {
        return new WrongTransform(steps -> other.reorder.apply(reorder.apply(steps)), misread.andThen(other.misread));
    }

    @Override
    public void apply(PenState pen, double[] xs, double[] ys, int count, double[] planeXs, double[] planeYs) {
        System.arraycopy(xs, 0, planeXs, 0, count);
        System.arraycopy(ys, 0, planeYs, 0, count);
        for (Step step : steps) {
            switch (step) {
                case SCALE ->
                    scale(pen.get(Op.SET_SCALE).a(), pen.get(Op.SET_SCALE).b(), planeXs, planeYs, count);
                case TURN -> turn(misread.applyAsDouble(pen.get(Op.SET_ROT).a()), planeXs, planeYs, count);
                case MOVE -> move(pen.originX(), pen.originY(), planeXs, planeYs, count);
                case MIRROR -> scale(1, -1, planeXs, planeYs, count);
            }
        }
    }

    private static void scale(double x, double y, double[] xs, double[] ys, int count) {
        for (int i = 0; i < count; i++) {
            xs[i] *= x;
            ys[i] *= y;
        }
    }

    private static void turn(double angle, double[] xs, double[] ys, int count) {
        double cos = Trig.cos(angle);
        double sin = Trig.sin(angle);
        for (int i = 0; i < count; i++) {
            double x = xs[i];
            xs[i] = x * cos + ys[i] * sin;
            ys[i] = ys[i] * cos - x * sin;
        }
    }

    private static void move(double x, double y, double[] xs, double[] ys, int count) {
        for (int i = 0; i < count; i++) {
            xs[i] += x;
            ys[i] += y;
        }
    }
}
