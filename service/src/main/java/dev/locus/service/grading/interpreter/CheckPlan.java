package dev.locus.service.grading.interpreter;

import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.printed.PrintedStage;
import dev.locus.service.sandbox.RunLimits;
import java.util.List;
import java.util.Set;

/** What every student's interpreter is checked with. */
public record CheckPlan(long seed, Set<PrintedStage> stages, StageWeights weights, RunLimits limits) {
    Grade ofPrinted(Candidate candidate, InterpreterCheck.Progress progress) {
        return InterpreterCheck.check(candidate, seed, stages, weights, progress);
    }

    Grade mark(List<StageResult> results) {
        return StageMarker.grade(seed, results, weights);
    }
}
