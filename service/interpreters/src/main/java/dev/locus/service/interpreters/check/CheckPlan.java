package dev.locus.service.interpreters.check;

import dev.locus.service.grade.Grade;
import dev.locus.service.interpreters.printed.PrintedStage;
import dev.locus.service.interpreters.sandbox.RunLimits;
import java.util.List;
import java.util.Set;

/** What every student's interpreter is checked with. */
public record CheckPlan(long seed, Set<PrintedStage> stages, StageWeights weights, RunLimits limits) {
    Grade ofPrinted(StudentInterpreter student, InterpreterCheck.Progress progress) {
        return InterpreterCheck.check(student, seed, stages, weights, progress);
    }

    Grade mark(List<StageResult> results) {
        return StageMarker.grade(seed, results, weights);
    }
}
