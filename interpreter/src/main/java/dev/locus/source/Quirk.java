package dev.locus.source;

/**
 * A way in which students' interpreters get the language wrong. A job may turn quirks on to reproduce the output of
 * such an interpreter.
 */
public enum Quirk {
    /** {@code 2**3**2} is 64. */
    POWER_LEFT_ASSOCIATIVE,
    /** {@code -2**2} is 4. */
    UNARY_BINDS_TIGHTER,
    /** A loop stops before {@code TO}. */
    LOOP_END_EXCLUSIVE
}
