package dev.locus.semantic;

import dev.locus.math.Primitive;
import java.util.List;

/** A checked expression: its names are slots, and its operators and built-ins are primitives. */
public sealed interface Value {
    record Constant(double value) implements Value {}

    /** A variable in the running code's own frame. At the top level that frame holds the globals. */
    record Slot(int index) implements Value {}

    /** A global that a function reads. Functions never assign one. */
    record Global(int index) implements Value {}

    record Unary(Primitive primitive, Value operand) implements Value {}

    /** Primitives of two operands, applied from the left. */
    record Chain(Value first, List<Link> links) implements Value {
        public static Chain of(Primitive primitive, Value left, Value right) {
            return new Chain(left, List.of(new Link(primitive, right)));
        }

        /** Comparisons do not chain, so one that holds a comparison holds nothing else. */
        public boolean isComparison() {
            return links.get(0).primitive().isComparison();
        }
    }

    record Link(Primitive primitive, Value operand) {}

    /** {@code OR} if the first true operand is {@code decisive}, {@code AND} if the first false one is. */
    record Logic(boolean decisive, List<Value> operands) implements Value {}

    /** The result whose condition is the first to hold. */
    record Choice(List<Value> conditions, List<Value> results, Value otherwise) implements Value {
        /** A choice as it is, or a condition as the choice of 1 or 0. */
        public static Choice of(Value value) {
            return value instanceof Choice choice
                    ? choice
                    : new Choice(List.of(value), List.of(new Constant(1)), new Constant(0));
        }
    }

    /** A call of a {@code DEF}. {@code site} is its place in {@link CheckedProgram#callSites}. */
    record Call(int routine, List<Value> arguments, int site) implements Value {}
}
