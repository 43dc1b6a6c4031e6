package dev.locus.service.views;

import dev.locus.source.Source;
import dev.locus.source.Span;

/** A span as replies give it. Lines and columns count from 1, and the end is exclusive. */
public record Place(int line, int column, int endLine, int endColumn) {
    static Place of(Source source, Span span) {
        return new Place(
                source.line(span.start()),
                source.column(span.start()),
                source.line(span.end()),
                source.column(span.end()));
    }
}
