package dev.locus.tier.lanes;

import dev.locus.math.Primitive;
import dev.locus.runtime.Refusal;
import dev.locus.runtime.TierLog;
import dev.locus.tier.lanes.Graph.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A graph's varying nodes as instructions on registers, each of which holds a block of values. */
final class Schedule {
    static final int COUNTER_REGISTER = 0;

    /** The shapes of an instruction. */
    enum Form {
        /** Register {@code out} is the primitive of registers {@code a} and {@code b}. */
        APPLY,
        /** Register {@code out} is the primitive of register {@code a} and the unvarying node {@code b}. */
        WITH_NUMBER,
        /** Register {@code out} is filled with the unvarying node {@code a}. */
        FILL,
        /** Registers {@code out} and {@code b} are the sine and the cosine of register {@code a}. */
        SIN_COS,
        /** Register {@code out} is {@code a} where register {@code condition} is true, and {@code b} elsewhere. */
        SELECT
    }

    record Instruction(Form form, Primitive primitive, int out, int a, int b, int condition) {
        Instruction(Form form, Primitive primitive, int out, int a, int b) {
            this(form, primitive, out, a, b, 0);
        }
    }

    final List<Instruction> instructions = new ArrayList<>();
    /** The register of each node that was asked for. */
    final int[] results;

    int registerCount = 1;

    private final int[] lastUse;
    private final int[] registers;
    private final Deque<Integer> free = new ArrayDeque<>();

    Schedule(Graph graph, List<Node> wanted) {
        lastUse = new int[graph.nodes.size()];
        registers = new int[graph.nodes.size()];
        for (Node node : graph.nodes) {
            lastUse[node.left.id] = node.id;
            lastUse[node.right.id] = node.id;
            lastUse[node.condition.id] = node.id;
        }
        lastUse[graph.counter().id] = Integer.MAX_VALUE;
        for (Node kept : wanted) {
            lastUse[kept.id] = Integer.MAX_VALUE;
        }
        for (Node node : graph.nodes) {
            if (node.varying && node.kind == Graph.Kind.APPLY) {
                schedule(graph, node);
            } else if (node.varying && node.kind == Graph.Kind.SELECT) {
                select(node);
            }
        }
        results = new int[wanted.size()];
        for (int i = 0; i < results.length; i++) {
            results[i] = operand(wanted.get(i));
        }
    }

    private void withNumber(Node node, Node varying, Node number) {
        int a = registers[varying.id];
        registers[node.id] = allocate();
        instructions.add(new Instruction(Form.WITH_NUMBER, node.primitive, registers[node.id], a, number.id));
        release(varying, a, node);
    }

    private void schedule(Graph graph, Node node) {
        boolean commutes = node.primitive == Primitive.ADD || node.primitive == Primitive.MULTIPLY;
        if (!node.right.varying && (commutes || node.primitive == Primitive.SUBTRACT)) {
            withNumber(node, node.left, node.right);
            return;
        } else if (!node.left.varying && commutes) {
            withNumber(node, node.right, node.left);
            return;
        }
        int a = operand(node.left);
        int b = operand(node.right);
        Node twin = twin(graph, node);
        if (twin == null) {
            registers[node.id] = allocate();
            instructions.add(new Instruction(Form.APPLY, node.primitive, registers[node.id], a, b));
        } else if (twin.id > node.id) {
            registers[node.id] = allocate();
            registers[twin.id] = allocate();
            Node sine = node.primitive == Primitive.SIN ? node : twin;
            Node cosine = node.primitive == Primitive.SIN ? twin : node;
            instructions.add(
                    new Instruction(Form.SIN_COS, node.primitive, registers[sine.id], a, registers[cosine.id]));
        }
        release(node.left, a, node);
        if (b != a) {
            release(node.right, b, node);
        }
    }

    private void select(Node node) {
        int condition = operand(node.condition);
        int a = operand(node.left);
        int b = operand(node.right);
        registers[node.id] = allocate();
        instructions.add(new Instruction(Form.SELECT, node.primitive, registers[node.id], a, b, condition));
        release(node.condition, condition, node);
        if (a != condition) {
            release(node.left, a, node);
        }
        if (b != condition && b != a) {
            release(node.right, b, node);
        }
    }

    // Finds the cosine with the same angle as a sine, or the reverse, so that both can share one range reduction.
    private static @Nullable Node twin(Graph graph, Node node) {
        return switch (node.primitive) {
            case SIN -> graph.find(Primitive.COS, node.left, node.right);
            case COS -> graph.find(Primitive.SIN, node.left, node.right);
            default -> null;
        };
    }

    private int operand(Node node) {
        if (node.varying) {
            return registers[node.id];
        }
        int register = allocate();
        instructions.add(new Instruction(Form.FILL, node.primitive, register, node.id, 0));
        return register;
    }

    private void release(Node operand, int register, Node user) {
        if (!operand.varying || lastUse[operand.id] == user.id) {
            free.push(register);
        }
    }

    private int allocate() {
        if (!free.isEmpty()) {
            return free.pop();
        }
        if (registerCount == BlockMachine.MAX_REGISTERS) {
            throw new Refusal(TierLog.Reason.TOO_LARGE);
        }
        return registerCount++;
    }
}
