package dev.locus.service.interpreters.check;

import java.util.List;

/**
 * Statements that set what the language starts with anyway. Nearly every drawing relies on the default settings, so an
 * interpreter that has one wrong gets these before its other programs, and loses only the topic of the defaults.
 */
record ExplicitDefaults(String statements) {
    static final ExplicitDefaults NONE = new ExplicitDefaults("");

    private static final String SCALE = "SCALE IS (1, 1);\n";
    private static final String ORIGIN = "ORIGIN IS (0, 0);\n";
    private static final String ROT = "ROT IS 0;\n";

    /** The fewest statements with which the interpreter gets right a program that it failed, if there are any. */
    static ExplicitDefaults curing(TrialResult failure, OutputChecker checker) {
        for (String statements : List.of(SCALE, ORIGIN, ROT, ORIGIN + SCALE + ROT)) {
            ExplicitDefaults defaults = new ExplicitDefaults(statements);
            Fault fault = checker.run(defaults.prefixed(failure.trial())).fault();
            if (fault == Fault.NONE) {
                return defaults;
            } else if (fault == Fault.TIMED_OUT) {
                break;
            }
        }
        return NONE;
    }

    /** The trial to run in place of this one. Shrinking keeps the statements, so that it cannot bring the fault back. */
    Trial applyTo(Trial trial) {
        return trial.text().contains(statements) || trial.topic() == Topic.DEFAULTS ? trial : prefixed(trial);
    }

    private Trial prefixed(Trial trial) {
        return new Trial(trial.topic(), trial.number(), Fragment.fill("%s%s", statements, trial.program()));
    }
}
