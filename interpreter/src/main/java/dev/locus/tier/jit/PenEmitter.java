package dev.locus.tier.jit;

import dev.locus.operation.Op;
import dev.locus.semantic.Action;
import dev.locus.semantic.Value;
import dev.locus.source.Span;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Writes the calls that draw and set. Each is given the steps that the method owes, and pays them first, so that no
 * operation is made that the step limit would have prevented.
 */
record PenEmitter(UnitCompiler unit, MethodVisitor out, ValueEmitter values, StepMeter meter) {
    private static final int MOST_ARGUMENTS = 3;

    void draw(Action.Draw draw) {
        boolean tinted = tint(draw.tint(), draw.span());
        out.visitVarInsn(Opcodes.ALOAD, 0);
        values.push(draw.x());
        values.push(draw.y());
        call("tryDraw", "DD", draw.span(), "Z");
        Label drawn = new Label();
        out.visitJumpInsn(Opcodes.IFNE, drawn);
        out.visitVarInsn(Opcodes.ALOAD, 0);
        call("drawHeld", "", draw.span(), "V");
        out.visitLabel(drawn);
        if (tinted) {
            untint(draw.span());
        }
    }

    void set(Action.Setting setting) {
        out.visitVarInsn(Opcodes.ALOAD, 0);
        out.visitFieldInsn(
                Opcodes.GETSTATIC, Type.getInternalName(Op.class), setting.op().name(), Type.getDescriptor(Op.class));
        arguments(setting.arguments());
        call("set", Type.getDescriptor(Op.class) + "DDD", setting.span(), "V");
    }

    /** If there is a tint, this sets it, leaves the previous colour on the operand stack, and returns true. */
    boolean tint(List<Value> tint, Span at) {
        if (!tint.isEmpty()) {
            out.visitVarInsn(Opcodes.ALOAD, 0);
            arguments(tint);
            call("tint", "DDD", at, "D");
        }
        return !tint.isEmpty();
    }

    /** Takes the previous colour from the operand stack. */
    void untint(Span at) {
        out.visitVarInsn(Opcodes.ALOAD, 0);
        out.visitInsn(Opcodes.DUP_X2);
        out.visitInsn(Opcodes.POP);
        call("untint", "D", at, "V");
    }

    /** Warns of a drawing loop that has no iterations. */
    void neverRuns(List<Value> header, Span at) {
        out.visitVarInsn(Opcodes.ALOAD, 0);
        arguments(header);
        call("neverRuns", "DDD", at, "V");
    }

    private void arguments(List<Value> arguments) {
        arguments.forEach(values::push);
        for (int i = arguments.size(); i < MOST_ARGUMENTS; i++) {
            out.visitInsn(Opcodes.DCONST_0);
        }
    }

    private void call(String method, String parameters, Span at, String result) {
        out.visitLdcInsn(unit.effectAt(at));
        meter.handOver();
        out.visitMethodInsn(Opcodes.INVOKEVIRTUAL, UnitCompiler.BASE, method, "(" + parameters + "IJ)" + result, false);
    }
}
