package dev.locus.parser;

import dev.locus.source.Span;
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
}
