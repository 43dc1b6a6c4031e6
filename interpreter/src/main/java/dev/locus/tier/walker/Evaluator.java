package dev.locus.tier.walker;

import dev.locus.math.Arithmetic;
import dev.locus.semantic.Value;
import java.util.List;

/** Computes expressions from their trees, left to right. */
final class Evaluator {
    /** Runs a {@code DEF}. */
    interface Calls {
        double call(Value.Call call, double[] arguments);
    }

    private final double[] globals;
    private final Calls calls;

    Evaluator(double[] globals, Calls calls) {
        this.globals = globals;
        this.calls = calls;
    }

    double evaluate(Value value, double[] slots) {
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
        } else if (value instanceof Value.Unary unary) {
            return unary.primitive().apply(evaluate(unary.operand(), slots), 0);
        } else if (value instanceof Value.Call call) {
            return calls.call(call, evaluate(call.arguments(), slots));
        } else if (value instanceof Value.Global global) {
            return globals[global.index()];
        } else if (value instanceof Value.Choice choice) {
            int taken = firstTrue(choice.conditions(), slots);
            return evaluate(taken < 0 ? choice.otherwise() : choice.results().get(taken), slots);
        }
        Value.Logic logic = (Value.Logic) value;
        for (Value operand : logic.operands()) {
            if (holds(operand, slots) == logic.decisive()) {
                return Arithmetic.truth(logic.decisive());
            }
        }
        return Arithmetic.truth(!logic.decisive());
    }

    double[] evaluate(List<Value> values, double[] slots) {
        double[] results = new double[values.size()];
        for (int i = 0; i < results.length; i++) {
            results[i] = evaluate(values.get(i), slots);
        }
        return results;
    }

    boolean holds(Value condition, double[] slots) {
        return Arithmetic.isTrue(evaluate(condition, slots));
    }

    /** The index of the first condition that holds, or -1. */
    int firstTrue(List<Value> conditions, double[] slots) {
        for (int i = 0; i < conditions.size(); i++) {
            if (holds(conditions.get(i), slots)) {
                return i;
            }
        }
        return -1;
    }
}
