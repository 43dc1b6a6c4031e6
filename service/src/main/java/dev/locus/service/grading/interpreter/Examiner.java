package dev.locus.service.grading.interpreter;

/** Runs a student's interpreter on one program, and says what was wrong. */
interface Examiner {
    TrialResult run(Trial trial);

    /** Whether a shrunk program is still a valid test of its topic. */
    boolean isFair(Trial trial);
}
