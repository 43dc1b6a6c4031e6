package dev.locus.parser;

import dev.locus.lexer.TokenKind;
import dev.locus.source.Span;
import java.util.List;

/** An expression. Brackets leave no node. */
public sealed interface Expr extends Node {
    record Literal(double value, Span span) implements Expr {}

    record Constant(Name name, double value, Span span) implements Expr {}

    record Variable(Name name, Span span) implements Expr {}

    record Unary(TokenKind operator, Expr operand, Span span) implements Expr {}

    /** Operators of one precedence, applied from the left. It is flat so that a long sum is not a deep tree. */
    record Chain(List<Expr> operands, List<TokenKind> operators, Span span) implements Expr {}

    record Power(Expr base, Expr exponent, Span span) implements Expr {}

    record Call(Name name, List<Expr> arguments, Span span) implements Expr {}

    /** {@code IF ... THEN ... ELSE}, with all its {@code ELSE IF}s. */
    record Conditional(List<Branch<Expr>> branches, Expr otherwise, Span span) implements Expr {}
}
