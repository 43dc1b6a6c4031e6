package dev.locus.tier.jit;

import dev.locus.operation.Op;
import dev.locus.semantic.Action;
import dev.locus.semantic.Value;
import dev.locus.source.Span;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/** Writes the calls that draw and set. */
record PenEmitter(Method method, ValueEmitter values, StepMeter meter) {
    private static final int MOST_ARGUMENTS = 3;

    void draw(Action.Draw draw) {
        // With no call in the coordinates, nothing else can be drawn in the colour, and the pen need not know of it.
        if (method.unit.plots
                && !draw.tint().isEmpty()
                && !draw.x().hasCalls()
                && !draw.y().hasCalls()) {
            point(draw, draw.tint(), Place.Errand.DRAW_TINTED);
        } else {
            boolean tinted = tint(draw.tint(), draw.span());
            point(draw, List.of(), Place.Errand.DRAW);
            if (tinted) {
                untint(draw.span());
            }
        }
    }

    // A usual point leaves the debt standing, as it can be taken back.
    private void point(Action.Draw draw, List<Value> tint, Place.Errand otherwise) {
        method.pushUnit();
        tint.forEach(values::push);
        values.push(draw.x());
        values.push(draw.y());
        new Origins(method).drawsIn(draw.loop());
        if (method.unit.plots) {
            method.call("tryPlot", "(" + "D".repeat(tint.size()) + "DD)Z");
        } else {
            method.push(draw.id());
            method.call("tryDraw", "(DDI)Z");
        }
        errandIfFalse(otherwise, draw);
        method.debt = method.debt.withPoint();
    }

    private void errandIfFalse(Place.Errand errand, Action action) {
        Label done = new Label();
        method.out.visitJumpInsn(Opcodes.IFNE, done);
        meter.errand(errand, action.span(), action);
        method.out.visitLabel(done);
    }

    void set(Action.Setting setting) {
        if (method.unit.plots && setting.op() == Op.SET_COLOR) {
            method.pushUnit();
            setting.arguments().forEach(values::push);
            method.call("tryColour", "(DDD)Z");
            errandIfFalse(Place.Errand.SET, setting);
        } else {
            hold(setting.arguments());
            meter.errand(Place.Errand.SET, setting.span(), setting);
        }
    }

    /** If there is a tint, this sets it, leaves the previous colour on the operand stack, and returns true. */
    boolean tint(List<Value> tint, Span at) {
        if (!tint.isEmpty()) {
            hold(tint);
            meter.errand(Place.Errand.TINT, at, null);
            method.pushField("a", "D");
        }
        return !tint.isEmpty();
    }

    /** Takes the previous colour from the operand stack. */
    void untint(Span at) {
        method.pushUnit();
        method.out.visitInsn(Opcodes.DUP_X2);
        method.out.visitInsn(Opcodes.POP);
        method.out.visitFieldInsn(Opcodes.PUTFIELD, UnitCompiler.BASE, "a", "D");
        meter.errand(Place.Errand.UNTINT, at, null);
    }

    /** Gives an errand its operands. */
    void hold(List<Value> arguments) {
        method.pushUnit();
        arguments.forEach(values::push);
        for (int i = arguments.size(); i < MOST_ARGUMENTS; i++) {
            method.out.visitInsn(Opcodes.DCONST_0);
        }
        method.call("hold", "(DDD)V");
    }
}
