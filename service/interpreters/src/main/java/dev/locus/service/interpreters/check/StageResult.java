package dev.locus.service.interpreters.check;

import dev.locus.service.interpreters.printed.PrintedStage;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a stage went.
 *
 * @param runs fewer than the trials if the stage was given up
 * @param shown the failures to report, shrunk
 * @param explained the topics whose failures are not shown, because their cause is shown already
 */
record StageResult(
        PrintedStage stage,
        List<Trial> trials,
        List<TrialResult> runs,
        List<TrialResult> shown,
        List<Topic> explained) {
    // A stage is mostly wrong if fewer than one in this many of its valid programs are right.
    private static final int MOSTLY = 4;

    List<Topic> topics() {
        return trials.stream().map(Trial::topic).distinct().sorted().toList();
    }

    long passed() {
        return runs.stream().filter(this::counts).count();
    }

    double share() {
        return topics().stream()
                        .mapToDouble(topic -> topic.weight() * share(topic))
                        .sum()
                / topics().stream().mapToDouble(Topic::weight).sum();
    }

    double share(Topic topic) {
        return (double) runs(topic).filter(this::counts).count()
                / trials.stream().filter(trial -> trial.topic() == topic).count();
    }

    /**
     * Whether the interpreter accepts any valid program. One that rejects everything earns nothing for rejecting
     * invalid programs.
     */
    boolean takesRightPrograms() {
        return ofRightPrograms().anyMatch(run -> run.fault() == Fault.NONE || run.fault() == Fault.DIFFERS);
    }

    /** Whether so few valid programs are right that something which they all need must be wrong. */
    boolean isMostlyWrong() {
        return ofRightPrograms().filter(run -> run.fault() == Fault.NONE).count() * MOSTLY
                < ofRightPrograms().count();
    }

    boolean acceptsEverything() {
        return runs.stream()
                .filter(run -> run.trial().topic().mustBeRejected())
                .allMatch(run -> run.fault() == Fault.ACCEPTED);
    }

    /** The fault that occurred on every valid program, if there is one. Wrong output does not count here. */
    Optional<Fault> commonFault() {
        List<Fault> faults =
                ofRightPrograms().map(TrialResult::fault).distinct().toList();
        return faults.size() == 1 && !takesRightPrograms() ? Optional.of(faults.get(0)) : Optional.empty();
    }

    /**
     * The failures that may be reported: one for each named mistake, and one for each topic that failed in another way. If the
     * stage does not work at all, just one.
     */
    List<TrialResult> failuresToShow() {
        if (commonFault().isPresent()) {
            return ofRightPrograms().limit(1).toList();
        }
        Map<Object, TrialResult> shortest = new LinkedHashMap<>();
        runs.stream()
                .filter(run -> run.fault() != Fault.NONE)
                .sorted(Comparator.comparing((TrialResult run) -> run.trial().topic())
                        .thenComparingInt(run -> run.trial().text().length()))
                .forEach(run ->
                        shortest.putIfAbsent(run.codes().isEmpty() ? run.trial().topic() : run.codes(), run));
        return List.copyOf(shortest.values());
    }

    private boolean counts(TrialResult run) {
        return run.fault() == Fault.NONE && takesRightPrograms();
    }

    private Stream<TrialResult> runs(Topic topic) {
        return runs.stream().filter(run -> run.trial().topic() == topic);
    }

    private Stream<TrialResult> ofRightPrograms() {
        return runs.stream().filter(run -> !run.trial().topic().mustBeRejected());
    }
}
