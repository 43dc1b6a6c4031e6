package dev.locus.service.checking;

import dev.locus.service.grading.Grade;
import dev.locus.service.grading.MistakeCode;
import dev.locus.service.grading.Verdict;
import dev.locus.service.request.Phrase;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The results of the stages as a grade. Each stage is worth the same, to a hundredth. */
final class Scoring {
    private static final int HUNDREDTHS = (int) (Checker.MAX_SCORE * 100);
    private static final double WRONG_BELOW = 0.2;

    private Scoring() {}

    static Grade grade(long seed, List<StageResult> stages) {
        List<Grade.Check> checks = new ArrayList<>();
        int earned = 0;
        for (StageResult stage : stages) {
            int worth = HUNDREDTHS / stages.size() + (checks.isEmpty() ? HUNDREDTHS % stages.size() : 0);
            int score = (int) Math.round(worth * stage.share());
            checks.add(new Grade.Check(stage.stage().text(), score / 100.0, worth / 100.0, topics(stage)));
            earned += score;
        }
        return new Grade(
                verdict(stages, earned),
                earned / 100.0,
                Checker.MAX_SCORE,
                summary(seed, stages),
                checks,
                mistakes(stages),
                feedback(stages),
                List.of(),
                Grade.NO_FINDINGS,
                null);
    }

    private static Verdict verdict(List<StageResult> stages, int earned) {
        if (earned >= HUNDREDTHS * WRONG_BELOW) {
            return earned == HUNDREDTHS ? Verdict.ACCEPTED : Verdict.PARTIAL;
        }
        return switch (stages.get(stages.size() - 1).commonFault().orElse(Fault.DIFFERS)) {
            case TIMED_OUT, FLOODED -> Verdict.LIMIT_EXCEEDED;
            case SILENT -> Verdict.EMPTY_DRAWING;
            case REJECTED -> Verdict.RUNTIME_ERROR;
            default -> Verdict.WRONG_DRAWING;
        };
    }

    private static Phrase summary(long seed, List<StageResult> stages) {
        long passed = stages.stream().mapToLong(StageResult::passed).sum();
        int programs = stages.stream().mapToInt(stage -> stage.trials().size()).sum();
        return stages.stream()
                .filter(stage -> !stage.shown().isEmpty())
                .findFirst()
                .map(stage -> Phrase.of(
                        "check.summary.wrong",
                        passed,
                        programs,
                        seed,
                        name(stage),
                        stage.commonFault()
                                .map(Scoring::always)
                                .orElse(stage.shown().get(0).trial().topic().title())))
                .orElse(Phrase.of("check.summary.right", programs, seed));
    }

    private static Phrase always(Fault fault) {
        return Phrase.of("check.always." + fault);
    }

    private static Phrase topics(StageResult stage) {
        Optional<Fault> common = stage.commonFault();
        if (common.isPresent()) {
            return Phrase.of("check.stage.broken", always(common.get()));
        }
        Map<Boolean, List<Phrase>> titles = stage.topics().stream()
                .collect(Collectors.partitioningBy(
                        topic -> stage.share(topic) == 1, Collectors.mapping(Topic::title, Collectors.toList())));
        List<Phrase> right = titles.getOrDefault(true, List.of());
        List<Phrase> wrong = titles.getOrDefault(false, List.of());
        String key =
                wrong.isEmpty() ? "check.stage.right" : right.isEmpty() ? "check.stage.wrong" : "check.stage.mixed";
        return Phrase.of(key, stage.passed(), stage.trials().size(), right, wrong);
    }

    // Named on the programs as generated: on a shrunk one, a variant may agree by chance.
    private static List<Grade.Mistake> mistakes(List<StageResult> stages) {
        Map<MistakeCode, Grade.Mistake> named = new LinkedHashMap<>();
        stages.stream()
                .flatMap(stage -> stage.runs().stream())
                .flatMap(run -> run.mistakes().stream())
                .forEach(mistake -> named.putIfAbsent(mistake.code(), mistake));
        return List.copyOf(named.values());
    }

    private static List<Phrase> feedback(List<StageResult> stages) {
        List<Phrase> feedback = new ArrayList<>();
        for (StageResult stage : stages) {
            Phrase name = name(stage);
            for (Run run : stage.shown()) {
                feedback.add(Phrase.of(
                        "check.failure",
                        name,
                        run.trial().topic().title(),
                        run.message(),
                        listing(run.trial().text())));
            }
            if (stage.runs().size() < stage.trials().size()) {
                feedback.add(Phrase.of("check.given.up", name, stage.runs().size()));
            }
            if (!stage.takesRightPrograms() && stage.runs().stream().anyMatch(run -> run.fault() == Fault.NONE)) {
                feedback.add(Phrase.of("check.rejections.void", name));
            }
            if (stage.runs().stream()
                    .anyMatch(run -> run.fault() == Fault.NONE
                            && Judge.isGarbled(run.reply().out()))) {
                feedback.add(Phrase.of("check.garbled.harmless", name));
            }
        }
        return feedback;
    }

    private static Phrase listing(String program) {
        List<String> lines = program.lines().toList();
        return IntStream.range(0, lines.size())
                .mapToObj(i -> Phrase.of("check.line", i + 1, lines.get(i)))
                .reduce((above, line) -> Phrase.of("check.lines", above, line))
                .orElseThrow();
    }

    private static Phrase name(StageResult stage) {
        return Phrase.of("report.check." + stage.stage().text());
    }
}
