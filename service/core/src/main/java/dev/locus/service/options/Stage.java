package dev.locus.service.options;

/** What {@code analyze} can show. */
public enum Stage {
    TOKENS,
    AST,
    OPERATIONS,
    PARSE_TREE,
    BYTECODE
}
