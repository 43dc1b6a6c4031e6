package dev.locus.tier.vm;

import dev.locus.source.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The one flat array of a run's instructions, which grows as routines are compiled. */
final class Assembler {
    /** A jump target. Jumps may refer to it before its address is known. */
    static final class Label {
        private final List<Instruction> waiting = new ArrayList<>();
        private int address = -1;
    }

    Instruction[] code = new Instruction[64];
    int size;
    /** The source of the instructions that are being emitted. */
    Span at = Span.START;

    private final List<Instruction.Charge> due = new ArrayList<>();

    /** Attaches a charge to the next instruction, so that charging steps needs no instruction of its own. */
    void charge(int steps, Span span) {
        at = span;
        if (steps > 0) {
            due.add(new Instruction.Charge(steps, span));
        }
    }

    Instruction emit(int op, int a, int b, int c) {
        Instruction instruction = new Instruction(op, at);
        instruction.a = a;
        instruction.b = b;
        instruction.c = c;
        instruction.charges = List.copyOf(due);
        for (Instruction.Charge charge : due) {
            instruction.cost += charge.steps();
        }
        due.clear();
        if (size == code.length) {
            code = Arrays.copyOf(code, 2 * size);
        }
        code[size++] = instruction;
        return instruction;
    }

    Instruction emit(int op) {
        return emit(op, 0, 0, 0);
    }

    Instruction jump(Instruction instruction, Label label) {
        instruction.target = label.address;
        label.waiting.add(instruction);
        return instruction;
    }

    int mark(Label label) {
        // Emit pending charges before the label, because code that jumps here must not pay for the code above it.
        if (!due.isEmpty()) {
            emit(Opcode.CHARGE);
        }
        label.address = size;
        label.waiting.forEach(instruction -> instruction.target = size);
        return size;
    }
}
