package dev.locus.tier.jit;

import dev.locus.semantic.Action;
import dev.locus.semantic.Routine;
import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.MethodVisitor;

/** The methods that a unit has for the loops over its called generators. {@link GeneratorCalls} writes their code. */
final class TurnMethods {
    private final UnitCompiler unit;
    private final Map<Integer, GeneratorCalls.Shared> sharedAt = new HashMap<>();

    TurnMethods(UnitCompiler unit) {
        this.unit = unit;
    }

    /** Calls the turn that takes a generator's values, which are on the operand stack. It leaves the fuel there. */
    void invokeYield(Method caller, Routine generator, int values) {
        String name = "yield" + generator.index();
        unit.invoke(caller, name, descriptor(values), () -> {
            MethodVisitor out = unit.start(name, descriptor(values));
            MethodCompiler.of(unit, out, generator, values, 0)
                    .generators
                    .chooseTurn(unit.generators.takersOf(generator), values);
            UnitCompiler.end(out);
        });
    }

    void invokeTurn(Method caller, Generators.Taker taker) {
        String name = "turn" + taker.site();
        String descriptor = descriptor(taker.loop().slots().size());
        unit.invoke(caller, name, descriptor, () -> {
            unit.function = taker.routine().index();
            MethodVisitor out = unit.start(name, descriptor);
            turn(out, taker, sharedBy(taker.loop()));
            UnitCompiler.end(out);
            if (!taker.routine().isTopLevel()) {
                unit.requireStackFor(taker.routine(), 2, 0);
            }
        });
    }

    /** It is found by compiling the turn without output. */
    GeneratorCalls.Shared sharedBy(Action.ForIn loop) {
        int site = loop.generator().site();
        GeneratorCalls.Shared shared = sharedAt.get(site);
        if (shared == null) {
            shared = turn(UnitCompiler.NOWHERE, unit.generators.takerAt(site), GeneratorCalls.Shared.NONE);
            sharedAt.put(site, shared);
        }
        return shared;
    }

    private GeneratorCalls.Shared turn(MethodVisitor out, Generators.Taker taker, GeneratorCalls.Shared shared) {
        int values = taker.loop().slots().size();
        return MethodCompiler.of(unit, out, taker.routine(), values, values).turn(taker.loop(), shared);
    }

    private static String descriptor(int values) {
        return UnitCompiler.doubles(values) + "III)I";
    }
}
