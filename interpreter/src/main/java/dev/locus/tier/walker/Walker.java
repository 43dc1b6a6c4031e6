package dev.locus.tier.walker;

import dev.locus.runtime.Budget;
import dev.locus.runtime.Loops;
import dev.locus.runtime.Pen;
import dev.locus.runtime.Run;
import dev.locus.runtime.TierLog;
import dev.locus.runtime.Tiers;
import dev.locus.semantic.Action;
import dev.locus.semantic.Value;
import dev.locus.source.Span;
import java.util.List;

/** Runs the checked tree directly. It defines what a program means: every other tier must agree with it. */
public final class Walker {
    private final Run run;
    private final Budget budget;
    private final Pen pen;
    private final Tiers tiers;

    public Walker(Run run, Tiers tiers) {
        this.run = run;
        this.budget = run.budget();
        this.pen = run.pen();
        this.tiers = tiers;
    }

    public void run() {
        double[] globals = new double[run.program().globalCount()];
        run.log().entered(TierLog.Tier.WALKER);
        for (Action action : run.program().actions()) {
            execute(action, globals);
        }
    }

    private void execute(Action action, double[] slots) {
        budget.charge(action.cost(), action.span());
        if (action instanceof Action.Draw draw) {
            int previous = tint(draw.tint(), slots, draw.span());
            pen.draw(evaluate(draw.x(), slots), evaluate(draw.y(), slots), draw.span());
            untint(draw.tint(), previous, draw.span());
        } else if (action instanceof Action.Assign assign) {
            slots[assign.slot()] = evaluate(assign.value(), slots);
        } else if (action instanceof Action.Setting setting) {
            List<Value> values = setting.arguments();
            pen.set(setting.op(), nth(values, 0, slots), nth(values, 1, slots), nth(values, 2, slots), setting.span());
        } else if (action instanceof Action.Evaluate call) {
            evaluate(call.value(), slots);
        } else {
            forLoop((Action.For) action, slots);
        }
    }

    private void forLoop(Action.For loop, double[] slots) {
        double counter = evaluate(loop.from(), slots);
        double to = evaluate(loop.to(), slots);
        double step = evaluate(loop.step(), slots);
        boolean more = Loops.begin(run, loop, counter, to, step);
        int previous = tint(loop.tint(), slots, loop.span());
        if (more && step != 0) {
            counter = tiers.drawAhead(loop, slots, counter, to, step);
            more = Loops.continues(counter, to, step);
        }
        while (more) {
            budget.charge(1, loop.span());
            slots[loop.slot()] = counter;
            execute(loop.body(), slots);
            counter = Loops.advance(counter, step, loop.span());
            more = Loops.continues(counter, to, step);
        }
        slots[loop.slot()] = counter;
        untint(loop.tint(), previous, loop.span());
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
        return index < values.size() ? evaluate(values.get(index), slots) : 0;
    }

    private double evaluate(Value value, double[] slots) {
        if (value instanceof Value.Slot slot) {
            return slots[slot.index()];
        } else if (value instanceof Value.Constant constant) {
            return constant.value();
        } else if (value instanceof Value.Chain chain) {
            double result = evaluate(chain.first(), slots);
            List<Value.Link> links = chain.links();
            for (int i = 0; i < links.size(); i++) {
                Value.Link link = links.get(i);
                result = link.primitive().apply(result, evaluate(link.operand(), slots));
            }
            return result;
        }
        Value.Unary unary = (Value.Unary) value;
        return unary.primitive().apply(evaluate(unary.operand(), slots), 0);
    }
}
