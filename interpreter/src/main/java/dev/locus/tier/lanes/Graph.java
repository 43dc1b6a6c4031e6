package dev.locus.tier.lanes;

import dev.locus.math.Primitive;
import dev.locus.runtime.Refusal;
import dev.locus.runtime.TierLog;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values that a loop's body computes, each once: equal subexpressions are one node. Operands come before uses. */
final class Graph {
    static final int MAX_NODES = 1 << 16;

    /** What a node's value comes from. */
    enum Kind {
        CONSTANT,
        SLOT,
        GLOBAL,
        COUNTER,
        APPLY,
        /** The left operand where the condition holds, and the right one elsewhere. */
        SELECT
    }

    /**
     * One value. A node that is not {@code varying} is the same in every iteration, so it is computed once for the
     * loop.
     */
    static final class Node {
        final int id;
        final Kind kind;
        final boolean varying;
        Primitive primitive = Primitive.ADD;
        Node left = this;
        Node right = this;
        Node condition = this;
        double constant;
        int slot;

        private Node(int id, Kind kind, boolean varying) {
            this.id = id;
            this.kind = kind;
            this.varying = varying;
        }
    }

    final List<Node> nodes = new ArrayList<>(List.of(new Node(0, Kind.COUNTER, true)));

    private final Map<Double, Node> constants = new HashMap<>();
    private final Map<Integer, Node> slots = new HashMap<>();
    private final Map<Long, Node> applications = new HashMap<>();

    Node counter() {
        return nodes.get(0);
    }

    Node constant(double value) {
        Node node = constants.get(value);
        if (node == null) {
            node = add(Kind.CONSTANT, false);
            node.constant = value;
            constants.put(value, node);
        }
        return node;
    }

    /** A slot of the loop's own frame, or a global. */
    Node variable(Kind kind, int index) {
        int key = kind == Kind.SLOT ? index : ~index;
        Node node = slots.get(key);
        if (node == null) {
            node = add(kind, false);
            node.slot = index;
            slots.put(key, node);
        }
        return node;
    }

    /** For a unary primitive, pass the operand as both {@code left} and {@code right}. */
    Node apply(Primitive primitive, Node left, Node right) {
        Node node = find(primitive, left, right);
        if (node == null) {
            node = add(Kind.APPLY, left.varying || right.varying);
            node.primitive = primitive;
            node.left = left;
            node.right = right;
            applications.put(key(primitive, left, right), node);
        }
        return node;
    }

    Node select(Node condition, Node left, Node right) {
        // The keys of selections are negative, and those of primitives are not.
        long key = ~(((long) condition.id * MAX_NODES + left.id) * MAX_NODES + right.id);
        Node node = applications.get(key);
        if (node == null) {
            node = add(Kind.SELECT, condition.varying || left.varying || right.varying);
            node.condition = condition;
            node.left = left;
            node.right = right;
            applications.put(key, node);
        }
        return node;
    }

    @Nullable
    Node find(Primitive primitive, Node left, Node right) {
        return applications.get(key(primitive, left, right));
    }

    private static long key(Primitive primitive, Node left, Node right) {
        return ((long) primitive.ordinal() * MAX_NODES + left.id) * MAX_NODES + right.id;
    }

    private Node add(Kind kind, boolean varying) {
        if (nodes.size() == MAX_NODES) {
            throw new Refusal(TierLog.Reason.TOO_LARGE);
        }
        Node node = new Node(nodes.size(), kind, varying);
        nodes.add(node);
        return node;
    }
}
