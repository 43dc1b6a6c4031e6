package dev.locus.tier.vm;

import dev.locus.math.Arithmetic;
import dev.locus.runtime.Budget;
import dev.locus.runtime.CallStack;
import dev.locus.runtime.Callee;
import dev.locus.runtime.Frame;
import dev.locus.runtime.Loops;
import dev.locus.runtime.Run;

/**
 * The VM's inner loop. It runs only simple instructions, so that the JVM can keep its state in registers. At any other
 * instruction it stops, and the {@link Machine} runs that one.
 */
final class Dispatch {
    /** The address after the instruction that was last begun. */
    int next;

    private final CallStack stack;
    private final Budget budget;

    Dispatch(Run run) {
        stack = run.stack();
        budget = run.budget();
    }

    /**
     * Returns the instruction at which it stopped. The cost of that instruction is already subtracted, even if the fuel
     * became negative.
     */
    Instruction run(Instruction[] code) {
        Frame frame = stack.frames[stack.running];
        double[] s = frame.slots;
        long fuel = budget.fuel();
        int pc = next;
        Instruction i;
        running:
        while (true) {
            i = code[pc++];
            fuel -= i.cost;
            if (fuel < 0) {
                break;
            }
            switch (i.op) {
                case Opcode.MOVE -> s[i.a] = s[i.b];
                case Opcode.CONST -> s[i.a] = i.k;
                case Opcode.GLOBAL -> s[i.a] = stack.globals()[i.n];
                case Opcode.ZERO -> {
                    for (int slot = i.a; slot <= i.b; slot++) s[slot] = 0;
                }
                case Opcode.ADD -> s[i.a] = s[i.b] + s[i.c];
                case Opcode.SUB -> s[i.a] = s[i.b] - s[i.c];
                case Opcode.MUL -> s[i.a] = s[i.b] * s[i.c];
                case Opcode.DIV -> s[i.a] = s[i.b] / s[i.c];
                case Opcode.ADD_K -> s[i.a] = s[i.b] + i.k;
                case Opcode.SUB_K -> s[i.a] = s[i.b] - i.k;
                case Opcode.MUL_K -> s[i.a] = s[i.b] * i.k;
                case Opcode.DIV_K -> s[i.a] = s[i.b] / i.k;
                case Opcode.NEGATE -> s[i.a] = -s[i.b];
                case Opcode.APPLY -> s[i.a] = i.primitive.apply(s[i.b], s[i.c]);
                case Opcode.JUMP -> pc = i.target;
                case Opcode.TEST -> {
                    if (Arithmetic.isTrue(s[i.b]) == i.when) pc = i.target;
                }
                case Opcode.TEST_LT -> {
                    if ((s[i.b] < s[i.c]) == i.when) pc = i.target;
                }
                case Opcode.TEST_LE -> {
                    if ((s[i.b] <= s[i.c]) == i.when) pc = i.target;
                }
                case Opcode.TEST_EQ -> {
                    if ((s[i.b] == s[i.c]) == i.when) pc = i.target;
                }
                case Opcode.TEST_LT_K -> {
                    if ((s[i.b] < i.k) == i.when) pc = i.target;
                }
                case Opcode.TEST_LE_K -> {
                    if ((s[i.b] <= i.k) == i.when) pc = i.target;
                }
                case Opcode.TEST_GT_K -> {
                    if ((s[i.b] > i.k) == i.when) pc = i.target;
                }
                case Opcode.TEST_GE_K -> {
                    if ((s[i.b] >= i.k) == i.when) pc = i.target;
                }
                case Opcode.TEST_EQ_K -> {
                    if ((s[i.b] == i.k) == i.when) pc = i.target;
                }
                case Opcode.FOR_NEXT -> {
                    double step = s[i.b + Loops.STEP];
                    double counter = s[i.b] + step;
                    if (counter == s[i.b] || --i.countdown < 0) break running;
                    s[i.b] = counter;
                    s[i.a] = counter;
                    if (Loops.continues(counter, s[i.b + Loops.TO], step)) pc = i.target;
                }
                case Opcode.LOOP -> {
                    if (--i.countdown < 0) break running;
                    pc = i.target;
                }
                case Opcode.CHARGE -> {}
                case Opcode.CALL -> {
                    Callee callee = i.callee;
                    int depth = stack.depth + 1;
                    if (callee == null || --callee.countdown < 0 || callee.version() != i.version) break running;
                    if (depth >= stack.frames.length) break running;
                    Frame called = stack.frames[depth];
                    double[] slots = called.slots;
                    if (slots.length < i.frameSize) break running;
                    slots[1] = s[i.c];
                    slots[0] = s[i.b];
                    called.routine = i.routine;
                    called.site = i.site;
                    called.caller = frame.depth;
                    called.resultSlot = i.a;
                    called.returnTo = pc;
                    stack.depth = depth;
                    frame = called;
                    s = slots;
                    pc = i.target;
                }
                case Opcode.RETURN -> {
                    Frame caller = stack.frames[frame.caller];
                    caller.slots[frame.resultSlot] = s[i.b];
                    stack.depth = frame.depth - 1;
                    pc = frame.returnTo;
                    frame = caller;
                    s = caller.slots;
                }
                case Opcode.PASS -> stack.transfer[i.n] = s[i.b];
                case Opcode.TAKE -> s[i.a] = stack.transfer[i.n];
                case Opcode.RESUME -> {
                    frame = stack.frames[(int) s[i.b]];
                    frame.resultSlot = i.a;
                    frame.yieldTo = i.target;
                    frame.returnTo = pc;
                    pc = frame.resumeAt;
                    s = frame.slots;
                }
                case Opcode.YIELD -> {
                    Frame caller = stack.frames[frame.caller];
                    caller.slots[frame.resultSlot] = s[i.b];
                    frame.resumeAt = pc;
                    pc = frame.yieldTo;
                    frame = caller;
                    s = caller.slots;
                }
                case Opcode.FINISH -> {
                    pc = frame.returnTo;
                    frame = stack.frames[frame.caller];
                    s = frame.slots;
                }
                case Opcode.DROP -> stack.depth = (int) s[i.b] - 1;
                default -> {
                    break running;
                }
            }
        }
        next = pc;
        stack.running = frame.depth;
        budget.setFuel(fuel);
        return i;
    }
}
