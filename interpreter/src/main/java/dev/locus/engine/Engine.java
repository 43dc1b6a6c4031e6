package dev.locus.engine;

import dev.locus.runtime.Callee;
import dev.locus.runtime.Frame;
import dev.locus.runtime.Loops;
import dev.locus.runtime.Run;
import dev.locus.runtime.TierLog;
import dev.locus.runtime.Tiers;
import dev.locus.semantic.Action;
import dev.locus.semantic.Routine;
import dev.locus.source.Halt;
import dev.locus.source.Span;
import dev.locus.tier.jit.Unit;
import dev.locus.tier.vm.Machine;
import dev.locus.tier.walker.Walker;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs a checked program, and decides which tier runs each part. */
public final class Engine implements Tiers {
    private static final int VM_THRESHOLD = 100;
    // At about this count, the VM has spent as much time on the code as compiling it to a JVM class would take.
    private static final int JIT_THRESHOLD = 10_000;
    // A call takes the VM about three times as long as an iteration.
    private static final int JIT_THRESHOLD_OF_CALLS = 3_000;
    private static final int NEVER = Integer.MAX_VALUE;

    private final Run run;
    private final TierChoice choice;
    private final Callee[] callees;
    private final LaneCache lanes;
    private final JitCache jit;
    private final @Nullable CurveProbe probe;
    private final Workspace workspace;
    // The keys of what the jit compiled when the isolate last rendered a program of this shape.
    private BitSet wasHot = new BitSet();
    private @Nullable Machine machine;
    private @Nullable FastForward fastForward;
    // When code gets hot, the loops that it is in get the first chance, so that a whole nest is compiled as one piece.
    private final BitSet everInvited = new BitSet();
    private Action.@Nullable Loop invited;
    // The hot functions and loops that wait for that loop's turn to end.
    private final Set<Span> waiting = new HashSet<>();

    public Engine(Run run, TierChoice choice, Workspace workspace) {
        this.run = run;
        this.choice = choice;
        this.workspace = workspace;
        lanes = new LaneCache(run, workspace.blockMachine);
        jit = new JitCache(run, this, workspace.unitClasses, false);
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
        run(null, false);
    }

    /** The same, but what the tiers do may depend on the isolate's earlier runs. So it is for runs that show no {@link TierLog}. */
    public void runFromExperience() {
        if (!movesUp()) {
            run();
            return;
        }
        long shape = HotShapes.shapeOf(run.program());
        wasHot = workspace.hotShapes.take(shape);
        for (Callee callee : callees) {
            if (wasHot.get(jit.key(callee.routine))) {
                callee.countdown = 0;
            }
        }
        run();
        workspace.hotShapes.put(shape, jit.compiled());
    }

    /** The observer sees what the walker runs, which is everything that it cannot miss if the walker is the chosen tier. */
    public void run(Walker.@Nullable Observer observer, boolean maySkip) {
        if (observer != null && maySkip && isCorrectLanguage()) {
            fastForward = new FastForward(run, this, observer, workspace);
        }
        // After an Error, such as the one by which the pool abandons a run, the sink may be half changed.
        try {
            runTopLevel(observer);
        } catch (RuntimeException stop) {
            run.pen().flush();
            throw stop;
        }
        run.pen().flush();
    }

    private void runTopLevel(Walker.@Nullable Observer observer) {
        try {
            if (choice == TierChoice.AUTO || choice == TierChoice.WALKER) {
                new Walker(run, this, observer).run();
            } else {
                machine().finish(run.stack().frames[0], null);
            }
        } catch (Halt halt) {
            throw new Halt(
                    EndlessLoop.place(halt.diagnostic().withStack(run.stack().trace()), run));
        }
    }

    @Override
    public Callee callee(int routine) {
        return callees[routine];
    }

    @Override
    public void promote(Callee callee, int site) {
        if (jit.inlines(callee.routine)) {
            callee.countdown = NEVER;
        } else if (wasHot.get(jit.key(callee.routine))) {
            compile(callee);
        } else if (choice == TierChoice.AUTO && callee.tier() == TierLog.Tier.WALKER) {
            callee.moveTo(TierLog.Tier.VM);
            callee.countdown = JIT_THRESHOLD_OF_CALLS;
        } else if (invitesLoopAround(
                callee.routine.span(), run.program().callSites().get(site).span(), null)) {
            callee.countdown = JIT_THRESHOLD_OF_CALLS;
        } else {
            compile(callee);
        }
    }

    @Override
    public int threshold(Action.Loop loop, TierLog.Tier on) {
        if (isInvited(loop) || wasHot.get(loop.id())) {
            return 0;
        } else if (on == TierLog.Tier.WALKER) {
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
        if (compiles() && loop.isCurve()) {
            lanes.offer(loop, frame, choice == TierChoice.COMPILED);
        }
        if (movesUp() && Loops.turnsLeft(loop, frame.slots) > JIT_THRESHOLD && !jit.declines(loop)) {
            invite(loop);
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
    public Exit skip(Frame frame, Action.@Nullable Loop loop, int room) {
        return fastForward == null ? Exit.DECLINED : fastForward.skip(frame, loop, room);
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
        boolean wasInvited = loop != null && isInvited(loop);
        boolean isChosen = wasInvited || (loop != null && takeWasHot(loop));
        if (wasInvited) {
            invited = null;
        } else if (loop != null && !isChosen && !jit.has(loop) && invitesLoopAround(loop.span(), loop.span(), loop)) {
            return Exit.DECLINED;
        }
        // When a loop gets hot, compile its whole function first, so that later calls are fast from their start. The
        // loop is compiled separately only if it stays hot within this call.
        boolean functionFirst =
                loop != null && !isChosen && !routine.isTopLevel() && !jit.inlines(routine) && !jit.tried(routine);
        if (functionFirst && compile(callee)) {
            return Exit.DECLINED;
        }
        Unit unit = jit.unitOf(routine, loop, frame);
        if (unit != null) {
            run.log().entered(TierLog.Tier.JIT);
            return unit.runOn(frame) ? Exit.RETURNED : Exit.LOOP_ENDED;
        }
        if (loop == null) {
            callee.moveTo(TierLog.Tier.VM);
        }
        return Exit.DECLINED;
    }

    /**
     * Lets the outermost loop around hot code be compiled as its turn ends, if it has not had that chance. Should the same
     * code be hot again before then, that loop's turns are too long to gain, and the chance passes inwards.
     */
    private boolean invitesLoopAround(Span hot, Span place, Action.@Nullable Loop itself) {
        if (!movesUp()) {
            return false;
        }
        Action.Loop outermost = null;
        for (RunningLoop running : RunningLoop.around(place, run)) {
            Action.Loop loop = running.loop();
            if (isInvited(loop) && waiting.add(hot)) {
                return true;
            }
            // A loop over a generator cannot be entered between its turns.
            if (!(loop instanceof Action.ForIn)
                    && !everInvited.get(loop.id())
                    && !jit.declines(loop)
                    && (itself == null || loop.id() != itself.id())) {
                outermost = loop;
            }
        }
        invite(outermost);
        waiting.add(hot);
        return outermost != null;
    }

    private void invite(Action.@Nullable Loop loop) {
        Action.Loop passedOver = invited;
        invited = loop;
        waiting.clear();
        if (passedOver != null) {
            machine().recount(passedOver);
        }
        if (loop != null) {
            everInvited.set(loop.id());
            machine().recount(loop);
        }
    }

    private boolean takeWasHot(Action.Loop loop) {
        boolean was = wasHot.get(loop.id());
        wasHot.clear(loop.id());
        return was;
    }

    private boolean isInvited(Action.Loop loop) {
        return invited != null && invited.id() == loop.id();
    }

    private boolean compile(Callee callee) {
        boolean compiled = compiles() && jit.compile(callee.routine);
        callee.moveTo(compiled ? TierLog.Tier.JIT : walkerOnly() ? TierLog.Tier.WALKER : TierLog.Tier.VM);
        callee.countdown = NEVER;
        return compiled;
    }

    /** Whether code goes to the jit as it gets hot. */
    private boolean movesUp() {
        return choice == TierChoice.AUTO && compiles();
    }

    private boolean compiles() {
        return choice.compiles() && isCorrectLanguage();
    }

    // The jit knows no other.
    private boolean isCorrectLanguage() {
        return run.program().quirks().isEmpty();
    }

    private Machine machine() {
        if (machine == null) {
            machine = new Machine(run, this);
        }
        return machine;
    }
}
