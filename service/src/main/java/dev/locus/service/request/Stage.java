package dev.locus.service.request;

/** What {@code analyze} can show. */
public enum Stage {
    TOKENS,
    AST,
    OPERATIONS,
    PARSE_TREE,
    BYTECODE
}
