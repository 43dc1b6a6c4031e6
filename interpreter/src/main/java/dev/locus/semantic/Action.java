package dev.locus.semantic;

import dev.locus.operation.Op;
import dev.locus.source.Span;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A checked statement. */
public sealed interface Action {
    /** A pass has a method for each kind, so a new kind does not compile until every pass handles it. */
    interface Visitor {
        void visit(Setting setting);

        void visit(Draw draw);

        void visit(Assign assign);

        void visit(Evaluate call);

        void visit(If choice);

        void visit(Break exit);

        void visit(Return exit);

        void visit(Yield pause);

        void visit(For loop);

        void visit(ForIn loop);

        void visit(While loop);
    }

    void accept(Visitor visitor);

    /** The steps charged before it runs. */
    int cost();

    Span span();

    /** The lists of statements that are directly inside it. */
    default List<List<Action>> blocks() {
        return List.of();
    }

    record Setting(Op op, List<Value> arguments, int cost, Span span) implements Action {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    /**
     * One point.
     *
     * @param id its place in {@link CheckedProgram#draws}
     * @param tint the red, green and blue of an {@code OF}, or empty
     * @param loop the innermost around it
     */
    record Draw(int id, Value x, Value y, List<Value> tint, int loop, int cost, Span span) implements Action {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record Assign(int slot, Value value, int cost, Span span) implements Action {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    /** A call whose result is dropped. */
    record Evaluate(Value value, int cost, Span span) implements Action {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record If(List<Value> conditions, List<List<Action>> bodies, List<Action> otherwise, int cost, Span span)
            implements Action {
        @Override
        public List<List<Action>> blocks() {
            return Stream.concat(bodies.stream(), Stream.of(otherwise)).toList();
        }

        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record Break(int cost, Span span) implements Action {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record Return(Value value, int cost, Span span) implements Action {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record Yield(List<Value> values, int cost, Span span) implements Action {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    /** A loop keeps its state in slots of its frame, so that another tier can take it over between two iterations. */
    sealed interface Loop extends Action {
        int NONE = -1;

        /** The loop's number within the program. A run uses it as the index of its tables about loops. */
        int id();

        List<Action> body();

        @Override
        default List<List<Action>> blocks() {
            return List.of(body());
        }
    }

    /**
     * {@code FOR ... FROM}. The {@code OF} of a body that is a draw is lifted here, as it is evaluated once.
     *
     * @param counter the first of four slots: the counter, the end, the step, and the colour from before the tint
     * @param draw the body, if it was written as a draw and not as a block
     */
    record For(
            int id,
            int slot,
            int counter,
            Value from,
            Value to,
            Value step,
            List<Value> tint,
            List<Action> body,
            @Nullable Draw draw,
            int cost,
            Span span)
            implements Loop {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }

        public For withBody(List<Action> other) {
            return new For(id, slot, counter, from, to, step, tint, other, null, cost, span);
        }

        /** Whether its body draws, with no {@code OF}, and otherwise only assigns. */
        public boolean isCurve() {
            boolean draws = false;
            for (Action action : body) {
                if (action instanceof Draw point && point.tint().isEmpty()) {
                    draws = true;
                } else if (!(action instanceof Assign)) {
                    return false;
                }
            }
            return draws;
        }
    }

    /**
     * {@code FOR ... IN}.
     *
     * @param state the first of two slots: the depth of the generator's frame, and the colour from before the tint */
    record ForIn(
            int id,
            List<Integer> slots,
            int state,
            Value.Call generator,
            List<Value> tint,
            List<Action> body,
            int cost,
            Span span)
            implements Loop {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }
    }

    record While(int id, Value condition, List<Action> body, int testCost, Span span) implements Loop {
        @Override
        public void accept(Visitor visitor) {
            visitor.visit(this);
        }

        @Override
        public int cost() {
            return 0;
        }
    }
}
