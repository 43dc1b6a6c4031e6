package dev.locus.parser;

import dev.locus.source.Span;

/** One arm of an {@code IF}: a block in a statement, a value in an expression. */
public record Branch<N extends Node>(Expr condition, N result, Span span) implements Node {}
