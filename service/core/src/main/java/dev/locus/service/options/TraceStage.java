package dev.locus.service.options;

/** What {@code trace} can replay. */
public enum TraceStage {
    LEXER,
    PARSER,
    RUN
}
