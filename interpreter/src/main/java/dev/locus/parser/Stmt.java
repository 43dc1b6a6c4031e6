package dev.locus.parser;

import dev.locus.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement. */
public sealed interface Stmt extends Node {
    record Origin(Expr x, Expr y, Span span) implements Stmt {}

    record Scale(Expr x, Expr y, Span span) implements Stmt {}

    record Rot(Expr angle, Span span) implements Stmt {}

    record Color(Colour colour, Span span) implements Stmt {}

    record Background(Colour colour, Span span) implements Stmt {}

    record Size(Expr diameter, Span span) implements Stmt {}

    record Clear(Span span) implements Stmt {}

    record Draw(Expr x, Expr y, @Nullable Colour colour, Span span) implements Stmt {}

    record For(Name variable, Expr from, Expr to, Expr step, Stmt body, Span span) implements Stmt {}

    record Assign(Name name, Expr value, Span span) implements Stmt {}

    record CallStatement(Expr.Call call, Span span) implements Stmt {}

    record Block(List<Stmt> statements, Span span) implements Stmt {}

    /** An {@code IF} with all its {@code ELSE IF}s, flat so that a long chain is not a deep tree. */
    record If(List<Branch<Block>> branches, @Nullable Block otherwise, Span span) implements Stmt {}

    record While(Expr condition, Block body, Span span) implements Stmt {}

    record ForIn(List<Name> variables, Expr.Call generator, Stmt body, Span span) implements Stmt {}

    record Break(Span span) implements Stmt {}

    /** The body is a {@link Block}, or the {@link Return} that {@code = expr;} stands for. */
    record Def(Name name, List<Name> parameters, Stmt body, Span span) implements Stmt {}

    record Return(@Nullable Expr value, Span span) implements Stmt {}

    record Yield(List<Expr> values, Span span) implements Stmt {}
}
