package dev.locus.engine;

import dev.locus.runtime.Frame;
import dev.locus.runtime.Refusal;
import dev.locus.runtime.Run;
import dev.locus.runtime.TierLog;
import dev.locus.runtime.Tiers;
import dev.locus.semantic.Action;
import dev.locus.semantic.Routine;
import dev.locus.source.Span;
import dev.locus.tier.jit.Unit;
import dev.locus.tier.jit.UnitCompiler;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The code that the jit has compiled or refused in a run, so that it never tries the same code twice. */
final class JitCache {
    // Bounds the memory that one run's classes hold, and the time that it spends compiling.
    private static final int MAX_ATTEMPTS = 128;

    private final Run run;
    private final @Nullable Unit[] units;
    private final BitSet tried = new BitSet();
    private int attempts;
    // A bailout means that the run will soon fail. Compiled code is not used after one, because every nested call
    // before the error would bail out again and waste its work.
    private boolean bailedOut;

    JitCache(Run run) {
        this.run = run;
        units = new Unit[run.program().loopCount() + run.program().routines().size()];
    }

    boolean has(Action.Loop loop) {
        return units[loop.id()] != null;
    }

    boolean declines(Action.Loop loop) {
        return bailedOut || (tried.get(loop.id()) && !has(loop));
    }

    boolean tried(Routine function) {
        return tried.get(key(function, null));
    }

    boolean compile(Routine function) {
        return unit(function, null) != null;
    }

    Tiers.Exit run(Routine routine, Action.@Nullable Loop loop, Frame frame) {
        Unit unit = unit(routine, loop);
        if (unit == null) {
            return Tiers.Exit.DECLINED;
        }
        try {
            run.log().entered(TierLog.Tier.JIT);
            return unit.runOn(frame.slots) ? Tiers.Exit.RETURNED : Tiers.Exit.LOOP_ENDED;
        } catch (Unit.Bailout bailout) {
            bailedOut = true;
            run.log().bailedOut(TierLog.Tier.JIT, subject(routine, loop), span(routine, loop), bailout.reason(), true);
            return Tiers.Exit.DECLINED;
        }
    }

    private @Nullable Unit unit(Routine routine, Action.@Nullable Loop loop) {
        int key = key(routine, loop);
        if (bailedOut) {
            return null;
        } else if (units[key] == null && !tried.get(key)) {
            tried.set(key);
            try {
                if (++attempts > MAX_ATTEMPTS) {
                    throw new Refusal(TierLog.Reason.TOO_MUCH_CODE);
                }
                units[key] = UnitCompiler.compile(run, routine, loop);
                run.log().took(TierLog.Tier.JIT, subject(routine, loop), span(routine, loop));
            } catch (Refusal refusal) {
                run.log().refused(TierLog.Tier.JIT, subject(routine, loop), span(routine, loop), refusal.reason());
            }
        }
        return units[key];
    }

    private int key(Routine routine, Action.@Nullable Loop loop) {
        return loop == null ? run.program().loopCount() + routine.index() : loop.id();
    }

    private static String subject(Routine routine, Action.@Nullable Loop loop) {
        return loop == null ? routine.name() : TierLog.LOOP;
    }

    private static Span span(Routine routine, Action.@Nullable Loop loop) {
        return loop == null ? routine.span() : loop.span();
    }
}
