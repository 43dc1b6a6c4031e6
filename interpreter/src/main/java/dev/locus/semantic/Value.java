package dev.locus.semantic;

import dev.locus.math.Primitive;
import java.util.List;

/** A checked expression: its names are slots, and its operators and built-ins are primitives. */
public sealed interface Value {
    record Constant(double value) implements Value {}

    /** A variable in the running code's own frame. At the top level that frame holds the globals. */
    record Slot(int index) implements Value {}

    record Unary(Primitive primitive, Value operand) implements Value {}

    /** Primitives of two operands, applied from the left. */
    record Chain(Value first, List<Link> links) implements Value {}

    record Link(Primitive primitive, Value operand) {}
}
