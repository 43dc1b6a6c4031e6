package dev.locus.tier.jit;

import static java.util.Objects.requireNonNull;

import dev.locus.runtime.Refusal;
import dev.locus.runtime.TierLog;
import dev.locus.semantic.Action;
import dev.locus.semantic.Routine;
import dev.locus.semantic.Value;
import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Compiles statements to one JVM method. A generator that does not recur is inlined, with a copy of the loop's body at each {@code YIELD}. */
final class MethodCompiler implements Action.Visitor {
    final LoopCompiler loops;
    final GeneratorCalls generators;

    private final Method method;
    private final MethodVisitor out;
    private final StepMeter meter;
    private final ValueEmitter values;
    private final PenEmitter pen;
    private final Activation own;
    private int nextBase;

    MethodCompiler(Method method) {
        this.method = method;
        out = method.out;
        meter = new StepMeter(method);
        values = new ValueEmitter(method);
        pen = new PenEmitter(method, values, meter);
        loops = new LoopCompiler(method, pen, this::actions);
        generators = new GeneratorCalls(method, values, meter);
        own = method.frame;
        nextBase = own.base() + own.routine().frameSize();
    }

    static MethodCompiler of(UnitCompiler unit, MethodVisitor out, Routine function) {
        return of(unit, out, function, function.parameters(), 0);
    }

    /** For a method with so many arguments of its own, whose routine has its slots from {@code base} on. */
    static MethodCompiler of(UnitCompiler unit, MethodVisitor out, Routine routine, int arguments, int base) {
        return new MethodCompiler(new Method(
                unit, out, new Locals(arguments), new Activation(routine, base, Activation.NOT_GIVEN, 0, null)));
    }

    /** Emits a turn of a loop over a called generator, and returns the variables that it has found it to share. */
    GeneratorCalls.Shared turn(Action.ForIn loop, GeneratorCalls.Shared shared) {
        generators.turn(loop, shared, this::actions);
        return GeneratorCalls.Shared.of(method);
    }

    /** Emits a whole function, and returns how many locals of doubles the method has. */
    int function() {
        zeroVariables();
        toTheEnd(own.routine().body());
        return method.locals.bySlot.size();
    }

    /** Emits a function that takes its base case itself, and leaves any other call to the method of the whole. */
    void function(BaseCase base, String whole, String descriptor) {
        zeroVariables();
        Label other = new Label();
        values.branch(base.choice().conditions().get(0), !base.when(), other);
        meter.owe(base.choice());
        toTheEnd(base.actions());
        out.visitLabel(other);
        method.pushUnit();
        IntStream.range(0, own.routine().parameters()).forEach(method::load);
        meter.pushFuel();
        meter.pushRoom(0);
        if (method.unit.wantsStrokes) {
            new Origins(method).pushAround(own, Action.Loop.NONE);
        }
        method.place(own.routine().span(), null);
        out.visitMethodInsn(Opcodes.INVOKESPECIAL, UnitCompiler.NAME, whole, descriptor, false);
        out.visitInsn(method.unit.givesValue(own.routine()) ? Opcodes.DRETURN : Opcodes.IRETURN);
    }

    private void toTheEnd(List<Action> actions) {
        actions(actions);
        if (own.finished() != null) {
            meter.settle();
            out.visitLabel(own.finished());
            meter.returnFuel();
        } else if (goesOn(actions)) {
            leave(new Value.Constant(0));
        }
    }

    private void zeroVariables() {
        Routine routine = method.frame.routine();
        for (int slot = routine.parameters(); slot < routine.variables().size(); slot++) {
            out.visitInsn(Opcodes.DCONST_0);
            method.store(slot);
        }
    }

    private void actions(List<Action> actions) {
        for (Action action : actions) {
            method.unit.count();
            meter.owe(action);
            if (action instanceof Action.Loop loop) {
                new Origins(method).entered(loop);
                method.loopsBegun++;
            }
            action.accept(this);
        }
    }

    static boolean goesOn(List<Action> actions) {
        return actions.stream().noneMatch(action -> action instanceof Action.Return || action instanceof Action.Break);
    }

    @Override
    public void visit(Action.Assign assign) {
        values.push(assign.value());
        method.store(assign.slot());
    }

    @Override
    public void visit(Action.Evaluate call) {
        values.push(call.value());
        out.visitInsn(Opcodes.POP2);
    }

    @Override
    public void visit(Action.Return exit) {
        Label finished = method.frame.finished();
        if (finished != null) {
            jump(finished);
        } else if (method.frame.base() == own.base() && !method.isTurn()) {
            leave(exit.value());
        } else {
            // The walker may be running that frame, and cannot be made to return from here.
            throw new Refusal(TierLog.Reason.USES_GENERATOR);
        }
    }

    @Override
    public void visit(Action.Break exit) {
        jump(method.frame.loopEnds().element());
    }

    private void jump(Label label) {
        meter.settle();
        out.visitJumpInsn(Opcodes.GOTO, label);
    }

    @Override
    public void visit(Action.While loop) {
        loops.iterations(loop, null);
    }

    @Override
    public void visit(Action.For loop) {
        loops.whole(loop);
    }

    @Override
    public void visit(Action.ForIn loop) {
        Routine routine = method.unit.routine(loop.generator().routine());
        if (method.unit.generators.isInlined(routine)) {
            inline(loop, routine);
        } else {
            method.pushUnit();
            loop.generator().arguments().forEach(values::push);
            loops.tint(loop.tint(), loop.state() + 1, loop.span());
            generators.run(loop);
        }
        loops.untint(loop.tint(), loop.state() + 1, loop.span());
    }

    private void inline(Action.ForIn loop, Routine routine) {
        Activation receiver = method.frame;
        Activation generator = new Activation(
                routine, nextBase, Activation.NOT_GIVEN, method.opened + 1, new Activation.Receiver(loop, receiver));
        nextBase += routine.frameSize();
        List<Value> arguments = loop.generator().arguments();
        for (int i = 0; i < arguments.size(); i++) {
            values.push(arguments.get(i));
            method.frame = generator;
            method.store(i);
            method.frame = receiver;
        }
        loops.tint(loop.tint(), loop.state() + 1, loop.span());
        meter.settleFor(loop.generator(), false);
        if (method.opened++ == 0) {
            method.firstOpened = loop.generator().site();
        }
        method.frame = generator;
        zeroVariables();
        actions(routine.body());
        meter.settle();
        method.frame = receiver;
        method.opened--;
        out.visitLabel(requireNonNull(generator.finished()));
    }

    // To the receiver's frame, leaving the loop is the same as the generator coming to its end.
    @Override
    public void visit(Action.Yield pause) {
        Activation generator = method.frame;
        Activation.Receiver receiver = generator.receiver();
        if (receiver == null) {
            generators.handOver(pause);
            return;
        }
        pause.values().forEach(values::push);
        method.frame = receiver.frame();
        List<Integer> slots = receiver.loop().slots();
        for (int i = slots.size() - 1; i >= 0; i--) {
            if (slots.lastIndexOf(slots.get(i)) == i) {
                method.store(slots.get(i));
            } else {
                out.visitInsn(Opcodes.POP2);
            }
        }
        meter.oweTurn(1, receiver.loop());
        method.frame.loopEnds().push(requireNonNull(generator.finished()));
        actions(receiver.loop().body());
        method.frame.loopEnds().pop();
        method.frame = generator;
    }

    @Override
    public void visit(Action.Draw draw) {
        pen.draw(draw);
    }

    @Override
    public void visit(Action.Setting setting) {
        pen.set(setting);
    }

    @Override
    public void visit(Action.If choice) {
        // If every branch leaves, nothing joins the path that takes none of them, and its debt can stand.
        boolean joins = choice.bodies().stream().anyMatch(MethodCompiler::goesOn);
        Label end = new Label();
        for (int i = 0; i < choice.conditions().size(); i++) {
            List<Action> body = choice.bodies().get(i);
            when(choice.conditions().get(i), () -> {
                actions(body);
                if (goesOn(body)) {
                    jump(end);
                }
            });
        }
        actions(choice.otherwise());
        if (joins) {
            meter.settle();
            out.visitLabel(end);
        }
    }

    /** Emits code that runs if the condition holds, and that ends by leaving. */
    private void when(Value condition, Runnable code) {
        Label next = new Label();
        values.branch(condition, false, next);
        Debt before = method.debt;
        code.run();
        method.debt = before;
        out.visitLabel(next);
    }

    // Each branch of a conditional gets its own return, so that its steps are taken only once on each path.
    private void leave(Value result) {
        if (result instanceof Value.Choice choice) {
            for (int i = 0; i < choice.conditions().size(); i++) {
                Value taken = choice.results().get(i);
                when(choice.conditions().get(i), () -> leave(taken));
            }
            leave(choice.otherwise());
        } else if (method.isEntry) {
            EntryCompiler.element(method, 0, own.routine().firstTemporary());
            values.push(result);
            out.visitInsn(Opcodes.DASTORE);
            EntryCompiler.exit(method, 0);
        } else if (method.unit.givesValue(own.routine())) {
            values.push(result);
            meter.handBack();
            out.visitInsn(Opcodes.DRETURN);
        } else {
            meter.returnFuel();
        }
    }
}
