package dev.locus.service.interpreters.check;

import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;

/** Makes a failing program smaller for as long as it fails in the same way. */
final class Shrinker {
    private static final int MOST_RUNS = 24;
    // A run that times out is slow, so it counts as this many runs against the limit on shrinking.
    private static final int COST_OF_TIME_OUT = 12;

    private Shrinker() {}

    static TrialResult shrink(TrialResult failure, OutputChecker checker) {
        TrialResult smallest = failure;
        Set<String> tried = new HashSet<>();
        Iterator<Fragment> simpler = failure.trial().program().simpler().get().iterator();
        int spent = 0;
        while (spent < MOST_RUNS && simpler.hasNext()) {
            Trial trial = new Trial(failure.trial().topic(), failure.trial().number(), simpler.next());
            if (tried.add(trial.text()) && checker.isFair(trial)) {
                TrialResult run = checker.run(trial);
                spent += run.fault() == Fault.TIMED_OUT ? COST_OF_TIME_OUT : 1;
                if (run.fault() == failure.fault() && run.codes().containsAll(failure.codes())) {
                    smallest = run;
                    simpler = trial.program().simpler().get().iterator();
                }
            }
        }
        return smallest;
    }
}
