package dev.locus.tier.jit;

import dev.locus.semantic.Action;
import dev.locus.semantic.Routine;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Writes the code that keeps one method within the step and depth limits. */
final class StepMeter {
    private final MethodVisitor out;
    private final Locals locals;
    private int openFrames;

    StepMeter(MethodVisitor out, Locals locals) {
        this.out = out;
        this.locals = locals;
        oweNothing();
    }

    /**
     * The statements that every call of a function runs first. The caller charges their steps, so that most calls need
     * not charge any themselves.
     */
    static List<Action> opening(Routine function) {
        List<Action> body = function.body();
        int assignments = 0;
        while (assignments < body.size() && body.get(assignments) instanceof Action.Assign) {
            assignments++;
        }
        return body.subList(0, Math.min(body.size(), assignments + 1));
    }

    void oweOpening(Routine function) {
        owe(opening(function).stream().mapToLong(Action::cost).sum());
    }

    /** An inlined generator has no frame on any stack, but counts towards the depth until its loop ends. */
    void openFrame() {
        deeper();
        out.visitInsn(Opcodes.POP);
        openFrames++;
    }

    void closeFrame() {
        openFrames--;
    }

    /** Pushes the number of calls that may still nest inside the next call. */
    void deeper() {
        Label fits = new Label();
        out.visitVarInsn(Opcodes.ILOAD, locals.room);
        out.visitLdcInsn(openFrames + 1);
        out.visitInsn(Opcodes.ISUB);
        out.visitInsn(Opcodes.DUP);
        out.visitJumpInsn(Opcodes.IFGE, fits);
        out.visitMethodInsn(
                Opcodes.INVOKESTATIC, UnitCompiler.BASE, "tooDeep", "()Ljava/lang/RuntimeException;", false);
        out.visitInsn(Opcodes.ATHROW);
        out.visitLabel(fits);
    }

    /** Pushes the steps that are owed, for a method of the unit to pay. */
    void handOver() {
        out.visitVarInsn(Opcodes.LLOAD, locals.owed);
        oweNothing();
    }

    void owe(long steps) {

        out.visitVarInsn(Opcodes.LLOAD, locals.owed);
        out.visitLdcInsn(steps);
        out.visitInsn(Opcodes.LADD);
        out.visitVarInsn(Opcodes.LSTORE, locals.owed);
    }

    /**
     * Between iterations, steps are charged only once a slice of them is due. Charging every time would write the fuel
     * field to memory in each iteration.
     */
    void payIfDue() {
        Label notYet = new Label();
        out.visitVarInsn(Opcodes.LLOAD, locals.owed);
        out.visitLdcInsn((long) Unit.SLICE);
        out.visitInsn(Opcodes.LCMP);
        out.visitJumpInsn(Opcodes.IFLT, notYet);
        out.visitVarInsn(Opcodes.ALOAD, 0);
        out.visitVarInsn(Opcodes.LLOAD, locals.owed);
        out.visitMethodInsn(Opcodes.INVOKEVIRTUAL, UnitCompiler.BASE, "pay", "(J)V", false);
        oweNothing();
        out.visitLabel(notYet);
    }

    void pay() {

        Label covered = new Label();
        out.visitVarInsn(Opcodes.LLOAD, locals.owed);
        out.visitInsn(Opcodes.LCONST_0);
        out.visitInsn(Opcodes.LCMP);
        out.visitJumpInsn(Opcodes.IFEQ, covered);
        out.visitVarInsn(Opcodes.ALOAD, 0);
        out.visitInsn(Opcodes.DUP);
        out.visitFieldInsn(Opcodes.GETFIELD, UnitCompiler.BASE, "fuel", "J");
        out.visitVarInsn(Opcodes.LLOAD, locals.owed);
        out.visitInsn(Opcodes.LSUB);
        out.visitInsn(Opcodes.DUP2_X1);
        out.visitFieldInsn(Opcodes.PUTFIELD, UnitCompiler.BASE, "fuel", "J");
        out.visitInsn(Opcodes.LCONST_0);
        out.visitInsn(Opcodes.LCMP);
        out.visitJumpInsn(Opcodes.IFGE, covered);
        out.visitVarInsn(Opcodes.ALOAD, 0);
        out.visitMethodInsn(Opcodes.INVOKEVIRTUAL, UnitCompiler.BASE, "refuel", "()V", false);
        out.visitLabel(covered);
        oweNothing();
    }

    private void oweNothing() {
        out.visitInsn(Opcodes.LCONST_0);
        out.visitVarInsn(Opcodes.LSTORE, locals.owed);
    }
}
