package dev.locus.tier.jit;

import dev.locus.math.Primitive;
import dev.locus.runtime.Loops;
import dev.locus.runtime.Refusal;
import dev.locus.runtime.TierLog;
import dev.locus.semantic.Action;
import dev.locus.semantic.Routine;
import dev.locus.semantic.Value;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Compiles statements to one JVM method. It refuses any statement that has a side effect. */
final class MethodCompiler implements Action.Visitor {
    private static final int SLOTS = 1;
    private static final MethodVisitor NOWHERE = new MethodVisitor(Opcodes.ASM9) {};

    private final UnitCompiler unit;
    private final MethodVisitor out;
    private final Routine routine;
    private final Locals locals;
    private final ValueEmitter values;
    private final StepMeter meter;
    private final boolean isLoop;
    private final Deque<Label> loopEnds = new ArrayDeque<>();

    private MethodCompiler(UnitCompiler unit, MethodVisitor out, Routine routine, Locals locals, boolean isLoop) {
        this.unit = unit;
        this.out = out;
        this.routine = routine;
        this.locals = locals;
        this.isLoop = isLoop;
        meter = new StepMeter(out, locals);
        values = new ValueEmitter(unit, out, locals, meter);
    }

    static void function(UnitCompiler unit, MethodVisitor out, Routine routine) {
        Locals locals = new Locals(routine.parameters(), false);
        MethodCompiler method = new MethodCompiler(unit, out, routine, locals, false);

        for (int slot = routine.parameters(); slot < routine.variables().size(); slot++) {
            out.visitInsn(Opcodes.DCONST_0);
            locals.store(out, slot);
        }
        List<Action> paid = StepMeter.opening(routine);
        for (Action action : paid) {
            action.accept(method);
        }
        method.actions(routine.body().subList(paid.size(), routine.body().size()));
        method.leave(new Value.Constant(0));
    }

    /**
     * Emits a call of the function with the frame's arguments. The frame is already on the call stack, so this call
     * does not add to the depth.
     */
    static void wholeCall(UnitCompiler unit, MethodVisitor out, Routine routine) {
        StepMeter meter = new StepMeter(out, new Locals(0, true));
        meter.oweOpening(routine);
        meter.pay();
        element(out, routine.firstTemporary());
        out.visitVarInsn(Opcodes.ALOAD, 0);
        for (int i = 0; i < routine.parameters(); i++) {
            element(out, i);
            out.visitInsn(Opcodes.DALOAD);
        }
        out.visitVarInsn(Opcodes.ILOAD, 2);
        unit.invoke(out, routine.index());
        out.visitInsn(Opcodes.DASTORE);
        out.visitInsn(Opcodes.ICONST_1);
        out.visitInsn(Opcodes.IRETURN);
    }

    /**
     * Emits code that copies the loop's slots to JVM locals, runs the loop, and copies the assigned ones back. Returns
     * the assigned slots.
     */
    static BitSet restOfLoop(UnitCompiler unit, MethodVisitor out, Routine routine, Action.Loop loop) {
        Locals locals = new Locals(0, true);
        // Compile the loop once without output, to find the slots that it uses.
        new MethodCompiler(unit, NOWHERE, routine, locals, true).iterations(loop);
        MethodCompiler method = new MethodCompiler(unit, out, routine, locals, true);
        locals.bySlot.forEach((slot, local) -> {
            element(out, slot);
            out.visitInsn(Opcodes.DALOAD);
            out.visitVarInsn(Opcodes.DSTORE, local);
        });
        method.iterations(loop);
        method.meter.pay();
        locals.assigned.stream().forEach(slot -> {
            element(out, slot);
            locals.load(out, slot);
            out.visitInsn(Opcodes.DASTORE);
        });
        out.visitInsn(Opcodes.ICONST_0);
        out.visitInsn(Opcodes.IRETURN);
        return locals.assigned;
    }

    private void actions(List<Action> actions) {
        for (Action action : actions) {
            unit.count();
            meter.owe(action.cost());
            action.accept(this);
        }
    }

    @Override
    public void visit(Action.Assign assign) {
        assign(assign.slot(), assign.value());
    }

    @Override
    public void visit(Action.Evaluate call) {
        values.push(call.value());
        out.visitInsn(Opcodes.POP2);
    }

    @Override
    public void visit(Action.Return exit) {
        leave(exit.value());
    }

    @Override
    public void visit(Action.Break exit) {
        out.visitJumpInsn(Opcodes.GOTO, loopEnds.element());
    }

    @Override
    public void visit(Action.While loop) {
        iterations(loop);
    }

    @Override
    public void visit(Action.ForIn loop) {
        throw new Refusal(TierLog.Reason.USES_GENERATOR);
    }

    @Override
    public void visit(Action.Yield pause) {
        throw new Refusal(TierLog.Reason.USES_GENERATOR);
    }

    @Override
    public void visit(Action.Draw draw) {
        throw new Refusal(TierLog.Reason.HAS_EFFECTS);
    }

    @Override
    public void visit(Action.Setting setting) {
        throw new Refusal(TierLog.Reason.HAS_EFFECTS);
    }

    private void assign(int slot, Value value) {
        values.push(value);
        locals.store(out, slot);
    }

    @Override
    public void visit(Action.If choice) {
        Label end = new Label();
        for (int i = 0; i < choice.conditions().size(); i++) {
            Label next = new Label();
            values.branch(choice.conditions().get(i), false, next);
            actions(choice.bodies().get(i));
            out.visitJumpInsn(Opcodes.GOTO, end);
            out.visitLabel(next);
        }
        actions(choice.otherwise());
        out.visitLabel(end);
    }

    // Each branch of a conditional gets its own return, so that a branch without calls needs no code to charge steps.
    private void leave(Value result) {
        if (result instanceof Value.Choice choice) {
            for (int i = 0; i < choice.conditions().size(); i++) {
                Label next = new Label();
                values.branch(choice.conditions().get(i), false, next);
                leave(choice.results().get(i));
                out.visitLabel(next);
            }
            leave(choice.otherwise());
            return;
        }
        if (isLoop) {
            element(out, routine.firstTemporary());
        }
        values.push(result);
        meter.pay();
        if (isLoop) {
            out.visitInsn(Opcodes.DASTORE);
            out.visitInsn(Opcodes.ICONST_1);
        }
        out.visitInsn(isLoop ? Opcodes.IRETURN : Opcodes.DRETURN);
    }

    @Override
    public void visit(Action.For loop) {
        Label end = new Label();
        assign(loop.counter(), loop.from());
        assign(loop.counter() + Loops.TO, loop.to());
        assign(loop.counter() + Loops.STEP, loop.step());
        assign(loop.slot(), new Value.Slot(loop.counter()));
        locals.load(out, loop.counter());
        locals.load(out, loop.counter() + Loops.TO);
        locals.load(out, loop.counter() + Loops.STEP);
        out.visitMethodInsn(Opcodes.INVOKESTATIC, UnitCompiler.BASE, "begin", "(DDD)Z", false);
        out.visitJumpInsn(Opcodes.IFEQ, end);
        iterations(loop);
        out.visitLabel(end);
    }

    // Emits the loop from the start of an iteration to its end.
    private void iterations(Action.Loop loop) {
        Label head = new Label();
        Label end = new Label();
        loopEnds.push(end);
        out.visitLabel(head);
        meter.payIfDue();
        if (loop instanceof Action.While repeat) {
            meter.owe(repeat.testCost());
            values.branch(repeat.condition(), false, end);
            actions(loop.body());
            out.visitJumpInsn(Opcodes.GOTO, head);
        } else if (loop instanceof Action.For count) {
            meter.owe(1);
            actions(loop.body());
            advance(count, head, end);
        } else {
            throw new Refusal(TierLog.Reason.USES_GENERATOR);
        }
        out.visitLabel(loopEnds.pop());
    }

    // The same logic as Loops.advance and Loops.continues. The variable gets the counter's value even after the last
    // iteration.
    private void advance(Action.For loop, Label head, Label end) {
        Value counter = new Value.Slot(loop.counter());
        Value variable = new Value.Slot(loop.slot());
        Value to = new Value.Slot(loop.counter() + Loops.TO);
        Value step = new Value.Slot(loop.counter() + Loops.STEP);
        Label stalled = new Label();
        Label downwards = new Label();
        assign(loop.slot(), Value.Chain.of(Primitive.ADD, counter, step));
        values.branch(Value.Chain.of(Primitive.EQUAL, variable, counter), true, stalled);
        assign(loop.counter(), variable);
        values.branch(Value.Chain.of(Primitive.LESS, step, new Value.Constant(0)), true, downwards);
        values.branch(Value.Chain.of(Primitive.AT_MOST, counter, to), true, head);
        out.visitJumpInsn(Opcodes.GOTO, end);
        out.visitLabel(downwards);
        values.branch(Value.Chain.of(Primitive.AT_LEAST, counter, to), true, head);
        out.visitJumpInsn(Opcodes.GOTO, end);
        out.visitLabel(stalled);
        values.push(step);
        out.visitMethodInsn(Opcodes.INVOKESTATIC, UnitCompiler.BASE, "stalled", "(D)V", false);
        assign(loop.slot(), counter);
    }

    private static void element(MethodVisitor out, int slot) {
        out.visitVarInsn(Opcodes.ALOAD, SLOTS);
        out.visitLdcInsn(slot);
    }
}
