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
import org.jspecify.annotations.Nullable;

/** Runs the checked tree directly. It defines what a program means: every other tier must agree with it. */
public final class Walker {
    // Tree levels that may be open on the Java stack. Calls that would go higher run on the VM.
    private static final int MAX_HEIGHT = 40_000;
    private static final int HEIGHT_OF_A_CALL = 3;

    /** How a statement ended. */
    private enum Flow {
        NEXT,
        BREAK,
        RETURN
    }

    /** The loop that a generator yields to. {@code flow} is how its body last ended. */
    private static final class Receiver {
        final Action.ForIn loop;
        final Frame frame;
        final @Nullable Receiver outer;
        Flow flow = Flow.NEXT;
        double result;

        Receiver(Action.ForIn loop, Frame frame, @Nullable Receiver outer) {
            this.loop = loop;
            this.frame = frame;
            this.outer = outer;
        }
    }

    private final Run run;
    private final Budget budget;
    private final CallStack stack;
    private final Pen pen;
    private final Tiers tiers;
    private final Evaluator evaluator;
    private final int[] turns;
    private @Nullable Receiver receiver;
    private int height;
    private double result;

    public Walker(Run run, Tiers tiers) {
        this.run = run;
        this.tiers = tiers;
        budget = run.budget();
        stack = run.stack();
        pen = run.pen();
        evaluator = new Evaluator(stack.globals(), this::call);
        turns = new int[run.program().loopCount()];
    }

    public void run() {
        run.log().entered(TierLog.Tier.WALKER);
        execute(run.program().topLevel().body(), stack.frames[0]);
    }

    /** Computes one expression, as the top level would. */
    public double evaluate(Value value, double[] slots) {
        return evaluator.evaluate(value, slots);
    }

    private double call(Value.Call call, double[] arguments) {
        Callee callee = tiers.callee(call.routine());
        Frame frame = stack.push(callee.routine, call.site(), arguments);
        stack.running = frame.depth;
        if (--callee.countdown < 0) {
            tiers.promote(callee);
        }
        int own = callee.routine.height() + HEIGHT_OF_A_CALL;
        double value;
        if (callee.tier() == TierLog.Tier.WALKER && height + own <= MAX_HEIGHT) {
            height += own;
            value = execute(callee.routine.body(), frame) == Flow.RETURN ? result : 0;
            height -= own;
        } else {
            value = tiers.finish(frame, null);
        }
        stack.pop(frame);
        return value;
    }

    private Flow execute(List<Action> actions, Frame frame) {
        for (int i = 0; i < actions.size(); i++) {
            Flow flow = execute(actions.get(i), frame);
            if (flow != Flow.NEXT) {
                return flow;
            }
        }
        return Flow.NEXT;
    }

    private Flow execute(Action action, Frame frame) {
        double[] slots = frame.slots;
        budget.charge(action.cost(), action.span());
        if (action instanceof Action.Assign assign) {
            slots[assign.slot()] = evaluator.evaluate(assign.value(), slots);
        } else if (action instanceof Action.Draw draw) {
            int previous = tint(draw.tint(), slots, draw.span());
            double x = evaluator.evaluate(draw.x(), slots);
            double y = evaluator.evaluate(draw.y(), slots);
            run.strokes().drawsIn(draw.loop());
            pen.draw(x, y, draw.span());
            untint(draw.tint(), previous, draw.span());
        } else if (action instanceof Action.Setting setting) {
            List<Value> values = setting.arguments();
            pen.set(setting.op(), nth(values, 0, slots), nth(values, 1, slots), nth(values, 2, slots), setting.span());
        } else if (action instanceof Action.Evaluate call) {
            evaluator.evaluate(call.value(), slots);
        } else {
            return control(action, frame);
        }
        return Flow.NEXT;
    }

    private Flow control(Action action, Frame frame) {
        if (action instanceof Action.Return exit) {
            result = evaluator.evaluate(exit.value(), frame.slots);
            return Flow.RETURN;
        } else if (action instanceof Action.If choice) {
            int taken = evaluator.firstTrue(choice.conditions(), frame.slots);
            return execute(taken < 0 ? choice.otherwise() : choice.bodies().get(taken), frame);
        } else if (action instanceof Action.Loop loop) {
            run.strokes().entered(loop);
            Flow flow = loop instanceof Action.For count
                    ? forLoop(count, frame)
                    : loop instanceof Action.While repeat
                            ? whileLoop(repeat, frame)
                            : forIn((Action.ForIn) loop, frame);
            return flow == Flow.BREAK ? Flow.NEXT : flow;
        } else if (action instanceof Action.Yield pause) {
            return handOver(evaluator.evaluate(pause.values(), frame.slots), frame);
        }
        return Flow.BREAK;
    }

    private Flow forLoop(Action.For loop, Frame frame) {
        double[] slots = frame.slots;
        int counter = loop.counter();
        slots[counter] = evaluator.evaluate(loop.from(), slots);
        slots[counter + Loops.TO] = evaluator.evaluate(loop.to(), slots);
        double step = evaluator.evaluate(loop.step(), slots);
        slots[counter + Loops.STEP] = step;
        boolean more = Loops.begin(run, loop, slots);
        slots[counter + Loops.COLOUR] = tint(loop.tint(), slots, loop.span());
        more = more && Loops.offerTurns(tiers, loop, frame);
        while (more) {
            slots[loop.slot()] = slots[counter];
            Flow flow = isHot(loop) ? moveUp(loop, frame) : turn(loop, frame);
            if (flow != Flow.NEXT) {
                return flow;
            }
            slots[counter] = Loops.advance(slots[counter], step, loop.span());
            more = Loops.continues(slots[counter], slots[counter + Loops.TO], step);
        }
        slots[loop.slot()] = slots[counter];
        untint(loop.tint(), (int) slots[counter + Loops.COLOUR], loop.span());
        return Flow.NEXT;
    }

    private Flow whileLoop(Action.While loop, Frame frame) {
        Flow flow = Flow.NEXT;
        while (flow == Flow.NEXT) {
            if (isHot(loop)) {
                return moveUp(loop, frame);
            }
            budget.charge(loop.testCost(), loop.span());
            flow = evaluator.holds(loop.condition(), frame.slots) ? execute(loop.body(), frame) : Flow.BREAK;
        }
        return flow;
    }

    private Flow forIn(Action.ForIn loop, Frame frame) {
        double[] slots = frame.slots;
        double[] arguments = evaluator.evaluate(loop.generator().arguments(), slots);
        int previous = tint(loop.tint(), slots, loop.span());
        Routine routine = tiers.callee(loop.generator().routine()).routine;
        Frame generator = stack.push(routine, loop.generator().site(), arguments);
        slots[loop.state()] = generator.depth;
        slots[loop.state() + 1] = previous;
        // The loop's body runs on top of the generator's, so both take room.
        int own = routine.height() + tiers.callee(frame.routine).routine.height() + 2 * HEIGHT_OF_A_CALL;
        Flow flow;
        if (tiers.walkerOnly() && height + own <= MAX_HEIGHT) {
            height += own;
            flow = walkGenerator(new Receiver(loop, frame, receiver), routine, generator);
            height -= own;
        } else {
            flow = pullGenerator(loop, frame, generator);
        }
        stack.pop(generator);
        if (flow == Flow.NEXT) {
            untint(loop.tint(), previous, loop.span());
        }
        return flow;
    }

    private Flow walkGenerator(Receiver loop, Routine routine, Frame generator) {
        receiver = loop;
        stack.running = generator.depth;
        execute(routine.body(), generator);
        receiver = loop.outer;
        result = loop.result;
        return loop.flow;
    }

    // A YIELD runs the loop's body as a callback. If that leaves the loop, the generator unwinds as if it returned.
    private Flow handOver(double[] values, Frame generator) {
        Receiver to = requireNonNull(receiver);
        for (int i = 0; i < values.length; i++) {
            to.frame.slots[to.loop.slots().get(i)] = values[i];
        }
        receiver = to.outer;
        stack.running = to.frame.depth;
        to.flow = turn(to.loop, to.frame);
        to.result = result;
        receiver = to;
        stack.running = generator.depth;
        return to.flow == Flow.NEXT ? Flow.NEXT : Flow.RETURN;
    }

    private Flow pullGenerator(Action.ForIn loop, Frame frame, Frame generator) {
        Flow flow = Flow.NEXT;
        for (boolean first = true; flow == Flow.NEXT && tiers.resume(loop, generator, first); first = false) {
            flow = isHot(loop) ? moveUp(loop, frame) : turn(loop, frame);
        }
        return flow;
    }

    private Flow turn(Action.Loop loop, Frame frame) {
        budget.charge(1, loop.span());
        return execute(loop.body(), frame);
    }

    private boolean isHot(Action.Loop loop) {
        return !tiers.walkerOnly() && ++turns[loop.id()] > tiers.patience(loop, TierLog.Tier.WALKER);
    }

    // The VM takes the frame as it stands and runs it to its end, which to the walker is a return.
    private Flow moveUp(Action.Loop loop, Frame frame) {
        result = tiers.finish(frame, loop);
        return Flow.RETURN;
    }

    private int tint(List<Value> tint, double[] slots, Span at) {
        return tint.isEmpty() ? 0 : pen.tint(nth(tint, 0, slots), nth(tint, 1, slots), nth(tint, 2, slots), at);
    }

    private void untint(List<Value> tint, int previous, Span at) {
        if (!tint.isEmpty()) {
            pen.untint(previous, at);
        }
    }

    private double nth(List<Value> values, int index, double[] slots) {
        return index < values.size() ? evaluator.evaluate(values.get(index), slots) : 0;
    }
}
