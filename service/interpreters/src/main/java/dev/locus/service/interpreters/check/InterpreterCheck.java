package dev.locus.service.interpreters.check;

import dev.locus.service.interpreters.printed.PrintedStage;
import java.util.ArrayList;
import java.util.List;

/** Runs the trials of a {@link CheckPlan} on one interpreter, stage by stage, and reports its progress. */
public final class InterpreterCheck {

    // A stage is abandoned after this many time-outs, if none of its runs has finished.
    private static final int MOST_TIME_OUTS = 2;

    /** Is notified each time a program has been run. */
    public interface Progress {
        void checked(int done, int programs);
    }

    private final OutputChecker checker;
    private final Progress progress;
    private final int programs;
    private int done;

    private InterpreterCheck(OutputChecker checker, Progress progress, int programs) {
        this.checker = checker;
        this.progress = progress;
        this.programs = programs;
    }

    /** The result of each stage that has trials. */
    static List<StageResult> run(OutputChecker checker, List<Trial> trials, Progress progress) {
        InterpreterCheck check = new InterpreterCheck(checker, progress, trials.size());
        Causes causes = new Causes(checker);
        List<StageResult> results = new ArrayList<>();
        for (PrintedStage stage : PrintedStage.values()) {
            List<Trial> ofStage = trials.stream()
                    .filter(trial -> trial.topic().stage == stage)
                    .toList();
            if (!ofStage.isEmpty()) {
                results.add(causes.report(check.stage(stage, ofStage)));
            }
        }
        return results;
    }

    private StageResult stage(PrintedStage stage, List<Trial> trials) {
        List<TrialResult> runs = new ArrayList<>();
        ExplicitDefaults defaults = ExplicitDefaults.NONE;
        for (Trial trial : defaultsFirst(trials)) {
            if (runs.size() < MOST_TIME_OUTS || !runs.stream().allMatch(run -> run.fault() == Fault.TIMED_OUT)) {
                TrialResult run = checker.run(defaults.applyTo(trial));
                if (runs.isEmpty() && mayHaveWrongDefaults(run)) {
                    defaults = ExplicitDefaults.curing(run, checker);
                }
                runs.add(run);
            }
            progress.checked(++done, programs);
        }
        return new StageResult(stage, trials, runs, List.of(), List.of());
    }

    // One program that tests the defaults runs first, because its result decides how the others are written.
    private static List<Trial> defaultsFirst(List<Trial> trials) {
        List<Trial> ordered = new ArrayList<>(trials);
        trials.stream()
                .filter(trial -> trial.topic() == Topic.DEFAULTS)
                .findFirst()
                .ifPresent(first -> {
                    ordered.remove(first);
                    ordered.add(0, first);
                });
        return ordered;
    }

    private static boolean mayHaveWrongDefaults(TrialResult run) {
        return run.trial().topic() == Topic.DEFAULTS && run.fault() != Fault.NONE && run.fault() != Fault.TIMED_OUT;
    }
}
