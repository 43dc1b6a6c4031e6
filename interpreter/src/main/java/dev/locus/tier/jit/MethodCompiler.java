package dev.locus.tier.jit;

import static java.util.Objects.requireNonNull;

import dev.locus.math.Primitive;
import dev.locus.runtime.Loops;
import dev.locus.runtime.Refusal;
import dev.locus.runtime.TierLog;
import dev.locus.semantic.Action;
import dev.locus.semantic.Routine;
import dev.locus.semantic.Value;
import dev.locus.source.Span;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Compiles statements to one JVM method. A generator is inlined, with a copy of the loop's body at each {@code YIELD}. */
final class MethodCompiler implements Action.Visitor {
    final StepMeter meter;

    private final UnitCompiler unit;
    private final MethodVisitor out;
    private final Locals locals;
    private final ValueEmitter values;
    private final PenEmitter pen;
    private final Activation own;
    private final boolean isEntry;
    private Activation frame;
    private int nextBase;

    /** {@code frames} starts with the one whose code is compiled. {@code isEntry} is false for a function's method. */
    MethodCompiler(UnitCompiler unit, MethodVisitor out, Locals locals, List<Activation> frames, boolean isEntry) {
        this.unit = unit;
        this.out = out;
        this.locals = locals;
        this.isEntry = isEntry;
        meter = new StepMeter(out, locals);
        values = new ValueEmitter(unit, out, locals, meter);
        pen = new PenEmitter(unit, out, values, meter);
        own = frames.get(0);
        frame = own;
        locals.base = own.base();
        nextBase = own.base() + own.routine().frameSize();
    }

    /** Returns how many locals of doubles the method has. */
    static int function(UnitCompiler unit, MethodVisitor out, Routine routine) {
        Locals locals = new Locals(routine.parameters());
        MethodCompiler method =
                new MethodCompiler(unit, out, locals, List.of(new Activation(routine, 0, null, null)), false);
        method.zeroVariables();
        List<Action> paid = StepMeter.opening(routine);
        for (Action action : paid) {
            action.accept(method);
        }
        method.actions(routine.body().subList(paid.size(), routine.body().size()));
        method.leave(new Value.Constant(0));
        return locals.bySlot.size();
    }

    private void zeroVariables() {
        for (int slot = frame.routine().parameters();
                slot < frame.routine().variables().size();
                slot++) {
            out.visitInsn(Opcodes.DCONST_0);
            store(slot);
        }
    }

    private void switchTo(Activation other) {
        frame = other;
        locals.base = other.base();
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
        Label finished = frame.finished();
        if (finished != null) {
            out.visitJumpInsn(Opcodes.GOTO, finished);
        } else if (frame.base() == own.base()) {
            leave(exit.value());
        } else {
            // The walker may be running that frame, and cannot be made to return from here.
            throw new Refusal(TierLog.Reason.USES_GENERATOR);
        }
    }

    @Override
    public void visit(Action.Break exit) {
        out.visitJumpInsn(Opcodes.GOTO, frame.loopEnds().element());
    }

    @Override
    public void visit(Action.While loop) {
        iterations(loop);
    }

    @Override
    public void visit(Action.ForIn loop) {
        Routine routine = unit.routine(loop.generator().routine());
        if (frame.isWithin(routine)) {
            throw new Refusal(TierLog.Reason.USES_GENERATOR);
        }
        Activation receiver = frame;
        Label finished = new Label();
        Activation generator = new Activation(routine, nextBase, finished, new Activation.Receiver(loop, receiver));
        nextBase += routine.frameSize();
        List<Value> arguments = loop.generator().arguments();
        for (int i = 0; i < arguments.size(); i++) {
            values.push(arguments.get(i));
            switchTo(generator);
            store(i);
            switchTo(receiver);
        }
        tint(loop.tint(), loop.state() + 1, loop.span());
        meter.openFrame();
        switchTo(generator);
        zeroVariables();
        actions(routine.body());
        switchTo(receiver);
        meter.closeFrame();
        out.visitLabel(finished);
        untint(loop.tint(), loop.state() + 1, loop.span());
    }

    // To the receiver's frame, leaving the loop is the same as the generator coming to its end.
    @Override
    public void visit(Action.Yield pause) {
        Activation generator = frame;
        Activation.Receiver receiver = requireNonNull(generator.receiver());
        pause.values().forEach(values::push);
        switchTo(receiver.frame());
        List<Integer> slots = receiver.loop().slots();
        for (int i = slots.size() - 1; i >= 0; i--) {
            if (slots.lastIndexOf(slots.get(i)) == i) {
                store(slots.get(i));
            } else {
                out.visitInsn(Opcodes.POP2);
            }
        }
        meter.owe(1);
        frame.loopEnds().push(requireNonNull(generator.finished()));
        actions(receiver.loop().body());
        frame.loopEnds().pop();
        switchTo(generator);
    }

    @Override
    public void visit(Action.Draw draw) {
        pen.draw(draw);
    }

    @Override
    public void visit(Action.Setting setting) {
        pen.set(setting);
    }

    private void tint(List<Value> tint, int previous, Span at) {
        if (pen.tint(tint, at)) {
            store(previous);
        }
    }

    private void untint(List<Value> tint, int previous, Span at) {
        if (!tint.isEmpty()) {
            locals.load(out, previous);
            pen.untint(at);
        }
    }

    private void assign(int slot, Value value) {
        values.push(value);
        store(slot);
    }

    // A function reads a global from the top level's frame, so such a variable is stored there as well as in its local.
    private void store(int slot) {
        locals.store(out, slot);
        if (frame.routine().isTopLevel() && unit.sharesGlobal(slot)) {
            values.pushGlobals(slot);
            locals.load(out, slot);
            out.visitInsn(Opcodes.DASTORE);
        }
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
        if (isEntry) {
            EntryCompiler.element(out, 0, own.routine().firstTemporary());
        }
        values.push(result);
        meter.pay();
        if (isEntry) {
            out.visitInsn(Opcodes.DASTORE);
            EntryCompiler.exit(out, 0);
        } else {
            out.visitInsn(Opcodes.DRETURN);
        }
    }

    // The same logic as Loops.begin, in the walker's order.
    @Override
    public void visit(Action.For loop) {
        Value counter = new Value.Slot(loop.counter());
        Value to = new Value.Slot(loop.counter() + Loops.TO);
        Value step = new Value.Slot(loop.counter() + Loops.STEP);
        assign(loop.counter(), loop.from());
        assign(loop.counter() + Loops.TO, loop.to());
        assign(loop.counter() + Loops.STEP, loop.step());
        out.visitVarInsn(Opcodes.ALOAD, 0);
        List.of(counter, to, step).forEach(values::push);
        out.visitMethodInsn(Opcodes.INVOKEVIRTUAL, UnitCompiler.BASE, "end", "(DDD)D", false);
        store(loop.counter() + Loops.TO);
        List.of(counter, to, step).forEach(values::push);
        out.visitMethodInsn(
                Opcodes.INVOKESTATIC, Type.getInternalName(Loops.class), "hasFirstIteration", "(DDD)Z", false);
        if (loop.draw() != null) {
            Label runs = new Label();
            out.visitInsn(Opcodes.DUP);
            out.visitJumpInsn(Opcodes.IFNE, runs);
            pen.neverRuns(List.of(counter, to, step), loop.span());
            out.visitLabel(runs);
        }
        tint(loop.tint(), loop.counter() + Loops.COLOUR, loop.span());
        assign(loop.slot(), counter);
        Label end = new Label();
        out.visitJumpInsn(Opcodes.IFEQ, end);
        iterations(loop);
        out.visitLabel(end);
        untint(loop.tint(), loop.counter() + Loops.COLOUR, loop.span());
    }

    /** Emits the loop from the start of an iteration to its end. Its tint is left to the code that started it. */
    void iterations(Action.Loop loop) {
        Label head = new Label();
        Label end = new Label();
        frame.loopEnds().push(end);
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
            throw new IllegalStateException("a loop over a generator is entered through the generator's own loop");
        }
        out.visitLabel(frame.loopEnds().pop());
    }

    // The same logic as Loops.advance and Loops.continues.
    // The variable gets the counter's value even after the last iteration.
    private void advance(Action.For loop, Label head, Label end) {
        Value counter = new Value.Slot(loop.counter());
        Value variable = new Value.Slot(loop.slot());
        Value to = new Value.Slot(loop.counter() + Loops.TO);
        Value step = new Value.Slot(loop.counter() + Loops.STEP);
        Label stalled = new Label();
        Label downwards = new Label();
        assign(loop.slot(), Value.Chain.of(Primitive.ADD, counter, step));
        if (countsByOnes(loop)) {
            assign(loop.counter(), variable);
            values.branch(Value.Chain.of(Primitive.AT_MOST, counter, to), true, head);
            return;
        }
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

    // Such a counter would stop moving only at 2^53, which no run has the steps to reach.
    private static boolean countsByOnes(Action.For loop) {
        return loop.step() instanceof Value.Constant step
                && step.value() == 1
                && loop.from() instanceof Value.Constant from
                && (from.value() == 0 || from.value() == 1);
    }
}
