package dev.locus.tier.jit;

import dev.locus.math.Primitive;
import dev.locus.runtime.Loops;
import dev.locus.semantic.Action;
import dev.locus.semantic.Uses;
import dev.locus.semantic.Value;
import dev.locus.source.Span;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Compiles {@code WHILE} and {@code FOR ... FROM}. */
final class LoopCompiler {
    static final int MOST_PARKED = 6;

    private static final int NOT_COUNTED = -1;

    private final Method method;
    private final MethodVisitor out;
    private final PenEmitter pen;
    private final ValueEmitter values;
    private final StepMeter meter;
    private final Consumer<List<Action>> body;

    LoopCompiler(Method method, PenEmitter pen, Consumer<List<Action>> body) {
        this.method = method;
        this.pen = pen;
        this.body = body;
        out = method.out;
        values = pen.values();
        meter = pen.meter();
    }

    // The steps are in the walker's order.
    void whole(Action.For loop) {
        assign(loop.counter(), loop.from());
        assign(loop.counter() + Loops.TO, loop.to());
        assign(loop.counter() + Loops.STEP, loop.step());
        Label begun = new Label();
        askOfHeader(loop, "beginsPlainly");
        out.visitInsn(Opcodes.DUP);
        out.visitJumpInsn(Opcodes.IFNE, begun);
        out.visitInsn(Opcodes.POP);
        pen.hold(header(loop));
        meter.errand(Place.Errand.BEGIN, loop.span(), loop);
        method.pushField("a", "D");
        out.visitInsn(Opcodes.D2I);
        out.visitLabel(begun);
        tint(loop.tint(), loop.counter() + Loops.COLOUR, loop.span());
        meter.settle();
        assign(loop.slot(), new Value.Slot(loop.counter()));
        Label end = new Label();
        out.visitJumpInsn(Opcodes.IFEQ, end);
        if (loop.isCurve()) {
            offerIterations(loop, end);
        }
        iterations(loop, null);
        out.visitLabel(end);
        untint(loop.tint(), loop.counter() + Loops.COLOUR, loop.span());
    }

    private static List<Value> header(Action.For loop) {
        return IntStream.of(0, Loops.TO, Loops.STEP)
                .<Value>mapToObj(offset -> new Value.Slot(loop.counter() + offset))
                .toList();
    }

    private void askOfHeader(Action.For loop, String question) {
        header(loop).forEach(values::push);
        out.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(Loops.class), question, "(DDD)Z", false);
    }

    /** Lends a curve's variables to a frame, where lanes can draw it, and a sink that wants it can sample it. */
    private void offerIterations(Action.For loop, Label end) {
        Uses uses = new Uses(loop);
        if (!uses.isCostly() && !method.unit.wantsCurves) {
            return;
        }
        Label kept = new Label();
        if (!method.unit.wantsCurves) {
            askOfHeader(loop, "fillsLanes");
            out.visitJumpInsn(Opcodes.IFEQ, kept);
        }
        BitSet changed = (BitSet) uses.assigned.clone();
        changed.set(loop.counter());
        BitSet lent = (BitSet) uses.read.clone();
        lent.or(changed);
        lent.set(loop.counter(), loop.counter() + Loops.STEP + 1);
        new Origins(method).noteCall(Unit.NO_CALL);
        method.pushUnit();
        method.pushDepth(method.frame);
        meter.pushRoom(0);
        method.push(method.frame.routine().index());
        method.call("lend", "(III)[D");
        method.save(lent);
        meter.errand(Place.Errand.OFFER, loop.span(), loop);
        method.fetch(changed);
        out.visitInsn(Opcodes.POP);
        assign(loop.slot(), new Value.Slot(loop.counter()));
        askOfHeader(loop, "hasFirstIteration");
        out.visitJumpInsn(Opcodes.IFEQ, end);
        out.visitLabel(kept);
    }

    /**
     * Emits the loop from the start of an iteration to its end. Its tint is left to the code that started it.
     *
     * @param paused for the loop by which a unit is entered, where it goes once it has taken the turns that it may
     */
    void iterations(Action.Loop loop, @Nullable Label paused) {
        Label refuelled = new Label();
        Label head = new Label();
        Label empty = new Label();
        Label ended = new Label();
        Label end = new Label();
        meter.settle();
        int turnsLeft = loop instanceof Action.For count && countsByOnes(count) ? countTurns(count) : NOT_COUNTED;
        // With a head of its own, the way round by the clock is an outer loop, and the JVM sees no call in the inner.
        out.visitLabel(refuelled);
        out.visitInsn(Opcodes.NOP);
        out.visitLabel(head);
        meter.pushFuel();
        out.visitJumpInsn(Opcodes.IFLT, empty);
        if (paused != null) {
            out.visitIincInsn(method.locals.last, -1);
            method.pushLess(method.locals.last, 0);
            out.visitJumpInsn(Opcodes.IFLT, paused);
        }
        method.frame.loopEnds().push(end);
        Label again = new Label();
        int loopsBefore = method.loopsBegun;
        method.storedInLoop.clear();
        Debt atEnd = turn(loop, turnsLeft, again, ended);
        int[] carried = method.loopsBegun > loopsBefore
                ? new int[0]
                : method.storedInLoop.stream()
                        .limit(MOST_PARKED)
                        .map(method.locals::of)
                        .toArray();
        method.frame.loopEnds().pop();
        Debt ofTurn = method.debt;
        out.visitLabel(again);
        meter.subtract();
        out.visitJumpInsn(Opcodes.GOTO, head);

        out.visitLabel(empty);
        refuel(loop, ofTurn, carried);
        out.visitJumpInsn(Opcodes.GOTO, refuelled);

        out.visitLabel(ended);
        method.debt = atEnd;
        meter.settle();
        out.visitLabel(end);
    }

    /**
     * The locals that an innermost loop changes are parked in fields meanwhile. Were they live across the call, the JVM might keep
     * them on the stack all the time, which makes a short loop three times as slow.
     */
    private void refuel(Action.Loop loop, Debt ofTurn, int[] carried) {
        for (int i = 0; i < carried.length; i++) {
            method.pushUnit();
            out.visitVarInsn(Opcodes.DLOAD, carried[i]);
            out.visitFieldInsn(Opcodes.PUTFIELD, UnitCompiler.NAME, "p" + i, "D");
        }
        method.pushUnit();
        meter.pushFuel();
        method.debt = ofTurn;
        method.push(method.place(loop.span(), null));
        method.call("errand", "(II)I");
        out.visitVarInsn(Opcodes.ISTORE, method.locals.fuel);
        for (int i = 0; i < carried.length; i++) {
            method.pushUnit();
            out.visitFieldInsn(Opcodes.GETFIELD, UnitCompiler.NAME, "p" + i, "D");
            out.visitVarInsn(Opcodes.DSTORE, carried[i]);
        }
    }

    /** Returns the debt on the way to {@code ended}. */
    private Debt turn(Action.Loop loop, int turnsLeft, Label again, Label ended) {
        if (loop instanceof Action.While repeat) {
            meter.oweTurn(repeat.testCost(), loop);
            values.branch(repeat.condition(), false, ended);
            Debt ofTest = method.debt;
            body.accept(loop.body());
            return ofTest;
        }
        // A loop over a generator is entered through the generator's own loop.
        meter.oweTurn(1, loop);
        body.accept(loop.body());
        advance((Action.For) loop, turnsLeft, again, ended);
        return method.debt;
    }

    // The same logic as Loops.advance and Loops.continues.
    // The variable gets the counter's value even after the last iteration.
    private void advance(Action.For loop, int turnsLeft, Label again, Label ended) {
        Value counter = new Value.Slot(loop.counter());
        Value variable = new Value.Slot(loop.slot());
        Value to = new Value.Slot(loop.counter() + Loops.TO);
        Value step = new Value.Slot(loop.counter() + Loops.STEP);
        assign(loop.slot(), Value.Chain.of(Primitive.ADD, counter, step));
        if (turnsLeft != NOT_COUNTED) {
            assign(loop.counter(), variable);
            out.visitVarInsn(Opcodes.LLOAD, turnsLeft);
            out.visitInsn(Opcodes.LCONST_1);
            out.visitInsn(Opcodes.LSUB);
            out.visitInsn(Opcodes.DUP2);
            out.visitVarInsn(Opcodes.LSTORE, turnsLeft);
            out.visitInsn(Opcodes.LCONST_0);
            out.visitInsn(Opcodes.LCMP);
            out.visitJumpInsn(Opcodes.IFLT, ended);
            return;
        }
        Label moved = new Label();
        values.branch(Value.Chain.of(Primitive.EQUAL, variable, counter), false, moved);
        pen.hold(header(loop));
        meter.errand(Place.Errand.STALL, loop.span(), loop);
        assign(loop.slot(), counter);
        out.visitJumpInsn(Opcodes.GOTO, ended);
        out.visitLabel(moved);
        assign(loop.counter(), variable);
        Label downwards = new Label();
        values.branch(Value.Chain.of(Primitive.LESS, step, new Value.Constant(0)), true, downwards);
        values.branch(Value.Chain.of(Primitive.AT_MOST, counter, to), true, again);
        out.visitJumpInsn(Opcodes.GOTO, ended);
        out.visitLabel(downwards);
        values.branch(Value.Chain.of(Primitive.AT_LEAST, counter, to), false, ended);
    }

    // Such a counter would stop moving only at 2^53, which no run has the steps to reach.
    private static boolean countsByOnes(Action.For loop) {
        return loop.step() instanceof Value.Constant step
                && step.value() == 1
                && loop.from() instanceof Value.Constant from
                && from.value() == (int) from.value();
    }

    /** Returns a local with the number of turns after this one. The processor learns of a loop's end sooner from a whole number. */
    private int countTurns(Action.For loop) {
        int local = method.locals.another();
        method.load(loop.counter() + Loops.TO);
        out.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(Math.class), "floor", "(D)D", false);
        method.load(loop.counter());
        out.visitInsn(Opcodes.DSUB);
        out.visitInsn(Opcodes.D2L);
        out.visitVarInsn(Opcodes.LSTORE, local);
        return local;
    }

    void tint(List<Value> tint, int previous, Span at) {
        if (pen.tint(tint, at)) {
            method.store(previous);
        }
    }

    void untint(List<Value> tint, int previous, Span at) {
        if (!tint.isEmpty()) {
            method.load(previous);
            pen.untint(at);
        }
    }

    private void assign(int slot, Value value) {
        values.push(value);
        method.store(slot);
    }
}
