package dev.locus.semantic;

import dev.locus.math.Primitive;
import dev.locus.source.Span;
import java.util.List;
import java.util.stream.Stream;

/** A checked expression: its names are slots, and its operators and built-ins are primitives. */
public sealed interface Value {
    /** A pass has a method for each kind, so a new kind does not compile until every pass handles it. */
    interface Visitor {
        void visit(Constant constant);

        void visit(Slot slot);

        void visit(Global global);

        void visit(Unary unary);

        void visit(Chain chain);

        void visit(Logic logic);

        void visit(Choice choice);

        void visit(Call call);

        void visit(Print print);
    }

    void accept(Visitor visitor);

    /** The values that it is computed from. */
    default List<Value> operands() {
        return List.of();
    }

    /** Whether it calls a {@code DEF} or {@code print}. If not, it has no effect and takes no steps of its own. */
    default boolean hasCalls() {
        return this instanceof Call
                || this instanceof Print
                || operands().stream().anyMatch(Value::hasCalls);
    }

    record Constant(double value) implements Value {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    /** A variable in the running code's own frame. At the top level that frame holds the globals. */
    record Slot(int index) implements Value {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    /** A global that a function reads. Functions never assign one. */
    record Global(int index) implements Value {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record Unary(Primitive primitive, Value operand) implements Value {
        @Override
        public List<Value> operands() {
            return List.of(operand);
        }

        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    /** Primitives of two operands, applied from the left. */
    record Chain(Value first, List<Link> links) implements Value {
        @Override
        public List<Value> operands() {
            return Stream.concat(Stream.of(first), links.stream().map(Link::operand))
                    .toList();
        }

        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }

        public static Chain of(Primitive primitive, Value left, Value right) {
            return new Chain(left, List.of(new Link(primitive, right)));
        }

        /** Comparisons cannot be chained, so a chain that has a comparison has no other operator. */
        public boolean isComparison() {
            return links.get(0).primitive().isComparison();
        }
    }

    record Link(Primitive primitive, Value operand) {
        /** {@link StrictMath#pow} squares a number by multiplying it by itself, so a tier may do that in its place. */
        public boolean isSquare() {
            return primitive == Primitive.POWER && operand instanceof Constant exponent && exponent.value() == 2;
        }
    }

    /**
     * {@code AND} or {@code OR}. {@code decisive} is the truth value that ends the evaluation: true for {@code OR},
     * false for {@code AND}.
     */
    record Logic(boolean decisive, List<Value> operands) implements Value {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    /** A conditional expression: its value is the result of the first true condition, or else {@code otherwise}. */
    record Choice(List<Value> conditions, List<Value> results, Value otherwise) implements Value {
        @Override
        public List<Value> operands() {
            return Stream.of(conditions, results, List.of(otherwise))
                    .flatMap(List::stream)
                    .toList();
        }

        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }

        /** A condition, as the choice between 1 and 0. */
        public static Choice of(Value condition) {
            return new Choice(List.of(condition), List.of(new Constant(1)), new Constant(0));
        }
    }

    /** A call of a {@code DEF}. {@code site} is its place in {@link CheckedProgram#callSites}. */
    record Call(int routine, List<Value> arguments, int site) implements Value {
        @Override
        public List<Value> operands() {
            return arguments;
        }

        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    /** A call of the built-in {@code print}. Its value is that of its last argument, or 0 if it has none. */
    record Print(List<Value> arguments, Span span) implements Value {
        public static final String NAME = "print";

        @Override
        public List<Value> operands() {
            return arguments;
        }

        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }
}
