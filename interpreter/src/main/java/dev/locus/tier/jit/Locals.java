package dev.locus.tier.jit;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The JVM locals of one method. A slot of the FML frame gets one when it is first used. */
final class Locals {
    final int room;
    /** The local that counts the steps that the method has run but not yet charged to the budget. */
    final int owed;

    final Map<Integer, Integer> bySlot = new LinkedHashMap<>();
    final BitSet assigned = new BitSet();
    private int next;

    /**
     * The method's arguments are the FML parameters, or the frame's array if {@code takesArray}. They are followed by
     * {@code room}, the number of calls that may still nest.
     */
    Locals(int parameters, boolean takesArray) {
        for (int i = 0; i < parameters; i++) {
            bySlot.put(i, 1 + 2 * i);
        }
        room = takesArray ? 2 : 1 + 2 * parameters;
        owed = room + 1;
        next = owed + 2;
    }

    void load(MethodVisitor out, int slot) {
        out.visitVarInsn(Opcodes.DLOAD, of(slot));
    }

    void store(MethodVisitor out, int slot) {
        assigned.set(slot);
        out.visitVarInsn(Opcodes.DSTORE, of(slot));
    }

    private int of(int slot) {
        return bySlot.computeIfAbsent(slot, unused -> (next += 2) - 2);
    }
}
