package dev.locus.parser;

import dev.locus.source.Span;
import java.util.List;
import java.util.Set;

/**
 * The statements that could be parsed.
 *
 * @param doubtfulNames the names in statements that could not be parsed, and which may have been defined there
 */
public record Program(List<Stmt> statements, Set<String> doubtfulNames, Span span) implements Node {}
