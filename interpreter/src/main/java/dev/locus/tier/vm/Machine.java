package dev.locus.tier.vm;

import static java.util.Objects.requireNonNull;

import dev.locus.runtime.Budget;
import dev.locus.runtime.CallStack;
import dev.locus.runtime.Callee;
import dev.locus.runtime.Frame;
import dev.locus.runtime.Loops;
import dev.locus.runtime.Pen;
import dev.locus.runtime.Run;
import dev.locus.runtime.TierLog;
import dev.locus.runtime.Tiers;
import dev.locus.semantic.Action;
import dev.locus.semantic.Routine;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The bytecode VM. Its frames are those of the {@link CallStack}, so no call that it makes uses the Java stack. */
public final class Machine {
    private final Run run;
    private final CallStack stack;
    private final Budget budget;
    private final Pen pen;
    private final Tiers tiers;
    private final Linker linker;
    private final Dispatch dispatch;

    public Machine(Run run, Tiers tiers) {
        this.run = run;
        this.tiers = tiers;
        stack = run.stack();
        budget = run.budget();
        pen = run.pen();
        linker = new Linker(run, tiers);
        dispatch = new Dispatch(run);
    }

    /** See {@link Tiers#finish}. */
    public double finish(Frame frame, Action.@Nullable Loop from) {
        Frame caller = stack.frames[frame.caller];
        frame.returnTo = Linker.STOP;
        frame.resultSlot = routine(caller).firstTemporary();
        dispatch.next = from == null ? linker.body(routine(frame)) : linker.head(routine(frame), from);
        int end = from == null ? 0 : linker.end(from);
        if (end != 0 && linker.out.code[end].countdown == 0) {
            // The loop is hot already, so not even one turn is run here.
            dispatch.next = end + 1;
            nextIteration(linker.out.code[end], frame);
        }
        runFrom(dispatch.next);
        return caller.slots[frame.resultSlot];
    }

    /** See {@link Tiers#resume}. */
    public boolean resume(Action.ForIn loop, Frame generator, boolean first) {
        generator.resultSlot = loop.slots().get(0);
        generator.yieldTo = Linker.STOP_AT_YIELD;
        generator.returnTo = Linker.STOP;
        if (first) {
            begin(generator);
        }
        stack.running = generator.depth;
        runFrom(generator.resumeAt);
        boolean yielded = dispatch.next - 1 == Linker.STOP_AT_YIELD;
        for (int i = 1; yielded && i < loop.slots().size(); i++) {
            stack.frames[generator.caller].slots[loop.slots().get(i)] = stack.transfer[i];
        }
        return yielded;
    }

    /** Has a loop ask for its threshold again, if it is on the VM. */
    public void recount(Action.Loop loop) {
        linker.recount(loop);
    }

    private void runFrom(int address) {
        run.log().entered(TierLog.Tier.VM);
        dispatch.next = address;
        while (true) {
            Instruction stopped = dispatch.run(linker.out.code);
            if (budget.fuel() < 0) {
                refuel(stopped);
            } else if (stopped.op == Opcode.STOP) {
                return;
            } else {
                carryOut(stopped, stack.frames[stack.running]);
            }
        }
    }

    // Apply the charges one at a time, so that the step limit is reported at the same place as in the walker.
    private void refuel(Instruction i) {
        budget.setFuel(budget.fuel() + i.cost);
        for (Instruction.Charge charge : i.charges) {
            budget.charge(charge.steps(), charge.at());
        }
        retry(i);
    }

    private void retry(Instruction i) {
        budget.setFuel(budget.fuel() + i.cost);
        dispatch.next--;
    }

    private void carryOut(Instruction i, Frame frame) {
        double[] s = frame.slots;
        switch (i.op) {
            case Opcode.DRAW -> {
                Action.Draw draw = (Action.Draw) requireNonNull(i.action);
                run.drawsIn(draw.loop());
                pen.draw(s[i.b], s[i.c], draw);
            }
            case Opcode.NEW_STROKE -> run.strokes().entered(i.n);
            case Opcode.SET -> set((Action.Setting) requireNonNull(i.action), s, i.b);
            case Opcode.PRINT -> s[i.a] = run.output().print(s, i.b, i.n, i.span);
            case Opcode.TINT -> s[i.a] = pen.tint(s[i.b], s[i.b + 1], s[i.b + 2], i.span);
            case Opcode.UNTINT -> pen.colour((int) s[i.b], i.span);
            case Opcode.FOR_CHECK -> Loops.begin(run, (Action.For) requireNonNull(i.action), s);
            case Opcode.FOR_ENTER -> enter(i, (Action.For) requireNonNull(i.action), frame);
            case Opcode.FOR_NEXT -> advance(i, frame);
            case Opcode.LOOP -> nextIteration(i, frame);
            case Opcode.CALL -> prepareCall(i);
            case Opcode.START -> start(i, s);
            case Opcode.RUN_COMPILED -> callCompiled(frame);
            default -> throw new IllegalStateException("opcode " + i.op);
        }
    }

    private void set(Action.Setting setting, double[] s, int first) {
        int count = setting.arguments().size();
        pen.set(
                setting.op(),
                count > 0 ? s[first] : 0,
                count > 1 ? s[first + 1] : 0,
                count > 2 ? s[first + 2] : 0,
                setting.span());
    }

    private void enter(Instruction i, Action.For loop, Frame frame) {
        if (!Loops.begin(run, loop, frame.slots) || !Loops.offerIterations(tiers, loop, frame)) {
            dispatch.next = i.target;
        }
        frame.slots[i.a] = frame.slots[i.b];
    }

    private void advance(Instruction i, Frame frame) {
        double[] s = frame.slots;
        double step = s[i.b + Loops.STEP];
        s[i.b] = Loops.advance(s[i.b], step, i.span);
        s[i.a] = s[i.b];
        if (Loops.continues(s[i.b], s[i.b + Loops.TO], step)) {
            nextIteration(i, frame);
        }
    }

    // Called when a loop gets hot. The next instruction is the first one after the loop.
    private void nextIteration(Instruction i, Frame frame) {
        Action.Loop loop = (Action.Loop) requireNonNull(i.action);
        Tiers.Exit exit = tiers.runCompiled(frame, loop);
        i.countdown = tiers.threshold(loop, TierLog.Tier.VM);
        if (exit == Tiers.Exit.DECLINED) {
            dispatch.next = i.target;
        } else if (exit == Tiers.Exit.RETURNED) {
            leave(stack.frames[stack.running]);
        }
    }

    private void prepareCall(Instruction i) {
        Callee callee = tiers.callee(i.routine);
        stack.prepare(callee.routine, i.site);
        if (callee.countdown <= 0) {
            tiers.promote(callee, i.site);
        }
        linker.link(i, callee);
        retry(i);
    }

    private void start(Instruction i, double[] s) {
        Routine routine = tiers.callee(i.routine).routine;
        Frame generator = stack.push(routine, i.site, Arrays.copyOfRange(s, i.b, i.b + routine.parameters()));
        begin(generator);
        s[i.a] = generator.depth;
        dispatch.next = i.target;
    }

    private void begin(Frame generator) {
        Callee callee = tiers.callee(generator.routine);
        if (--callee.countdown < 0) {
            tiers.promote(callee, generator.site);
        }
        generator.resumeAt = linker.start(callee);
    }

    private void callCompiled(Frame frame) {
        if (tiers.runCompiled(frame, null) == Tiers.Exit.DECLINED) {
            dispatch.next = linker.body(routine(frame));
        } else {
            leave(stack.frames[stack.running]);
        }
    }

    // Compiled code has returned from the frame.
    private void leave(Frame frame) {
        Routine routine = routine(frame);
        if (!routine.generator()) {
            stack.frames[frame.caller].slots[frame.resultSlot] = frame.slots[routine.firstTemporary()];
        }
        stack.pop(frame);
        dispatch.next = frame.returnTo;
    }

    private Routine routine(Frame frame) {
        return run.program().routines().get(frame.routine);
    }
}
