package dev.locus.tier.walker;

import static java.util.Objects.requireNonNull;

import dev.locus.runtime.Budget;
import dev.locus.runtime.CallStack;
import dev.locus.runtime.Callee;
import dev.locus.runtime.Frame;
import dev.locus.runtime.Loops;
import dev.locus.runtime.Pen;
import dev.locus.runtime.Run;
import dev.locus.runtime.TierLog;
import dev.locus.runtime.Tiers;
import dev.locus.semantic.Action;
import dev.locus.semantic.Routine;
import dev.locus.semantic.Value;
import dev.locus.source.Span;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Runs the checked tree directly. It defines what a program means: every other tier must agree with it. */
public final class Walker {
    // How many levels of the tree may be on the Java stack at once. A call that would exceed this runs on the VM.
    private static final int MAX_HEIGHT = 40_000;
    private static final int HEIGHT_OF_A_CALL = 3;

    /** How a statement ended. */
    private enum Flow {
        NEXT,
        BREAK,
        RETURN
    }

    /** Watches a run on the walker. */
    public interface Observer {
        void before(Action action, Frame frame);

        default void after(Action action, Frame frame) {}

        /** A function or a generator has been given its frame, which holds its arguments. */
        default void called(Frame frame) {}

        /** A loop has computed its header, which is now in its frame. */
        default void begun(Action.For loop, Frame frame) {}

        /** Whether it can do without the next so many statements, if they draw so many points. Compiled code may then run them. */
        default boolean canMiss(long statements, long points) {
            return false;
        }

        default void missed(long statements) {}
    }

    private final Run run;
    private final @Nullable Observer observer;
    private final Budget budget;
    private final CallStack stack;
    private final Pen pen;
    private final Tiers tiers;
    private final Evaluator.Calls calls = this::call;
    private final int[] iterations;
    // The most that one call, or one generator with its loop, adds to the height.
    private final int mostHeight;
    private int height;

    public Walker(Run run, Tiers tiers, @Nullable Observer observer) {
        this.observer = observer;
        this.run = run;
        this.tiers = tiers;
        budget = run.budget();
        stack = run.stack();
        pen = run.pen();
        iterations = new int[run.program().loopCount()];
        int tallest = 0;
        for (Routine routine : run.program().routines()) {
            tallest = Math.max(tallest, routine.height());
        }
        mostHeight = 2 * (tallest + HEIGHT_OF_A_CALL);
    }

    public void run() {
        run.log().entered(TierLog.Tier.WALKER);
        new Activation(stack.frames[0], null).execute(run.program().topLevel().body());
    }

    /** Computes one expression on the given variables. */
    public double evaluate(Value value, double[] slots) {
        return new Evaluator(stack.globals(), slots, calls, run.output()).evaluate(value);
    }

    private double call(Value.Call call, double[] arguments) {
        Callee callee = tiers.callee(call.routine());
        Frame frame = push(callee.routine, call, arguments);
        stack.running = frame.depth;
        if (--callee.countdown < 0) {
            tiers.promote(callee, call.site());
        }
        int own = callee.routine.height() + HEIGHT_OF_A_CALL;
        double value;
        if (skip(frame, null) == Tiers.Exit.RETURNED) {
            value = frame.slots[callee.routine.firstTemporary()];
        } else if (callee.tier() == TierLog.Tier.WALKER && height + own <= MAX_HEIGHT) {
            height += own;
            Activation activation = new Activation(frame, null);
            activation.execute(callee.routine.body());
            value = activation.result;
            height -= own;
        } else {
            value = tiers.finish(frame, null);
        }
        stack.pop(frame);
        return value;
    }

    private Frame push(Routine routine, Value.Call call, double[] arguments) {
        Frame frame = stack.push(routine, call.site(), arguments);
        if (observer != null) {
            observer.called(frame);
        }
        return frame;
    }

    // An observer sees nothing of calls that are too deep for the walker, so compiled code must not count those either.
    private Tiers.Exit skip(Frame frame, Action.@Nullable Loop loop) {
        return observer == null ? Tiers.Exit.DECLINED : tiers.skip(frame, loop, (MAX_HEIGHT - height) / mostHeight - 1);
    }

    /** One call in progress: it runs statements on that call's frame. */
    private final class Activation implements Action.Visitor {
        private final Frame frame;
        private final double[] slots;
        private final Evaluator values;
        // In a generator, this runs the body of the loop that takes its values, and says whether that loop goes on.
        private final @Nullable Predicate<double[]> receiver;
        private Flow flow = Flow.NEXT;
        private double result;

        Activation(Frame frame, @Nullable Predicate<double[]> receiver) {
            this.frame = frame;
            this.receiver = receiver;
            slots = frame.slots;
            values = new Evaluator(stack.globals(), slots, calls, run.output());
        }

        void execute(List<Action> actions) {
            for (int i = 0; i < actions.size() && flow == Flow.NEXT; i++) {
                Action action = actions.get(i);
                budget.charge(action.cost(), action.span());
                if (observer == null) {
                    action.accept(this);
                } else {
                    observer.before(action, frame);
                    action.accept(this);
                    observer.after(action, frame);
                }
            }
        }

        @Override
        public void visit(Action.Assign assign) {
            slots[assign.slot()] = values.evaluate(assign.value());
        }

        @Override
        public void visit(Action.Evaluate call) {
            values.evaluate(call.value());
        }

        @Override
        public void visit(Action.Setting setting) {
            List<Value> arguments = setting.arguments();
            pen.set(setting.op(), nth(arguments, 0), nth(arguments, 1), nth(arguments, 2), setting.span());
        }

        @Override
        public void visit(Action.Draw draw) {
            int previous = tint(draw.tint(), draw.span());
            double x = values.evaluate(draw.x());
            double y = values.evaluate(draw.y());
            run.drawsIn(draw.loop());
            pen.draw(x, y, draw);
            untint(draw.tint(), previous, draw.span());
        }

        @Override
        public void visit(Action.If choice) {
            int taken = values.firstTrue(choice.conditions());
            execute(taken < 0 ? choice.otherwise() : choice.bodies().get(taken));
        }

        @Override
        public void visit(Action.Break exit) {
            flow = Flow.BREAK;
        }

        @Override
        public void visit(Action.Return exit) {
            result = values.evaluate(exit.value());
            flow = Flow.RETURN;
        }

        // A YIELD runs the loop's body as a callback. If that leaves the loop, the generator unwinds as if it returned.
        @Override
        public void visit(Action.Yield pause) {
            flow = requireNonNull(receiver).test(values.evaluate(pause.values())) ? Flow.NEXT : Flow.RETURN;
            stack.running = frame.depth;
        }

        @Override
        public void visit(Action.For loop) {
            run.strokes().entered(loop.id());
            int counter = loop.counter();
            slots[counter] = values.evaluate(loop.from());
            slots[counter + Loops.TO] = values.evaluate(loop.to());
            double step = values.evaluate(loop.step());
            slots[counter + Loops.STEP] = step;
            boolean more = Loops.begin(run, loop, slots);
            if (observer != null) {
                observer.begun(loop, frame);
            }
            slots[counter + Loops.COLOUR] = tint(loop.tint(), loop.span());
            more = more && Loops.offerIterations(tiers, loop, frame);
            slots[loop.slot()] = slots[counter];
            while (more && staysHere(loop) && iterate(loop)) {
                slots[counter] = Loops.advance(slots[counter], step, loop.span());
                slots[loop.slot()] = slots[counter];
                more = Loops.continues(slots[counter], slots[counter + Loops.TO], step);
            }
            leave(loop.tint(), (int) slots[counter + Loops.COLOUR], loop.span());
        }

        @Override
        public void visit(Action.While loop) {
            run.strokes().entered(loop.id());
            while (flow == Flow.NEXT && staysHere(loop)) {
                budget.charge(loop.testCost(), loop.span());
                flow = values.holds(loop.condition()) ? Flow.NEXT : Flow.BREAK;
                execute(loop.body());
            }
            leave(List.of(), 0, loop.span());
        }

        @Override
        public void visit(Action.ForIn loop) {
            run.strokes().entered(loop.id());
            double[] arguments = values.evaluate(loop.generator().arguments());
            int previous = tint(loop.tint(), loop.span());
            Routine routine = tiers.callee(loop.generator().routine()).routine;
            Frame generator = push(routine, loop.generator(), arguments);
            slots[loop.state()] = generator.depth;
            slots[loop.state() + 1] = previous;
            // The loop's body runs on top of the generator's, so both take room on the Java stack.
            int own = routine.height() + tiers.callee(frame.routine).routine.height() + 2 * HEIGHT_OF_A_CALL;
            if (tiers.walkerOnly() && height + own <= MAX_HEIGHT) {
                height += own;
                stack.running = generator.depth;
                new Activation(generator, yielded -> receive(loop, yielded)).execute(routine.body());
                height -= own;
            } else {
                for (boolean first = true; tiers.resume(loop, generator, first) && staysHere(loop) && iterate(loop); ) {
                    first = false;
                }
            }
            stack.pop(generator);
            leave(loop.tint(), previous, loop.span());
        }

        private boolean receive(Action.ForIn loop, double[] yielded) {
            for (int i = 0; i < yielded.length; i++) {
                slots[loop.slots().get(i)] = yielded[i];
            }
            stack.running = frame.depth;
            return iterate(loop);
        }

        /** Runs one iteration, and returns whether the loop may continue. */
        private boolean iterate(Action.Loop loop) {
            budget.charge(1, loop.span());
            execute(loop.body());
            return flow == Flow.NEXT;
        }

        // A hot loop moves to the VM, which takes over the frame and runs it to its end. The walker then acts as if the
        // function had returned.
        private boolean staysHere(Action.Loop loop) {
            if (!tiers.walkerOnly() && ++iterations[loop.id()] > tiers.threshold(loop, TierLog.Tier.WALKER)) {
                result = tiers.finish(frame, loop);
                flow = Flow.RETURN;
            } else if (observer != null && !(loop instanceof Action.ForIn)) {
                switch (skip(frame, loop)) {
                    case DECLINED -> {}
                    case LOOP_ENDED -> flow = Flow.BREAK;
                    case RETURNED -> {
                        result = slots[tiers.callee(frame.routine).routine.firstTemporary()];
                        flow = Flow.RETURN;
                    }
                }
            }
            return flow == Flow.NEXT;
        }

        private void leave(List<Value> tint, int previous, Span at) {
            if (flow != Flow.RETURN) {
                flow = Flow.NEXT;
                untint(tint, previous, at);
            }
        }

        private int tint(List<Value> tint, Span at) {
            return tint.isEmpty() ? 0 : pen.tint(nth(tint, 0), nth(tint, 1), nth(tint, 2), at);
        }

        private void untint(List<Value> tint, int previous, Span at) {
            if (!tint.isEmpty()) {
                pen.colour(previous, at);
            }
        }

        private double nth(List<Value> arguments, int index) {
            return index < arguments.size() ? values.evaluate(arguments.get(index)) : 0;
        }
    }
}
