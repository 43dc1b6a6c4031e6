package dev.locus.tier.vm;

import dev.locus.math.Primitive;
import dev.locus.runtime.Callee;
import dev.locus.semantic.Action;
import dev.locus.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One instruction, decoded: each operand has a field, and {@link Opcode} says which of them it uses. */
final class Instruction {
    /** Steps that a statement, a test or a turn pays, and where to report it if they are not there. */
    record Charge(int steps, Span at) {}

    final int op;
    final Span span;
    /** The sum of the charges that fall due just before it runs. */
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

    /** At the end of a loop: the turns until it is offered to the jit. */
    int countdown;

    // At a call: the site, the routine, and what was found out about the routine when the site was last linked.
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
