package dev.locus.parser;

import dev.locus.source.Span;

/** A node of the abstract syntax tree. */
public sealed interface Node permits Program, Stmt, Expr, Colour, Branch {
    Span span();
}
