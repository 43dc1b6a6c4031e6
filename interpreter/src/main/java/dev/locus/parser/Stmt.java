package dev.locus.parser;

import dev.locus.source.Span;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A statement. */
public sealed interface Stmt extends Node {
    /** A pass has a method for each kind, so a new kind does not compile until every pass handles it. */
    interface Visitor<R> {
        R visit(SettingStatement setting);

        R visit(Clear clear);

        R visit(Draw draw);

        R visit(For loop);

        R visit(Assign assign);

        R visit(CallStatement call);

        R visit(Block block);

        R visit(If choice);

        R visit(While loop);

        R visit(ForIn loop);

        R visit(Break exit);

        R visit(Def def);

        R visit(Return exit);

        R visit(Yield pause);
    }

    <R> R accept(Visitor<R> visitor);

    /** Calls the action on this statement and on all inside it, in source order. It does not enter a {@code DEF}. */
    default void forEachNested(Consumer<Stmt> action) {
        action.accept(this);
        if (this instanceof Compound compound) {
            compound.bodies().forEach(body -> body.forEachNested(action));
        }
    }

    /** A statement that holds others, which run as part of the same function. */
    sealed interface Compound extends Stmt {
        List<Stmt> bodies();
    }

    /** One of the statements in the table of {@link Setting}s. */
    sealed interface SettingStatement extends Stmt {
        /** Expressions, or one colour. */
        List<Node> arguments();

        @Override
        default <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Origin(Expr x, Expr y, Span span) implements SettingStatement {
        @Override
        public List<Node> arguments() {
            return List.of(x, y);
        }
    }

    record Scale(Expr x, Expr y, Span span) implements SettingStatement {
        @Override
        public List<Node> arguments() {
            return List.of(x, y);
        }
    }

    record Rot(Expr angle, Span span) implements SettingStatement {
        @Override
        public List<Node> arguments() {
            return List.of(angle);
        }
    }

    record Color(Colour colour, Span span) implements SettingStatement {
        @Override
        public List<Node> arguments() {
            return List.of(colour);
        }
    }

    record Background(Colour colour, Span span) implements SettingStatement {
        @Override
        public List<Node> arguments() {
            return List.of(colour);
        }
    }

    record Size(Expr diameter, Span span) implements SettingStatement {
        @Override
        public List<Node> arguments() {
            return List.of(diameter);
        }
    }

    record Clear(Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Draw(Expr x, Expr y, @Nullable Colour colour, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record For(Name variable, Expr from, Expr to, Expr step, Stmt body, Span span) implements Compound {
        @Override
        public List<Stmt> bodies() {
            return List.of(body);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Assign(Name name, Expr value, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record CallStatement(Expr.Call call, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Block(List<Stmt> statements, Span span) implements Compound {
        @Override
        public List<Stmt> bodies() {
            return statements;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** An {@code IF} with all its {@code ELSE IF}s, flat so that a long chain is not a deep tree. */
    record If(List<Branch<Block>> branches, @Nullable Block otherwise, Span span) implements Compound {
        @Override
        public List<Stmt> bodies() {
            return Stream.<Stmt>concat(branches.stream().map(Branch::result), Stream.ofNullable(otherwise))
                    .toList();
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record While(Expr condition, Block body, Span span) implements Compound {
        @Override
        public List<Stmt> bodies() {
            return List.of(body);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record ForIn(List<Name> variables, Expr.Call generator, Stmt body, Span span) implements Compound {
        @Override
        public List<Stmt> bodies() {
            return List.of(body);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Break(Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** The body is a {@link Block}, or the {@link Return} that {@code = expr;} stands for. */
    record Def(Name name, List<Name> parameters, Stmt body, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Return(@Nullable Expr value, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Yield(List<Expr> values, Span span) implements Stmt {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }
}
