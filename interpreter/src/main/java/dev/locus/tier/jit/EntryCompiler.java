package dev.locus.tier.jit;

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

    /** Emits a call of the function with the frame's arguments. The frame is already on the call stack, so this call does not add to the depth. */
    static void wholeCall(UnitCompiler unit, MethodVisitor out, Routine routine) {
        Method method = new Method(unit, out, new Locals(0), new Activation(routine, 0, 0, 0, null));
        if (!routine.generator()) {
            element(method, 0, routine.firstTemporary());
        }
        method.pushUnit();
        for (int i = 0; i < routine.parameters(); i++) {
            element(method, 0, i);
            out.visitInsn(Opcodes.DALOAD);
        }
        StepMeter meter = new StepMeter(method);
        meter.pushFuel();
        meter.pushRoom(0);
        if (unit.wantsStrokes) {
            new Origins(method).pushAround(method.frame, Action.Loop.NONE);
        }
        method.place(routine.span(), null);
        unit.invoke(method, routine.index());
        out.visitInsn(routine.generator() ? Opcodes.POP2 : Opcodes.DASTORE);
        exit(method, 0);
    }

    /**
     * Emits code that copies the slots that a loop uses to JVM locals, runs the loop, and copies the assigned ones back. If
     * the loop is in a generator, the loops that take its values are compiled with it, and their frames are copied too.
     */
    static void restOfLoop(UnitCompiler unit, MethodVisitor out, HotCode code, Action.Loop loop) {
        Locals locals = new Locals(0);
        Label paused = new Label();
        // Compile the loop once without output, to find the slots that it uses.
        new MethodCompiler(new Method(
                        unit, UnitCompiler.NOWHERE, locals, frames(code).get(0)))
                .loops.iterations(loop, paused);
        List<Activation> frames = frames(code);
        Method method = new Method(unit, out, locals, frames.get(0));
        for (Activation frame : frames) {
            for (int slot : slots(frame, locals)) {
                element(method, frame.level(), slot - frame.base());
                out.visitInsn(Opcodes.DALOAD);
                out.visitVarInsn(Opcodes.DSTORE, locals.of(slot));
            }
        }
        new MethodCompiler(method).loops.iterations(loop, paused);
        leave(method, frames, Unit.LOOP_ENDED);
        out.visitLabel(paused);
        leave(method, frames, Unit.PAUSED);
        for (Activation frame : frames) {
            if (frame.finished() != null) {
                out.visitLabel(frame.finished());
                leave(method, frames, frame.level());
            }
        }
    }

    /** The loop's own frame, and then the frame that each one yields to. */
    private static List<Activation> frames(HotCode code) {
        List<Activation> frames = new ArrayList<>();
        Activation.Receiver receiver = null;
        int base = 0;
        for (int level = code.routines().size() - 1; level >= 0; level--) {
            Activation frame = new Activation(code.routines().get(level), base, level, 0, receiver);
            frames.add(0, frame);
            base += frame.routine().frameSize();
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

    private static void leave(Method method, List<Activation> frames, int returned) {
        for (Activation frame : frames.subList(Math.max(0, returned + 1), frames.size())) {
            for (int slot : slots(frame, method.locals)) {
                if (method.locals.assigned.get(slot)) {
                    element(method, frame.level(), slot - frame.base());
                    method.out.visitVarInsn(Opcodes.DLOAD, method.locals.of(slot));
                    method.out.visitInsn(Opcodes.DASTORE);
                }
            }
        }
        exit(method, returned);
    }

    static void exit(Method method, int returned) {
        new StepMeter(method).handBack();
        method.push(returned);
        method.out.visitInsn(Opcodes.IRETURN);
    }

    /** Pushes the slots of one of the frames that the unit was entered with, and an index. */
    static void element(Method method, int level, int slot) {
        method.pushUnit();
        method.push(level);
        method.call("slotsOfGiven", "(I)[D");
        method.push(slot);
    }
}
