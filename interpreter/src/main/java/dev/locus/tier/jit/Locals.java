package dev.locus.tier.jit;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The JVM locals of one method. The method may work on several FML frames, because generators are inlined. Their slots
 * are numbered one frame after another, and a slot gets a local when it is first used.
 */
final class Locals {
    /** The steps that are left of the budget's slice. It may be negative. */
    final int fuel;
    /** How many calls may still nest. */
    final int room;
    /** In the entry method, how many turns its loop may take. In a function, the loop around its call, if that is wanted. In a turn, the depth of the generator. */
    final int last;

    final Map<Integer, Integer> bySlot = new LinkedHashMap<>();
    final BitSet assigned = new BitSet();

    private int next;

    /** The method's arguments are the FML parameters, and then those three. */
    Locals(int parameters) {
        for (int i = 0; i < parameters; i++) {
            bySlot.put(i, 1 + 2 * i);
        }
        fuel = 1 + 2 * parameters;
        room = fuel + 1;
        last = room + 1;
        next = last + 2;
    }

    int of(int slot) {
        return bySlot.computeIfAbsent(slot, unused -> another());
    }

    /** A new local, with room for a double or a long. */
    int another() {
        return (next += 2) - 2;
    }
}
