package dev.locus.tier.lanes;

import dev.locus.runtime.Refusal;
import dev.locus.semantic.Value;

/** Turns the expressions of a loop's body into a {@link Graph}. */
final class GraphBuilder {
    final Graph graph = new Graph();

    private final int loopSlot;

    GraphBuilder(int loopSlot) {
        this.loopSlot = loopSlot;
    }

    Graph.Node node(Value value) throws Refusal {
        if (value instanceof Value.Constant constant) {
            return graph.constant(constant.value());
        } else if (value instanceof Value.Slot slot) {
            return slot.index() == loopSlot ? graph.counter() : graph.slot(slot.index());
        } else if (value instanceof Value.Unary unary) {
            Graph.Node operand = node(unary.operand());
            return graph.apply(unary.primitive(), operand, operand);
        }
        Value.Chain chain = (Value.Chain) value;
        Graph.Node result = node(chain.first());
        for (Value.Link link : chain.links()) {
            result = graph.apply(link.primitive(), result, node(link.operand()));
        }
        return result;
    }
}
