package dev.locus.source;

import java.util.List;

/** Advice on how to fix a mistake. */
public record Hint(Kind kind, List<Object> args) {
    /** Each kind has a message in the service's resource bundle. */
    public enum Kind {
        DID_YOU_MEAN,
        ADD_SPACE,
        ADD_BRACKETS,
        ADD_MULTIPLY,
        ADD_STEP,
        ADD_BRACES,
        UNCLOSED_BRACE,
        EXTRA_BRACE,
        IF_WITHOUT_THEN,
        IF_VALUE,
        BRACKET_OPERAND,
        COMPARE_WITH_EQUALS,
        SPLIT_COMPARISON,
        LOGIC_WORDS,
        UPDATE_IN_FULL,
        CALL_A_GENERATOR,
        ASSIGN_WITH_EQUALS,
        ASSIGN_FIRST,
        SET_WITH_IS,
        RESERVED_WORD,
        COMMENT_MARK,
        WORD_PROCESSOR,
        NO_STRINGS,
        ENCODING,
        NOT_ASCII,
        OTHER_INTERPRETER,
        ROUND_BRACKETS,
        USE_MOD,
        EXTRA_SEMICOLON,
        EXTRA_BRACKET,
        COLOR_NAMES,
        LOOKS_LIKE_JSON,
        REVERSE_STEP,
        COURSE_LOOPS_UPWARDS,
        UNDEFINED_VALUES,
        BRING_INTO_VIEW,
        FEWER_POINTS;

        public Hint with(Object... args) {
            return new Hint(this, List.of(args));
        }
    }
}
