package dev.locus.tier.jit;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * The JVM locals of one method. The method may work on several FML frames, because generators are inlined. Their slots
 * are numbered one frame after another, and a slot gets a local when it is first used.
 */
final class Locals {
    final int room;
    /** The local that counts the steps that the method has run but not yet charged to the budget. */
    final int owed;

    final Map<Integer, Integer> bySlot = new LinkedHashMap<>();
    final BitSet assigned = new BitSet();
    /** The number of the first slot of the frame whose code is being compiled. */
    int base;

    private int next;

    /** The method's arguments are the FML parameters, and then {@code room}, the number of calls that may still nest. */
    Locals(int parameters) {
        for (int i = 0; i < parameters; i++) {
            bySlot.put(i, 1 + 2 * i);
        }
        room = 1 + 2 * parameters;
        owed = room + 1;
        next = owed + 2;
    }

    void load(MethodVisitor out, int slot) {
        out.visitVarInsn(Opcodes.DLOAD, of(base + slot));
    }

    void store(MethodVisitor out, int slot) {
        assigned.set(base + slot);
        out.visitVarInsn(Opcodes.DSTORE, of(base + slot));
    }

    private int of(int slot) {
        return bySlot.computeIfAbsent(slot, unused -> (next += 2) - 2);
    }
}
