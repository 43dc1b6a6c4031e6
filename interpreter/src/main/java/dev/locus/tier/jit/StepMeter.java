package dev.locus.tier.jit;

import dev.locus.semantic.Action;
import dev.locus.semantic.Value;
import dev.locus.source.Span;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Writes the code that keeps one method within its limits. Steps gather as a {@link Debt} while the code is compiled, and
 * are taken only where paths join, at calls, and before an effect that could not be taken back.
 */
record StepMeter(Method method) {
    void owe(Action statement) {
        method.debt = method.debt.plus(statement.cost(), true, statement.span(), method.frame);
    }

    void oweTurn(int steps, Action.Loop loop) {
        method.debt = method.debt.plus(steps, false, loop.span(), method.frame);
    }

    /** Pays the debt, or stops the run. It never comes back from a call, so it does not disturb the JVM's registers. */
    void settle() {
        if (!method.debt.isNone()) {
            method.pushUnit();
            pushFuel();
            method.place(method.debt.at(), null);
            method.call("covered", "(I)I");
            paid();
        }
    }

    /** The same before a call or the start of a generator, which must fit too. Endless calls must look at the clock. */
    void settleFor(Value.Call call, boolean watchesTime) {
        method.pushUnit();
        pushFuel();
        pushRoom(1);
        int place = method.place(method.unit.spanOf(call), call);
        if (watchesTime) {
            method.push(place);
            method.call("refuelledFor", "(III)I");
        } else {
            method.call("coveredFor", "(II)I");
        }
        paid();
    }

    /** Pays the debt, and looks at the clock if the slice is used up. */
    void settleAndRefuel(Span at) {
        method.pushUnit();
        pushFuel();
        method.push(0);
        method.push(method.place(at, null));
        method.call("refuelledFor", "(III)I");
        paid();
    }

    /** Pays the debt with no test, for a path that goes on to one. */
    void subtract() {
        pushFuel();
        paid();
    }

    /** Pushes the fuel as it is once the debt is paid. */
    void pushFuel() {
        method.pushLess(method.locals.fuel, method.debt.steps());
    }

    /** Calls {@link Errands}, which first makes sure that the steps reach this far. The debt stands. */
    void errand(Place.Errand errand, Span at, @Nullable Action action) {
        method.pushUnit();
        pushFuel();
        method.push(method.place(errand, at, null, action));
        method.call("errand", "(II)I");
        if (method.debt.steps() != 0) {
            method.push(method.debt.steps());
            method.out.visitInsn(Opcodes.IADD);
        }
        method.out.visitVarInsn(Opcodes.ISTORE, method.locals.fuel);
    }

    /** Pushes the number of calls that may still nest, inside so many more. */
    void pushRoom(int deeper) {
        method.pushLess(method.locals.room, method.opened + deeper);
    }

    /** Ends a method that gives no value. */
    void returnFuel() {
        settle();
        pushFuel();
        method.out.visitInsn(Opcodes.IRETURN);
    }

    /** Pays the debt, and leaves the fuel where a caller finds it. */
    void handBack() {
        settle();
        method.pushUnit();
        pushFuel();
        method.out.visitFieldInsn(Opcodes.PUTFIELD, UnitCompiler.BASE, "fuel", "I");
    }

    private void paid() {
        method.out.visitVarInsn(Opcodes.ISTORE, method.locals.fuel);
        if (method.unit.countsStatements && method.debt.statements() > 0) {
            method.pushUnit();
            method.push(method.debt.statements());
            method.call("count", "(I)V");
        }
        method.debt = Debt.NONE;
    }
}
