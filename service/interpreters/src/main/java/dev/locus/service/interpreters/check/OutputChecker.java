package dev.locus.service.interpreters.check;

/** Runs a student's interpreter on one program, and says what was wrong. */
interface OutputChecker {
    TrialResult run(Trial trial);

    /** Whether a shrunk program is still a valid test of its topic. */
    boolean isFair(Trial trial);
}
