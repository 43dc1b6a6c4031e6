package dev.locus.tier.jit;

import dev.locus.semantic.Action;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Writes the code of generators that cannot be inlined. Such a generator is a method, as a function is, and so is a turn of
 * each loop over it. A {@code YIELD} calls that turn. It finds the loop in the generator's frame on the call stack, and a turn
 * finds its variables in its own, so the code further out may be on any tier.
 */
record GeneratorCalls(Method method, ValueEmitter values, StepMeter meter) {
    /** The variables of its routine that the turns of a loop use, and those of them that they assign. */
    record Shared(BitSet used, BitSet assigned) {
        static final Shared NONE = new Shared(new BitSet(), new BitSet());

        /** Those of a turn that has been compiled. */
        static Shared of(Method turn) {
            int first = turn.frame.base();
            int end = first + turn.frame.routine().variables().size();
            BitSet used = new BitSet();
            turn.locals.bySlot.keySet().forEach(used::set);
            return new Shared(used.get(first, end), turn.locals.assigned.get(first, end));
        }
    }

    /** Runs a whole loop. The unit and the generator's arguments are on the operand stack. */
    void run(Action.ForIn loop) {
        Shared shared = method.unit.turns.sharedBy(loop);
        meter.settleFor(loop.generator(), true);
        method.pushUnit();
        meter.pushRoom(1);
        method.push(loop.generator().routine());
        method.push(loop.generator().site());
        method.pushDepth(method.frame);
        method.call("open", "(IIII)V");
        save(shared.used());
        values.invoke(loop.generator());
        method.out.visitInsn(Opcodes.POP2);
        method.pushUnit();
        meter.pushRoom(1);
        method.call("close", "(I)V");
        if (method.frame.routine().generator()) {
            leaveIfDropped();
        }
        fetch(shared.assigned());
    }

    void handOver(Action.Yield pause) {
        method.pushUnit();
        pause.values().forEach(values::push);
        // Yields can multiply without end, with no loop or call between them to look at the clock.
        meter.settleAndRefuel(pause.span());
        meter.pushFuel();
        meter.pushRoom(0);
        method.pushDepth(method.frame);
        method.unit.turns.invokeYield(
                method, method.frame.routine(), pause.values().size());
        method.out.visitVarInsn(Opcodes.ISTORE, method.locals.fuel);
        leaveIfDropped();
    }

    private void leaveIfDropped() {
        Label kept = new Label();
        method.pushField("dropped", "I");
        method.out.visitJumpInsn(Opcodes.IFEQ, kept);
        if (method.isEntry) {
            EntryCompiler.exit(method, 0);
        } else {
            meter.returnFuel();
        }
        method.out.visitLabel(kept);
    }

    /** Emits the method that a generator's {@code YIELD} calls, which passes its arguments on to the right loop. */
    void chooseTurn(List<Generators.Taker> takers, int valueCount) {
        if (takers.isEmpty()) {
            // The generator is never started. It is compiled only because it has a loop over one that is.
            meter.returnFuel();
            return;
        }
        MethodVisitor out = method.out;
        method.place(Place.Errand.YIELD, method.frame.routine().span(), null, null);
        method.pushUnit();
        IntStream.range(0, valueCount).forEach(method::load);
        meter.pushFuel();
        meter.pushRoom(0);
        out.visitVarInsn(Opcodes.ILOAD, method.locals.last);
        method.pushUnit();
        out.visitVarInsn(Opcodes.ILOAD, method.locals.last);
        method.call("siteAt", "(I)I");
        List<Generators.Taker> sorted = takers.stream()
                .sorted(Comparator.comparingInt(Generators.Taker::site))
                .toList();
        Label[] labels = Stream.generate(Label::new).limit(sorted.size()).toArray(Label[]::new);
        out.visitLookupSwitchInsn(
                labels[0], sorted.stream().mapToInt(Generators.Taker::site).toArray(), labels);
        for (int i = 0; i < labels.length; i++) {
            out.visitLabel(labels[i]);
            method.unit.turns.invokeTurn(method, sorted.get(i));
            out.visitInsn(Opcodes.IRETURN);
        }
    }

    /** Emits the method of one turn. Its arguments are the yielded values, and last the depth of the generator's frame. */
    void turn(Action.ForIn loop, Shared shared, Consumer<List<Action>> body) {
        MethodVisitor out = method.out;
        Activation own = method.frame;
        method.beginTurn();
        BitSet kept = (BitSet) shared.used().clone();
        loop.slots().forEach(kept::clear);
        fetch(kept);
        for (int i = 0; i < loop.slots().size(); i++) {
            out.visitVarInsn(Opcodes.DLOAD, method.locals.of(i));
            method.store(loop.slots().get(i));
        }
        Label broken = new Label();
        Label end = new Label();
        own.loopEnds().push(broken);
        meter.oweTurn(1, loop);
        body.accept(loop.body());
        meter.settle();
        out.visitLabel(end);
        save(shared.assigned());
        new Origins(method).turnEnds();
        meter.returnFuel();

        out.visitLabel(broken);
        drop(() -> out.visitVarInsn(Opcodes.ILOAD, method.locals.last), end);
        if (own.finished() != null) {
            out.visitLabel(own.finished());
            drop(() -> method.pushDepth(own), end);
        }
    }

    private void drop(Runnable pushDepth, Label end) {
        method.pushUnit();
        pushDepth.run();
        method.out.visitFieldInsn(Opcodes.PUTFIELD, UnitCompiler.BASE, "dropped", "I");
        method.out.visitJumpInsn(Opcodes.GOTO, end);
    }

    private void save(BitSet slots) {
        withSlots(slots, method::save);
    }

    private void fetch(BitSet slots) {
        withSlots(slots, method::fetch);
    }

    private void withSlots(BitSet slots, Consumer<BitSet> copy) {
        if (!slots.isEmpty()) {
            method.pushUnit();
            method.pushDepth(method.frame);
            if (method.isTurn()) {
                method.call("slotsAt", "(I)[D");
            } else {
                method.push(method.frame.routine().index());
                method.call("slotsMadeAt", "(II)[D");
            }
            copy.accept(slots);
            method.out.visitInsn(Opcodes.POP);
        }
    }
}
