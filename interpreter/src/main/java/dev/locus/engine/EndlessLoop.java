package dev.locus.engine;

import dev.locus.operation.OperationPage;
import dev.locus.runtime.Budget;
import dev.locus.runtime.Frame;
import dev.locus.runtime.Loops;
import dev.locus.runtime.Run;
import dev.locus.runtime.TierLog;
import dev.locus.semantic.Action;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Diagnostics;
import dev.locus.source.Halt;
import dev.locus.source.RunContext;
import dev.locus.source.Supervisor;
import dev.locus.tier.walker.Walker;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the loop to blame when a run meets its limit on steps or time. The statement that happened to be running says
 * little, and may differ from run to run.
 *
 * <p>The candidates are the loops around that statement and around the calls that lead to it. If there are several, the
 * start of the program is run again on the walker, to see which of them run through most of it.
 */
final class EndlessLoop implements Walker.Observer {
    private static final long TRIAL_STEPS = 500_000;
    private static final int TRIAL_DEPTH = 100;
    // A FOR is too long in itself if its turns alone take this share of the steps that the run had.
    private static final double LONG = 0.1;

    // An empty loop runs no statements, so the trial may have seen only a few.
    private static final int FEW = 100;

    // For each loop that was seen, the number of the statement at which it last began.
    // It is infinite once it has ended.
    private final Map<Integer, Long> beganAt = new HashMap<>();
    private long statements;
    private final Map<Integer, Double> turns = new HashMap<>();

    private EndlessLoop() {}

    /** Any other error is returned as it is. */
    static Diagnostic place(Diagnostic error, Run run) {
        boolean limit = error.code() == Code.STEP_LIMIT_EXCEEDED || error.code() == Code.TIME_LIMIT_EXCEEDED;
        List<RunningLoop> candidates = limit ? RunningLoop.around(error.span(), run) : List.of();
        if (candidates.isEmpty()) {
            return error;
        }
        RunningLoop blamed = candidates.size() == 1 ? candidates.get(0) : new EndlessLoop().choose(candidates, run);
        return new Diagnostic(
                error.code(),
                blamed.loop().span(),
                error.args(),
                error.hint(),
                false,
                run.stack().traceFrom(blamed.frame()));
    }

    @Override
    public void before(Action action, Frame frame) {
        statements++;
        if (action instanceof Action.Loop loop) {
            beganAt.put(loop.id(), statements);
        }
    }

    @Override
    public void after(Action action, Frame frame) {
        if (action instanceof Action.Loop loop) {
            beganAt.put(loop.id(), Long.MAX_VALUE);
        }
    }

    @Override
    public void begun(Action.For loop, Frame frame) {
        double[] slots = frame.slots;
        int counter = loop.counter();
        turns.put(loop.id(), (slots[counter + Loops.TO] - slots[counter]) / slots[counter + Loops.STEP]);
    }

    private RunningLoop choose(List<RunningLoop> innermostFirst, Run run) {
        tryStart(run);
        List<RunningLoop> open = innermostFirst.stream()
                .filter(one -> beganAt.getOrDefault(one.loop().id(), 0L) <= Math.max(statements / 2, FEW))
                .toList();
        return open.stream()
                .filter(one -> !(one.loop() instanceof Action.For)
                        || turns.getOrDefault(one.loop().id(), 0.0)
                                >= LONG * (double) run.budget().used())
                .findFirst()
                .orElse(innermostFirst.get(innermostFirst.size() - 1));
    }

    private void tryStart(Run run) {
        RunContext unlimited = new RunContext(Long.MAX_VALUE, Supervisor.NONE);
        Run trial = Run.of(
                run.program(),
                new Budget(Math.min(TRIAL_STEPS, run.budget().used()), unlimited),
                TRIAL_DEPTH,
                run.loopEnd(),
                new OperationPage(0, 0),
                new Diagnostics(),
                new TierLog());
        try {
            new Walker(trial, new Engine(trial, TierChoice.WALKER, new Workspace()), this).run();
        } catch (Halt expected) {
            // The trial has only a few steps. What it saw until then is all that is wanted.
        }
    }
}
