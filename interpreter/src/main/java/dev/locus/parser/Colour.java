package dev.locus.parser;

import dev.locus.source.Span;

/** A colour, by its parts or by name. */
public sealed interface Colour extends Node {
    record Rgb(Expr red, Expr green, Expr blue, Span span) implements Colour {}

    record Named(Name name, int rgb, Span span) implements Colour {}
}
