package dev.locus.service.interpreters.check;

import dev.locus.mistake.Mistake;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Chooses the failures to report, so that each cause is reported once. It is given the stages in order, because a fault
 * of the lexer or the parser shows again in the later stages.
 */
final class Causes {
    private static final Pattern WORD = Pattern.compile("[A-Z]++");

    private record Cause(StageResult stage, TrialResult run) {}

    private final List<Cause> causes = new ArrayList<>();
    private final Set<Mistake> named = EnumSet.noneOf(Mistake.class);
    private final OutputChecker checker;

    Causes(OutputChecker checker) {
        this.checker = checker;
    }

    /** The stage, with its failures that have a new cause shrunk and shown. */
    StageResult report(StageResult stage) {
        boolean givenUp = stage.runs().size() < stage.trials().size();
        List<TrialResult> shown = new ArrayList<>();
        Set<Topic> explained = EnumSet.noneOf(Topic.class);
        for (TrialResult failure : stage.failuresToShow()) {
            TrialResult small = givenUp ? failure : Shrinker.shrink(failure, checker);
            if (isKnown(stage, failure, small)) {
                explained.add(failure.trial().topic());
            } else {
                shown.add(small);
                named.addAll(failure.codes());
                if (failure.codes().isEmpty()) {
                    causes.add(new Cause(stage, small));
                }
            }
        }
        shown.forEach(run -> explained.remove(run.trial().topic()));
        return new StageResult(stage.stage(), stage.trials(), stage.runs(), shown, List.copyOf(explained));
    }

    private boolean isKnown(StageResult stage, TrialResult failure, TrialResult small) {
        if (!failure.codes().isEmpty()) {
            return named.containsAll(failure.codes());
        }
        // A stage that does not work at all may just not be written yet, whatever went wrong before it.
        return stage.commonFault().isEmpty() && causes.stream().anyMatch(cause -> explains(cause, stage, small));
    }

    private static boolean explains(Cause cause, StageResult stage, TrialResult run) {
        Topic earlier = cause.run().trial().topic();
        Topic topic = run.trial().topic();
        if (earlier.mustBeRejected() && topic.mustBeRejected()) {
            // Each wrong program that is accepted shows a check of its own to be missing, unless all are accepted.
            return cause.run().fault() == run.fault() && (run.fault() != Fault.ACCEPTED || stage.acceptsEverything());
        } else if (cause.stage().isMostlyWrong() && stage.isMostlyWrong() && !earlier.mustBeRejected()) {
            return !topic.mustBeRejected();
        }
        return topic.buildsOn().contains(earlier)
                && (earlier != Topic.POWER_TOKEN || run.trial().text().contains("**"))
                && (earlier.stage != topic.stage || words(run).containsAll(words(cause.run())));
    }

    private static Set<String> words(TrialResult run) {
        return WORD.matcher(run.trial().text().toUpperCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toSet());
    }
}
