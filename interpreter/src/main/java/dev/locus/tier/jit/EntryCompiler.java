package dev.locus.tier.jit;

import static java.util.Objects.requireNonNull;

import dev.locus.semantic.Action;
import dev.locus.semantic.Routine;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Writes the method by which a lower tier enters a unit. It moves values between FML frames and compiled code. */
final class EntryCompiler {
    private EntryCompiler() {}

    /**
     * Emits a call of the function with the frame's arguments. The frame is already on the call stack, so this call
     * does not add to the depth.
     */
    static void wholeCall(UnitCompiler unit, MethodVisitor out, Routine routine) {
        Locals locals = new Locals(0);
        StepMeter meter = new StepMeter(out, locals);
        meter.oweOpening(routine);
        meter.pay();
        element(out, 0, routine.firstTemporary());
        out.visitVarInsn(Opcodes.ALOAD, 0);
        for (int i = 0; i < routine.parameters(); i++) {
            element(out, 0, i);
            out.visitInsn(Opcodes.DALOAD);
        }
        out.visitVarInsn(Opcodes.ILOAD, locals.room);
        unit.invoke(out, routine.index());
        out.visitInsn(Opcodes.DASTORE);
        exit(out, 0);
    }

    /**
     * Emits code that copies the slots that a loop uses to JVM locals, runs the loop, and copies the assigned ones back.
     * If the loop is in a generator, the loops that take its values are compiled with it, and their frames are copied too.
     */
    static void restOfLoop(UnitCompiler unit, MethodVisitor out, HotCode code, Action.Loop loop) {
        Locals locals = new Locals(0);
        // Compile the loop once without output, to find the slots that it uses.
        new MethodCompiler(unit, UnitCompiler.NOWHERE, locals, frames(code), true).iterations(loop);
        List<Activation> frames = frames(code);
        MethodCompiler method = new MethodCompiler(unit, out, locals, frames, true);
        for (int level = 0; level < frames.size(); level++) {
            for (int slot : slots(frames.get(level), locals)) {
                element(out, level, slot - frames.get(level).base());
                out.visitInsn(Opcodes.DALOAD);
                out.visitVarInsn(Opcodes.DSTORE, requireNonNull(locals.bySlot.get(slot)));
            }
        }
        method.iterations(loop);
        leave(out, method, frames, locals, Unit.LOOP_ENDED);
        for (int level = 0; level < frames.size(); level++) {
            Label finished = frames.get(level).finished();
            if (finished != null) {
                out.visitLabel(finished);
                leave(out, method, frames, locals, level);
            }
        }
    }

    /** The loop's own frame, and then the frame that each one yields to. */
    private static List<Activation> frames(HotCode code) {
        List<Activation> frames = new ArrayList<>();
        Activation.Receiver receiver = null;
        int base = 0;
        for (int level = code.routines().size() - 1; level >= 0; level--) {
            Routine routine = code.routines().get(level);
            Activation frame = new Activation(routine, base, routine.generator() ? new Label() : null, receiver);
            frames.add(0, frame);
            base += routine.frameSize();
            receiver =
                    level == 0 ? null : new Activation.Receiver(code.receivers().get(level - 1), frame);
        }
        return frames;
    }

    private static List<Integer> slots(Activation frame, Locals locals) {
        return locals.bySlot.keySet().stream()
                .filter(slot -> slot >= frame.base()
                        && slot < frame.base() + frame.routine().frameSize())
                .toList();
    }

    private static void leave(
            MethodVisitor out, MethodCompiler method, List<Activation> frames, Locals locals, int returned) {
        method.meter.pay();
        for (int level = returned + 1; level < frames.size(); level++) {
            for (int slot : slots(frames.get(level), locals)) {
                if (locals.assigned.get(slot)) {
                    element(out, level, slot - frames.get(level).base());
                    out.visitVarInsn(Opcodes.DLOAD, requireNonNull(locals.bySlot.get(slot)));
                    out.visitInsn(Opcodes.DASTORE);
                }
            }
        }
        exit(out, returned);
    }

    static void exit(MethodVisitor out, int returned) {
        out.visitLdcInsn(returned);
        out.visitInsn(Opcodes.IRETURN);
    }

    /** Pushes the slots of one of the frames that the unit was entered with, and an index. */
    static void element(MethodVisitor out, int level, int slot) {
        out.visitVarInsn(Opcodes.ALOAD, 0);
        out.visitFieldInsn(Opcodes.GETFIELD, UnitCompiler.BASE, "frames", "[[D");
        out.visitLdcInsn(level);
        out.visitInsn(Opcodes.AALOAD);
        out.visitLdcInsn(slot);
    }
}
