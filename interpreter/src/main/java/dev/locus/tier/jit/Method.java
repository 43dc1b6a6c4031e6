package dev.locus.tier.jit;

import dev.locus.semantic.Action;
import dev.locus.semantic.Value;
import dev.locus.source.Span;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** One JVM method as it is being written, and the FML frame whose code is being compiled. */
final class Method {
    static final int NONE = -1;

    final UnitCompiler unit;
    final MethodVisitor out;
    final Locals locals;
    final boolean isEntry;
    Activation frame;
    /** How many generators it has started and not finished. Each counts towards the depth until its loop ends. */
    int opened;

    /** The call site of the first of those. */
    int firstOpened;

    Debt debt = Debt.NONE;
    /** The slots that have been assigned since the last loop began. */
    final BitSet storedInLoop = new BitSet();

    int loopsBegun;
    // In the method of a turn, the local with the depth of its own frame. See GeneratorCalls.
    private int depthOfTurn = NONE;
    /** There too, the local with the top level's call that the turn interrupts. */
    int callOutside = NONE;

    Method(UnitCompiler unit, MethodVisitor out, Locals locals, Activation frame) {
        this.unit = unit;
        this.out = out;
        this.locals = locals;
        this.frame = frame;
        isEntry = frame.isGiven();
    }

    void pushUnit() {
        out.visitVarInsn(Opcodes.ALOAD, 0);
    }

    void push(int number) {
        if (number >= -1 && number <= 5) {
            out.visitInsn(Opcodes.ICONST_0 + number);
        } else {
            out.visitLdcInsn(number);
        }
    }

    /** Pushes an int that is in a local, less a number. */
    void pushLess(int local, int number) {
        out.visitVarInsn(Opcodes.ILOAD, local);
        if (number != 0) {
            push(number);
            out.visitInsn(Opcodes.ISUB);
        }
    }

    void pushField(String name, String type) {
        pushUnit();
        out.visitFieldInsn(Opcodes.GETFIELD, UnitCompiler.BASE, name, type);
    }

    /** Calls a method of {@link Unit}. */
    void call(String name, String descriptor) {
        out.visitMethodInsn(Opcodes.INVOKEVIRTUAL, UnitCompiler.BASE, name, descriptor, false);
    }

    /** Gives the next instructions a place, and returns its number. Any call that may stop the run needs one. */
    int place(Place.Errand errand, Span span, Value.@Nullable Call call, @Nullable Action action) {
        return out.equals(UnitCompiler.NOWHERE)
                ? 0
                : unit.place(out, new Place(errand, frame, debt, span, call, action));
    }

    int place(Span span, Value.@Nullable Call call) {
        return place(Place.Errand.REFUEL, span, call, null);
    }

    void load(int slot) {
        out.visitVarInsn(Opcodes.DLOAD, locals.of(frame.base() + slot));
    }

    // A function reads a global from the top level's frame, so such a variable is stored there as well as in its local.
    void store(int slot) {
        locals.assigned.set(frame.base() + slot);
        storedInLoop.set(frame.base() + slot);
        out.visitVarInsn(Opcodes.DSTORE, locals.of(frame.base() + slot));
        if (frame.routine().isTopLevel() && unit.sharesGlobal(slot)) {
            pushField("globals", "[D");
            push(slot);
            load(slot);
            out.visitInsn(Opcodes.DASTORE);
        }
    }

    /** Copies variables to an array of slots, which is on the operand stack and stays there. */
    void save(BitSet slots) {
        slots.stream().forEach(slot -> {
            out.visitInsn(Opcodes.DUP);
            push(slot);
            load(slot);
            out.visitInsn(Opcodes.DASTORE);
        });
    }

    /** The same the other way. */
    void fetch(BitSet slots) {
        slots.stream().forEach(slot -> {
            out.visitInsn(Opcodes.DUP);
            push(slot);
            out.visitInsn(Opcodes.DALOAD);
            store(slot);
        });
    }

    void beginTurn() {
        depthOfTurn = locals.another();
        pushUnit();
        out.visitVarInsn(Opcodes.ILOAD, locals.last);
        call("callerAt", "(I)I");
        out.visitVarInsn(Opcodes.ISTORE, depthOfTurn);
        new Origins(this).turnBegins();
    }

    boolean isTurn() {
        return depthOfTurn != NONE;
    }

    /** Pushes the depth that one of its frames has on the call stack, or would have. */
    void pushDepth(Activation of) {
        if (isTurn() && of.receiver() == null) {
            out.visitVarInsn(Opcodes.ILOAD, depthOfTurn);
            return;
        }
        pushUnit();
        if (of.isGiven()) {
            push(of.level());
            call("depthOfGiven", "(I)I");
        } else {
            pushLess(locals.room, of.opened());
            call("depthWith", "(I)I");
        }
    }
}
