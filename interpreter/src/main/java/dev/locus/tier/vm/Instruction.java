package dev.locus.tier.vm;

import dev.locus.math.Primitive;
import dev.locus.runtime.Callee;
import dev.locus.semantic.Action;
import dev.locus.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One instruction, decoded: each operand has a field, and {@link Opcode} says which of them it uses. */
final class Instruction {
    /** The steps that a statement, a test or an iteration costs, and the span to report if the budget runs out. */
    record Charge(int steps, Span at) {}

    final int op;
    final Span span;
    /** The total steps that are charged just before the instruction runs. */
    int cost;

    List<Charge> charges = List.of();
    int a;
    int b;
    int c;
    int n;
    double k;
    /** The outcome of a test that makes it jump. */
    boolean when;

    int target;
    Primitive primitive = Primitive.ADD;

    @Nullable
    Action action;

    /** For the instruction at the end of a loop: the iterations left before the loop is offered to the jit. */
    int countdown;

    // For a call: the call site, the routine, and data about the routine that was cached when the site was last linked.
    int site;
    int routine;

    @Nullable
    Callee callee;

    int version;
    int frameSize;

    Instruction(int op, Span span) {
        this.op = op;
        this.span = span;
    }
}
