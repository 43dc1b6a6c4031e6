package dev.locus.service.interpreters.check;

import dev.locus.service.grade.Grade;
import dev.locus.service.interpreters.printed.PrintedStage;
import dev.locus.service.interpreters.sandbox.RunLimits;
import java.util.EnumSet;
import java.util.Set;

/** Marks an interpreter with the usual plan, and reports no progress. */
public final class Checks {
    private Checks() {}

    public static Grade check(StudentInterpreter student, long seed) {
        return check(student, seed, EnumSet.allOf(PrintedStage.class));
    }

    public static Grade check(StudentInterpreter student, long seed, Set<PrintedStage> stages) {
        return check(student, seed, stages, StageWeights.EQUAL);
    }

    public static Grade check(StudentInterpreter student, long seed, Set<PrintedStage> stages, StageWeights weights) {
        return new CheckPlan(seed, stages, weights, RunLimits.DEFAULT).ofPrinted(student, (done, programs) -> {});
    }
}
