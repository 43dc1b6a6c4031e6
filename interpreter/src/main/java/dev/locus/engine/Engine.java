package dev.locus.engine;

import dev.locus.runtime.Callee;
import dev.locus.runtime.Frame;
import dev.locus.runtime.Run;
import dev.locus.runtime.TierLog;
import dev.locus.runtime.Tiers;
import dev.locus.semantic.Action;
import dev.locus.semantic.Routine;
import dev.locus.source.Halt;
import dev.locus.tier.vm.Machine;
import dev.locus.tier.walker.Walker;
import org.jspecify.annotations.Nullable;

/** Runs a checked program, and decides which tier runs each part. */
public final class Engine implements Tiers {
    private static final int VM_THRESHOLD = 100;
    // At about this count, the VM has spent as much time on the code as compiling it to a JVM class would take.
    private static final int JIT_THRESHOLD = 10_000;
    private static final int NEVER = Integer.MAX_VALUE;

    private final Run run;
    private final TierChoice choice;
    private final Callee[] callees;
    private final LaneCache lanes;
    private final JitCache jit;
    private final @Nullable CurveProbe probe;
    private @Nullable Machine machine;

    public Engine(Run run, TierChoice choice, Workspace workspace) {
        this.run = run;
        this.choice = choice;
        lanes = new LaneCache(run, workspace.laneRegisters);
        jit = new JitCache(run, workspace.unitClasses);
        probe = run.pen().wantsCurves() ? new CurveProbe(run, workspace) : null;
        callees = run.program().routines().stream().map(Callee::new).toArray(Callee[]::new);
        for (Callee callee : callees) {
            callee.countdown = switch (choice) {
                case AUTO -> VM_THRESHOLD;
                case COMPILED -> 0;
                case WALKER, VM -> NEVER;
            };
        }
    }

    /** Runs to the end, or to a {@link Halt}. In both cases the sink has received every operation that was made. */
    public void run() {
        run(null);
    }

    /** The observer sees what the walker runs, which is everything if the walker is the chosen tier. */
    public void run(Walker.@Nullable Observer observer) {
        try {
            if (choice == TierChoice.AUTO || choice == TierChoice.WALKER) {
                new Walker(run, this, observer).run();
            } else {
                machine().finish(run.stack().frames[0], null);
            }
        } catch (Halt halt) {
            throw new Halt(
                    EndlessLoop.place(halt.diagnostic().withStack(run.stack().trace()), run));
        } finally {
            run.pen().flush();
        }
    }

    @Override
    public Callee callee(int routine) {
        return callees[routine];
    }

    @Override
    public void promote(Callee callee) {
        if (choice == TierChoice.AUTO && callee.tier() == TierLog.Tier.WALKER) {
            callee.moveTo(TierLog.Tier.VM);
            callee.countdown = JIT_THRESHOLD;
        } else {
            compile(callee);
        }
    }

    @Override
    public int threshold(Action.Loop loop, TierLog.Tier on) {
        if (on == TierLog.Tier.WALKER) {
            return VM_THRESHOLD;
        } else if (!compiles() || jit.declines(loop)) {
            return NEVER;
        }
        return choice == TierChoice.COMPILED || jit.has(loop) ? 0 : JIT_THRESHOLD;
    }

    @Override
    public void drawAhead(Action.For loop, Frame frame) {
        if (probe != null) {
            probe.offer(loop, frame);
        }
        if (loop.draw() != null && compiles()) {
            lanes.offer(loop, frame, choice == TierChoice.COMPILED);
        }
    }

    @Override
    public double finish(Frame frame, Action.@Nullable Loop from) {
        Callee callee = callees[frame.routine];
        if (from == null && callee.tier() == TierLog.Tier.JIT && runCompiled(frame, null) == Exit.RETURNED) {
            return frame.slots[callee.routine.firstTemporary()];
        }
        return machine().finish(frame, from);
    }

    @Override
    public boolean walkerOnly() {
        return choice == TierChoice.WALKER;
    }

    @Override
    public boolean resume(Action.ForIn loop, Frame generator, boolean first) {
        return machine().resume(loop, generator, first);
    }

    @Override
    public Exit runCompiled(Frame frame, Action.@Nullable Loop loop) {
        Callee callee = callees[frame.routine];
        Routine routine = callee.routine;
        // When a loop gets hot, compile its whole function first, so that later calls are fast from their start. The
        // loop is compiled separately only if it stays hot within this call.
        boolean functionFirst = loop != null && !routine.isTopLevel() && !routine.generator() && !jit.tried(routine);
        if (functionFirst && compile(callee)) {
            return Exit.DECLINED;
        }
        Exit exit = jit.run(routine, loop, frame);
        if (exit == Exit.DECLINED && loop == null) {
            callee.moveTo(TierLog.Tier.VM);
        }
        return exit;
    }

    private boolean compile(Callee callee) {
        boolean compiled = compiles() && jit.compile(callee.routine);
        callee.moveTo(compiled ? TierLog.Tier.JIT : walkerOnly() ? TierLog.Tier.WALKER : TierLog.Tier.VM);
        callee.countdown = NEVER;
        return compiled;
    }

    private boolean compiles() {
        return choice == TierChoice.AUTO || choice == TierChoice.COMPILED;
    }

    private Machine machine() {
        if (machine == null) {
            machine = new Machine(run, this);
        }
        return machine;
    }
}
