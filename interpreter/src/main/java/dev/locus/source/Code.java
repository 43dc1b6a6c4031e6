package dev.locus.source;

/**
 * The stable name of each thing that can be wrong with a program. The messages are in the service's resource bundle.
 */
public enum Code {
    // Tokens
    INVALID_TOKEN,
    UNCLOSED_COMMENT,
    NUMBER_TOO_LARGE,
    FULL_WIDTH_PUNCTUATION(Severity.WARNING),

    // Grammar
    EXPECTED_STATEMENT,
    EXPECTED_EXPRESSION,
    EXPECTED_TOKEN,
    EXPECTED_NAME,
    EXPECTED_COLOR,
    MISSING_SEMICOLON,

    // Names
    UNDEFINED_NAME,
    UNDEFINED_FUNCTION,
    WRONG_ARGUMENT_COUNT,
    DUPLICATE_FUNCTION,
    DUPLICATE_PARAMETER,
    LOCAL_HIDES_GLOBAL(Severity.WARNING),

    // Placement, and generators
    NESTED_FUNCTION,
    BREAK_OUTSIDE_LOOP,
    NOT_IN_FUNCTION,
    RETURN_VALUE_IN_GENERATOR,
    GENERATOR_CALLED,
    NOT_A_GENERATOR,
    WRONG_YIELD_COUNT,

    // Running
    NOT_FINITE,
    STEP_NOT_POSITIVE,
    STEP_TOO_SMALL,
    LOOP_NEVER_RUNS(Severity.WARNING),
    UNDEFINED_POINTS(Severity.WARNING),
    POINTS_OFF_CANVAS(Severity.WARNING),

    // Limits
    SOURCE_TOO_LARGE,
    NESTING_TOO_DEEP,
    TOO_MANY_LOCALS,
    TOO_MANY_ARGUMENTS,
    CALL_DEPTH_EXCEEDED,
    STEP_LIMIT_EXCEEDED,
    PICTURE_TOO_LARGE,
    TIME_LIMIT_EXCEEDED;

    /** An error stops the program from giving a picture; a warning does not. */
    public enum Severity {
        ERROR,
        WARNING
    }

    private final Severity severity;

    Code() {
        this(Severity.ERROR);
    }

    Code(Severity severity) {
        this.severity = severity;
    }

    public boolean isLimit() {
        return compareTo(SOURCE_TOO_LARGE) >= 0;
    }

    public Severity severity() {
        return severity;
    }
}
