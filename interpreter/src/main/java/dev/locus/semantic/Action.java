package dev.locus.semantic;

import dev.locus.operation.Op;
import dev.locus.source.Span;
import java.util.List;

/** A checked statement. */
public sealed interface Action {
    /** The steps charged before it runs. */
    int cost();

    Span span();

    record Setting(Op op, List<Value> arguments, int cost, Span span) implements Action {}

    /** {@code tint} is the red, green and blue of an {@code OF}, or empty. */
    record Draw(Value x, Value y, List<Value> tint, int cost, Span span) implements Action {}

    record Assign(int slot, Value value, int cost, Span span) implements Action {}

    /** A call whose result is dropped. */
    record Evaluate(Value value, int cost, Span span) implements Action {}

    /**
     * {@code FOR ... FROM}. The {@code OF} of a body that is a draw is lifted here, as it is evaluated once.
     *
     * @param id numbers the program's loops, for tables that a run keeps about them
     */
    record For(int id, int slot, Value from, Value to, Value step, List<Value> tint, Draw body, int cost, Span span)
            implements Action {}
}
