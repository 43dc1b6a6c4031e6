package dev.locus.tier.jit;

import dev.locus.runtime.Strokes;
import dev.locus.semantic.Action;
import dev.locus.semantic.Value;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes the code that tells where points come from, for a sink that wants strokes or calls. Other sinks get none. */
record Origins(Method method) {
    void entered(Action.Loop loop) {
        if (method.unit.wantsStrokes) {
            method.pushField("strokes", Type.getDescriptor(Strokes.class));
            method.push(loop.id());
            invoke(Opcodes.INVOKEVIRTUAL, "entered", "(I)V");
        }
    }

    /** Before a point. */
    void drawsIn(int ownLoop) {
        if (method.unit.wantsStrokes) {
            method.pushField("strokes", Type.getDescriptor(Strokes.class));
            pushAround(method.frame, ownLoop);
            invoke(Opcodes.INVOKEVIRTUAL, "drawsIn", "(J)V");
        }
        noteCall(Unit.NO_CALL);
    }

    /** Before a call. It pushes the last argument, if functions have it. */
    void calls(Value.Call call) {
        if (method.unit.wantsStrokes) {
            pushAround(method.frame, method.unit.loopAround(call.site()));
        }
        noteCall(call.site());
    }

    /** Only the entry method and a turn can have code of the top level, so nothing else changes which of its calls is in progress. */
    void noteCall(int site) {
        if (!method.unit.wantsCalls || !(method.isEntry || method.callOutside != Method.NONE)) {
            return;
        }
        method.pushUnit();
        if (method.frame.routine().isTopLevel() && site == Unit.NO_CALL) {
            method.push(site);
        } else if (method.isEntry) {
            method.push(method.opened > 0 ? method.firstOpened : Math.max(0, site));
        } else {
            method.out.visitVarInsn(Opcodes.ILOAD, method.callOutside);
        }
        method.out.visitFieldInsn(Opcodes.PUTFIELD, UnitCompiler.BASE, "call", "I");
    }

    void turnBegins() {
        if (method.unit.wantsCalls && method.frame.routine().isTopLevel()) {
            method.callOutside = method.locals.another();
            method.pushField("call", "I");
            method.out.visitVarInsn(Opcodes.ISTORE, method.callOutside);
        }
    }

    /** The generator goes on, within the call that it was in. */
    void turnEnds() {
        noteCall(0);
    }

    // The same search as Strokes.around, as far as this method's own frames reach.
    void pushAround(Activation frame, int ownLoop) {
        Activation.Receiver receiver = frame.receiver();
        if (ownLoop != Action.Loop.NONE) {
            method.pushDepth(frame);
            method.push(ownLoop);
            invoke(Opcodes.INVOKESTATIC, "loopAt", "(II)J");
        } else if (receiver != null) {
            pushAround(receiver.frame(), method.unit.loopAround(receiver.site()));
        } else if (method.isEntry) {
            method.pushField("loopOutside", "J");
        } else {
            method.out.visitVarInsn(Opcodes.LLOAD, method.locals.last);
        }
    }

    private void invoke(int opcode, String name, String descriptor) {
        method.out.visitMethodInsn(opcode, Type.getInternalName(Strokes.class), name, descriptor, false);
    }
}
