package dev.locus.service.grading.interpreter;

import dev.locus.IsolatePool;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.printed.PrintedStage;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Marks an interpreter on the programs generated from a seed. The grade depends only on the seed and the interpreter's
 * output.
 */
public final class InterpreterCheck {

    // A stage is abandoned after this many time-outs, if none of its runs has finished.
    private static final int MOST_TIME_OUTS = 2;

    /** Is notified each time a program has been run. */
    public interface Progress {
        void checked(int done, int programs);
    }

    private final Judge judge;
    private final Progress progress;
    private final int programs;
    private int done;

    private InterpreterCheck(Judge judge, Progress progress, int programs) {
        this.judge = judge;
        this.progress = progress;
        this.programs = programs;
    }

    public static Grade check(Candidate candidate, long seed) {
        return check(candidate, seed, EnumSet.allOf(PrintedStage.class), (done, programs) -> {});
    }

    /**
     * The candidate is called on the caller's thread, one run at a time.
     *
     * @throws Candidate.CannotStart if the candidate does
     */
    public static Grade check(Candidate candidate, long seed, Set<PrintedStage> stages, Progress progress) {
        List<Trial> trials = Trial.all(seed, stages);
        try (IsolatePool pool = new IsolatePool(1, 0)) {
            InterpreterCheck checker = new InterpreterCheck(new Judge(candidate, pool), progress, trials.size());
            List<StageResult> results = new ArrayList<>();
            for (PrintedStage stage : EnumSet.copyOf(stages)) {
                results.add(checker.stage(
                        stage,
                        trials.stream()
                                .filter(trial -> trial.topic().stage == stage)
                                .toList()));
            }
            return StageMarker.grade(seed, results);
        }
    }

    private StageResult stage(PrintedStage stage, List<Trial> trials) {
        List<TrialResult> runs = new ArrayList<>();
        for (Trial trial : trials) {
            if (runs.size() < MOST_TIME_OUTS || !runs.stream().allMatch(run -> run.fault() == Fault.TIMED_OUT)) {
                runs.add(judge.run(trial));
            }
            progress.checked(++done, programs);
        }
        boolean givenUp = runs.size() < trials.size();
        List<TrialResult> shown = new StageResult(stage, trials, runs, List.of())
                .failuresToShow().stream()
                        .map(run -> givenUp ? run : Shrinker.shrink(run, judge))
                        .toList();
        return new StageResult(stage, trials, runs, shown);
    }
}
