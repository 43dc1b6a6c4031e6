package dev.locus.tier.lanes;

import dev.locus.math.Primitive;
import dev.locus.runtime.Refusal;
import dev.locus.runtime.TierLog;
import dev.locus.semantic.Action;
import dev.locus.semantic.CheckedProgram;
import dev.locus.semantic.Routine;
import dev.locus.semantic.Value;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the expressions of a loop's body into a {@link Graph}, and inlines the functions that they call. */
final class GraphBuilder implements Value.Visitor {
    // Checked during inlining, because a chain of functions that each call the next twice grows exponentially.
    private static final int MAX_INLINED_NODES = 2_000;

    // With more conditions than this, computing every branch costs more than the jit takes for the right one.
    private static final int MAX_BRANCHES = 6;

    final Graph graph = new Graph();
    /** The steps that the inlined calls take in one iteration, and how deep they nest. */
    int callCost;

    int callDepth;
    private final CheckedProgram program;
    // The slots that the turn has assigned so far, and those that it will.
    private final Map<Integer, Graph.Node> assigned = new HashMap<>();
    private final BitSet changing = new BitSet();
    private final boolean atTopLevel;
    // The variables of the function being inlined.
    private Graph.Node @Nullable [] locals;
    private int depth;
    private int inlinedNodes;
    private int skippable;
    // The node of the value that was visited last.
    private Graph.Node built = graph.counter();

    GraphBuilder(CheckedProgram program, Action.For loop, boolean atTopLevel) {
        this.program = program;
        for (Action action : loop.body()) {
            if (action instanceof Action.Assign assign) {
                changing.set(assign.slot());
            }
        }
        assigned.put(loop.slot(), graph.counter());
        this.atTopLevel = atTopLevel;
    }

    Graph.Node assign(Action.Assign assign) {
        Graph.Node node = node(assign.value());
        assigned.put(assign.slot(), node);
        return node;
    }

    Graph.Node node(Value value) {
        if (depth > 0 && ++inlinedNodes > MAX_INLINED_NODES) {
            throw new Refusal(TierLog.Reason.TOO_LARGE);
        }
        value.accept(this);
        return built;
    }

    @Override
    public void visit(Value.Constant constant) {
        built = graph.constant(constant.value());
    }

    @Override
    public void visit(Value.Slot slot) {
        built = locals == null ? ownSlot(slot.index()) : locals[slot.index()];
    }

    @Override
    public void visit(Value.Global global) {
        built = atTopLevel ? ownSlot(global.index()) : graph.variable(Graph.Kind.GLOBAL, global.index());
    }

    @Override
    public void visit(Value.Unary unary) {
        built = unary(unary.primitive(), node(unary.operand()));
    }

    @Override
    public void visit(Value.Chain chain) {
        Graph.Node result = node(chain.first());
        for (Value.Link link : chain.links()) {
            result = link.isSquare()
                    ? graph.apply(Primitive.MULTIPLY, result, result)
                    : graph.apply(link.primitive(), result, node(link.operand()));
        }
        built = result;
    }

    // Lanes compute every branch, and then select one for each point.
    @Override
    public void visit(Value.Choice choice) {
        if (choice.conditions().size() > MAX_BRANCHES) {
            throw new Refusal(TierLog.Reason.HAS_BRANCHES);
        }
        Graph.Node first = node(choice.conditions().get(0));
        skippable++;
        Graph.Node result = node(choice.otherwise());
        for (int i = choice.conditions().size() - 1; i >= 0; i--) {
            result = graph.select(
                    i == 0 ? first : node(choice.conditions().get(i)),
                    node(choice.results().get(i)),
                    result);
        }
        skippable--;
        built = result;
    }

    private Graph.Node ownSlot(int index) {
        Graph.Node node = assigned.get(index);
        if (node == null && changing.get(index)) {
            throw new Refusal(TierLog.Reason.CARRIES_VALUES);
        }
        return node == null ? graph.variable(Graph.Kind.SLOT, index) : node;
    }

    private Graph.Node unary(Primitive primitive, Graph.Node operand) {
        return graph.apply(primitive, operand, operand);
    }

    // Lanes evaluate every operand, with no short circuit. The result is the same, because operands without calls have
    // no side effects and cost no extra steps.
    @Override
    public void visit(Value.Logic logic) {
        Graph.Node isFalse = unary(Primitive.NOT, node(logic.operands().get(0)));
        skippable++;
        for (Value operand : logic.operands().subList(1, logic.operands().size())) {
            isFalse = graph.apply(
                    logic.decisive() ? Primitive.MIN : Primitive.MAX, isFalse, unary(Primitive.NOT, node(operand)));
        }
        skippable--;
        built = unary(Primitive.NOT, isFalse);
    }

    @Override
    public void visit(Value.Print print) {
        throw new Refusal(TierLog.Reason.PRINTS);
    }

    @Override
    public void visit(Value.Call call) {
        if (skippable > 0) {
            throw new Refusal(TierLog.Reason.HAS_BRANCHES);
        }
        Routine routine = program.routines().get(call.routine());
        Graph.Node[] variables = new Graph.Node[routine.variables().size()];
        Arrays.fill(variables, graph.constant(0));
        for (int i = 0; i < call.arguments().size(); i++) {
            variables[i] = node(call.arguments().get(i));
        }
        Graph.Node[] callers = locals;
        locals = variables;
        callDepth = Math.max(callDepth, ++depth);
        built = body(routine, variables);
        depth--;
        locals = callers;
    }

    private Graph.Node body(Routine routine, Graph.Node[] variables) {
        for (Action action : routine.body()) {
            callCost += action.cost();
            if (action instanceof Action.Return exit) {
                return node(exit.value());
            } else if (action instanceof Action.Assign assign) {
                variables[assign.slot()] = node(assign.value());
            } else if (action instanceof Action.Evaluate call) {
                node(call.value());
            } else {
                boolean effect = action instanceof Action.Draw || action instanceof Action.Setting;
                throw new Refusal(effect ? TierLog.Reason.HAS_EFFECTS : TierLog.Reason.HAS_BRANCHES);
            }
        }
        return graph.constant(0);
    }
}
