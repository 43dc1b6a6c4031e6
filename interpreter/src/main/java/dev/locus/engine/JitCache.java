package dev.locus.engine;

import dev.locus.runtime.Frame;
import dev.locus.runtime.Refusal;
import dev.locus.runtime.Run;
import dev.locus.runtime.TierLog;
import dev.locus.runtime.Tiers;
import dev.locus.semantic.Action;
import dev.locus.semantic.Routine;
import dev.locus.tier.jit.Generators;
import dev.locus.tier.jit.HotCode;
import dev.locus.tier.jit.Unit;
import dev.locus.tier.jit.UnitClasses;
import dev.locus.tier.jit.UnitCompiler;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The code that the jit has compiled or refused in a run, so that it never tries the same code twice. */
final class JitCache {
    // Bounds the memory that one run's classes hold, and the time that it spends compiling.
    private static final int MAX_ATTEMPTS = 128;
    // Each of a chain would otherwise be compiled with all the rest.
    private static final int MAX_GENERATORS = 8;

    /** Some code, and its unit unless it was refused. */
    private record Compiled(HotCode code, @Nullable Unit unit) {}

    private final Run run;
    private final Tiers tiers;
    private final UnitClasses classes;
    private final @Nullable Compiled[] byKey;
    // A generator's loop is compiled with the loops that take its values, so it has a unit for each chain of calls.
    private final Map<List<Integer>, Compiled> byCallSites = new HashMap<>();
    private final boolean countsStatements;
    private @Nullable Generators generators;
    private int attempts;

    JitCache(Run run, Tiers tiers, UnitClasses classes, boolean countsStatements) {
        this.countsStatements = countsStatements;
        this.tiers = tiers;
        this.run = run;
        this.classes = classes;
        byKey = new Compiled
                [run.program().loopCount() + run.program().routines().size()];
    }

    /** If so, it has no unit of its own, but its loops may. */
    boolean inlines(Routine routine) {
        return routine.generator() && generators().isInlined(routine);
    }

    private Generators generators() {
        if (generators == null) {
            generators = new Generators(run.program());
        }
        return generators;
    }

    /** For a generator's loop, this goes by the last chain of calls that was tried. */
    boolean has(Action.Loop loop) {
        Compiled compiled = byKey[loop.id()];
        return compiled != null && compiled.unit() != null;
    }

    boolean declines(Action.Loop loop) {
        Compiled compiled = byKey[loop.id()];
        return compiled != null
                && compiled.unit() == null
                && compiled.code().receivers().isEmpty();
    }

    boolean tried(Routine function) {
        return byKey[key(function)] != null;
    }

    boolean compile(Routine function) {
        return ofFunction(function).unit() != null;
    }

    /** For a whole call, or for the rest of a loop. It is null if the code is refused. */
    @Nullable
    Unit unitOf(Routine routine, Action.@Nullable Loop loop, Frame frame) {
        return (loop == null ? ofFunction(routine) : ofLoop(routine, loop, frame)).unit();
    }

    private Compiled ofFunction(Routine function) {
        Compiled compiled = byKey[key(function)];
        if (compiled == null) {
            compiled = compile(HotCode.wholeCall(generators(), function));
            byKey[key(function)] = compiled;
        }
        return compiled;
    }

    private Compiled ofLoop(Routine routine, Action.Loop loop, Frame frame) {
        Compiled compiled = inlines(routine) ? ofGeneratorsLoop(loop, frame) : byKey[loop.id()];
        if (compiled == null) {
            compiled = compile(HotCode.restOfLoop(generators(), run, frame, loop));
        }
        byKey[loop.id()] = compiled;
        return compiled;
    }

    private Compiled ofGeneratorsLoop(Action.Loop loop, Frame frame) {
        List<Integer> key = new ArrayList<>(List.of(loop.id()));
        for (Frame at = frame;
                inlines(run.program().routines().get(at.routine)) && key.size() <= MAX_GENERATORS;
                at = run.stack().frames[at.caller]) {
            key.add(at.site);
        }
        Compiled compiled = byCallSites.get(key);
        if (compiled == null && (key.size() > MAX_GENERATORS || attempts > MAX_ATTEMPTS)) {
            // It has no receivers, so the loop is not offered again.
            return refuse(
                    new HotCode(generators(), List.of(run.program().routines().get(frame.routine)), List.of(), loop),
                    TierLog.Reason.TOO_MUCH_CODE);
        } else if (compiled == null) {
            compiled = compile(HotCode.restOfLoop(generators(), run, frame, loop));
            byCallSites.put(key, compiled);
        }
        return compiled;
    }

    private Compiled compile(HotCode code) {
        if (++attempts > MAX_ATTEMPTS) {
            return refuse(code, TierLog.Reason.TOO_MUCH_CODE);
        }
        try {
            Unit unit = UnitCompiler.compile(run, tiers, code, classes, countsStatements);
            run.log().took(TierLog.Tier.JIT, code.subject(), code.span());
            return new Compiled(code, unit);
        } catch (Refusal refusal) {
            return refuse(code, refusal.reason());
        }
    }

    private Compiled refuse(HotCode code, TierLog.Reason reason) {
        run.log().refused(TierLog.Tier.JIT, code.subject(), code.span(), reason);
        return new Compiled(code, null);
    }

    /** The keys of the code that has a unit. */
    BitSet compiled() {
        BitSet keys = new BitSet();
        for (int key = 0; key < byKey.length; key++) {
            keys.set(key, byKey[key] != null && byKey[key].unit() != null);
        }
        return keys;
    }

    /** A loop's is its id. */
    int key(Routine function) {
        return run.program().loopCount() + function.index();
    }
}
