package dev.locus.parser;

import dev.locus.lexer.TokenKind;
import dev.locus.source.Span;
import java.util.List;

/** An expression. Brackets leave no node. */
public sealed interface Expr extends Node {
    /** A pass has a method for each kind, so a new kind does not compile until every pass handles it. */
    interface Visitor<R> {
        R visit(Literal literal);

        R visit(Constant constant);

        R visit(Variable variable);

        R visit(Unary unary);

        R visit(Chain chain);

        R visit(Power power);

        R visit(Call call);

        R visit(Conditional choice);
    }

    <R> R accept(Visitor<R> visitor);

    record Literal(double value, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Constant(Name name, double value, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Variable(Name name, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Unary(TokenKind operator, Expr operand, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** Operators of one precedence, applied from the left. It is flat so that a long sum is not a deep tree.
     *
     * @param ends for each operator, the offset at which its right operand ends, after any brackets around that
     */
    record Chain(List<Expr> operands, List<TokenKind> operators, List<Integer> ends, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Power(Expr base, Expr exponent, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    record Call(Name name, List<Expr> arguments, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }

    /** {@code IF ... THEN ... ELSE}, with all its {@code ELSE IF}s. */
    record Conditional(List<Branch<Expr>> branches, Expr otherwise, Span span) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visit(this);
        }
    }
}
