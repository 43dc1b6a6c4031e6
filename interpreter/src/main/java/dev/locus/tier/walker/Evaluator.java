package dev.locus.tier.walker;

import dev.locus.math.Arithmetic;
import dev.locus.runtime.Output;
import dev.locus.semantic.Value;
import java.util.List;

/** Computes the expressions of one call from their trees, left to right. */
final class Evaluator implements Value.Visitor {
    /** Runs a {@code DEF}. */
    interface Calls {
        double call(Value.Call call, double[] arguments);
    }

    private final double[] globals;
    private final double[] slots;
    private final Calls calls;
    private final Output output;
    // The value of the expression that was visited last. Returning it from a visitor would box it.
    private double result;

    Evaluator(double[] globals, double[] slots, Calls calls, Output output) {
        this.output = output;
        this.slots = slots;
        this.globals = globals;
        this.calls = calls;
    }

    double evaluate(Value value) {
        // About half of all nodes are these leaves, and two type tests cost less than a call through the interface.
        if (value instanceof Value.Slot slot) {
            visit(slot);
        } else if (value instanceof Value.Constant constant) {
            visit(constant);
        } else {
            value.accept(this);
        }
        return result;
    }

    @Override
    public void visit(Value.Constant constant) {
        result = constant.value();
    }

    @Override
    public void visit(Value.Slot slot) {
        result = slots[slot.index()];
    }

    @Override
    public void visit(Value.Global global) {
        result = globals[global.index()];
    }

    @Override
    public void visit(Value.Unary unary) {
        result = unary.primitive().apply(evaluate(unary.operand()), 0);
    }

    @Override
    public void visit(Value.Chain chain) {
        double left = evaluate(chain.first());
        List<Value.Link> links = chain.links();
        for (int i = 0; i < links.size(); i++) {
            left = links.get(i).primitive().apply(left, evaluate(links.get(i).operand()));
        }
        result = left;
    }

    @Override
    public void visit(Value.Logic logic) {
        for (Value operand : logic.operands()) {
            if (holds(operand) == logic.decisive()) {
                result = Arithmetic.truth(logic.decisive());
                return;
            }
        }
        result = Arithmetic.truth(!logic.decisive());
    }

    @Override
    public void visit(Value.Choice choice) {
        int taken = firstTrue(choice.conditions());
        result = evaluate(taken < 0 ? choice.otherwise() : choice.results().get(taken));
    }

    @Override
    public void visit(Value.Call call) {
        result = calls.call(call, evaluate(call.arguments()));
    }

    @Override
    public void visit(Value.Print print) {
        result = output.print(evaluate(print.arguments()), 0, print.arguments().size(), print.span());
    }

    double[] evaluate(List<Value> values) {
        double[] results = new double[values.size()];
        for (int i = 0; i < results.length; i++) {
            results[i] = evaluate(values.get(i));
        }
        return results;
    }

    boolean holds(Value condition) {
        return Arithmetic.isTrue(evaluate(condition));
    }

    /** The index of the first condition that holds, or -1. */
    int firstTrue(List<Value> conditions) {
        for (int i = 0; i < conditions.size(); i++) {
            if (holds(conditions.get(i))) {
                return i;
            }
        }
        return -1;
    }
}
