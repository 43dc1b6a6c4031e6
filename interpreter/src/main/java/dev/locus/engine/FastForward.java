package dev.locus.engine;

import dev.locus.operation.Op;
import dev.locus.operation.OperationPage;
import dev.locus.runtime.Budget;
import dev.locus.runtime.Frame;
import dev.locus.runtime.Run;
import dev.locus.runtime.TierLog;
import dev.locus.runtime.Tiers;
import dev.locus.semantic.Action;
import dev.locus.semantic.Routine;
import dev.locus.source.Code;
import dev.locus.source.Diagnostics;
import dev.locus.source.Halt;
import dev.locus.source.RunContext;
import dev.locus.source.Span;
import dev.locus.tier.jit.Unit;
import dev.locus.tier.walker.Walker;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Takes a watched run to the neighbourhood of what its observer waits for, in compiled code. Each call, and each stretch of a
 * loop, is first tried on a copy of the run. If it ends in time it is run for real, and otherwise the walker goes into it.
 */
final class FastForward {
    // Below these, compiling costs more than the walker does.
    private static final int LEAST_STATEMENTS = 2_000;
    private static final int VISITS_TO_COMPILE = 50;
    // Failed trials may take this many times the steps of the run, which is still faster than the walker.
    private static final int MOST_WASTE = 12;
    private static final int STEPS_OF_A_FAILURE = 2_000;

    /** Ends a trial that has gone past what the observer can miss. */
    private static final class TooFar extends RuntimeException {
        private static final long serialVersionUID = 1;

        TooFar() {
            super(null, null, false, false);
        }
    }

    private final Run run;
    private final Walker.Observer observer;
    private final JitCache units;
    private final Run copy;
    private final JitCache trialUnits;
    // By loop, and then by routine.
    private final int[] visits;
    private BooleanSupplier isInTime = () -> true;
    private long furthest;
    private long wasted;
    private boolean hasGivenUp;

    FastForward(Run run, Tiers tiers, Walker.Observer observer, Workspace workspace) {
        this.run = run;
        this.observer = observer;
        units = new JitCache(run, tiers, workspace.unitClasses, true);
        RunContext watching = new RunContext(Long.MAX_VALUE, comingBytes -> {
            run.budget().context().reserve(comingBytes);
            if (!isInTime.getAsBoolean()) {
                throw new TooFar();
            }
        });
        copy = Run.of(
                run.program(),
                new Budget(0, watching),
                run.stack().room(),
                run.loopEnd(),
                new OperationPage(0, 0),
                new Diagnostics(),
                new TierLog());
        trialUnits = new JitCache(copy, new Engine(copy, TierChoice.WALKER, workspace), workspace.unitClasses, true);
        visits = new int[run.program().loopCount() + run.program().routines().size()];
    }

    /** See {@link Tiers#skip}. */
    Tiers.Exit skip(Frame frame, Action.@Nullable Loop loop, int room) {
        int key = loop == null ? run.program().loopCount() + frame.routine : loop.id();
        if (hasGivenUp || room < 0 || !observer.canMiss(LEAST_STATEMENTS, 0) || visits[key]++ < VISITS_TO_COMPILE) {
            return Tiers.Exit.DECLINED;
        }
        Routine routine = run.program().routines().get(frame.routine);
        Unit unit = units.unitOf(routine, loop, frame);
        // The stretches double until one goes too far, and then halve.
        boolean grows = true;
        long statementsATurn = 0;
        for (int turns = 1;
                unit != null && turns > 0 && !hasGivenUp;
                turns = grows ? Math.min(2 * turns, 1 << 24) : turns / 2) {
            // A stretch that the last one shows to be too long is not worth a trial.
            if (!observer.canMiss(turns * statementsATurn, 0)
                    || !endsInTime(routine, loop, Math.min(room, run.stack().room()), turns)) {
                grows = false;
                continue;
            }
            long before = unit.statements();
            run.log().entered(TierLog.Tier.JIT);
            int exit = unit.enterOn(frame, run.stack().room(), turns);
            observer.missed(unit.statements() - before);
            statementsATurn = (unit.statements() - before) / turns;
            if (exit != Unit.PAUSED) {
                return exit == Unit.LOOP_ENDED ? Tiers.Exit.LOOP_ENDED : Tiers.Exit.RETURNED;
            }
        }
        return Tiers.Exit.DECLINED;
    }

    private boolean endsInTime(Routine routine, Action.@Nullable Loop loop, int room, int turns) {
        copy.stack().match(run.stack());
        copy.budget().match(run.budget());
        copy.pen().set(Op.SET_SIZE, run.pen().dotCost() + 1, 0, 0, Span.START);
        Frame frame = copy.stack().frames[copy.stack().running];
        Unit unit = trialUnits.unitOf(routine, loop, frame);
        if (unit == null) {
            return false;
        }
        long statements = unit.statements();
        long points = copy.pen().points();
        isInTime = () -> {
            run.budget().context().check();
            return observer.canMiss(unit.statements() - statements, copy.pen().points() - points);
        };
        try {
            // The walker cannot be made to return from a frame further out.
            if (unit.enterOn(frame, room, turns) <= 0 && isInTime.getAsBoolean()) {
                return true;
            }
        } catch (TooFar expected) {
            // It counts as failed.
        } catch (Halt halt) {
            // The walker will come to that error itself. Each call on the way to one of depth would fail again.
            Code code = halt.diagnostic().code();
            hasGivenUp = code == Code.CALL_DEPTH_EXCEEDED || code == Code.TIME_LIMIT_EXCEEDED;
        } finally {
            isInTime = () -> true;
        }
        long taken = run.budget().remaining() - copy.budget().remaining();
        furthest = Math.max(furthest, run.budget().used() + taken);
        wasted += taken + STEPS_OF_A_FAILURE;
        hasGivenUp |= wasted > MOST_WASTE * furthest;
        return false;
    }
}
