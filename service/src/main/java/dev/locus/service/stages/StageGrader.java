package dev.locus.service.stages;

import static java.util.stream.Collectors.joining;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.service.grading.Grade;
import dev.locus.service.grading.Grader;
import dev.locus.service.grading.MistakeCode;
import dev.locus.service.grading.Rubric;
import dev.locus.service.grading.Verdict;
import dev.locus.service.request.Findings;
import dev.locus.service.request.Phrase;
import dev.locus.service.request.Rejection;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Halt;
import dev.locus.source.Quirk;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Grades what a student's interpreter printed for one program. Each stage that was handed in weighs the same. */
public final class StageGrader {
    /** The most text of one stage. */
    public static final int MAX_PRINTED_BYTES = 16 << 20;

    private static final double FULL = 100;
    // With no exit status to go by, these words are what tells a rejection from a tree or a point.
    private static final Pattern REJECTION = Pattern.compile("(?i)err|line|fail|expect|invalid|illegal|行|错");

    private final Interpreter interpreter;
    private final Job job;
    private final StageOracle oracle;
    private final Map<String, Comparison> comparisons = new LinkedHashMap<>();

    private StageGrader(Interpreter interpreter, Job job) {
        this.interpreter = interpreter;
        this.job = job;
        oracle = new StageOracle(interpreter, job);
    }

    /** Call it on an isolate. */
    public static Grade grade(
            Interpreter interpreter, Job job, Map<PrintedStage, String> printed, byte @Nullable [] image) {
        try {
            return new StageGrader(interpreter, job).grade(printed, image);
        } catch (Halt late) {
            return Grade.unscored(Verdict.INCONCLUSIVE, FULL, Phrase.of("summary.too.slow"));
        }
    }

    private Grade grade(Map<PrintedStage, String> printed, byte @Nullable [] image) {
        Findings findings = new Findings(job.source(), oracle.errors());
        for (Diagnostic error : oracle.errors()) {
            if (error.code() == Code.TIME_LIMIT_EXCEEDED) {
                throw new Halt(error);
            } else if (error.code().isLimit() || image != null) {
                throw Rejection.of(findings);
            }
        }
        new TreeMap<>(printed)
                .forEach((stage, text) -> comparisons.put(
                        stage.text(), oracle.has(stage) ? oracle.compare(stage, text) : rejection(text, findings)));
        Grade picture = image == null ? null : picture(image);
        int stages = printed.size() + (image == null ? 0 : 1);
        List<Grade.Check> checks = new ArrayList<>();
        comparisons.forEach((name, found) -> checks.add(new Grade.Check(
                name, hundredths(found.share() * FULL / stages), hundredths(FULL / stages), found.message())));
        List<Grade.Mistake> mistakes = comparisons.values().stream()
                .flatMap(found -> found.mistakes().stream())
                .distinct()
                .toList();
        double share =
                comparisons.values().stream().mapToDouble(Comparison::share).sum() / stages;
        Optional<Phrase> firstFault = comparisons.entrySet().stream()
                .filter(entry -> !entry.getValue().equal())
                .findFirst()
                .map(entry -> Phrase.of(
                        "stage.summary.wrong",
                        Phrase.of("stage.name." + entry.getKey()),
                        entry.getValue().message()));
        byte[] overlay = picture == null ? null : picture.overlay();
        if (picture != null && comparisons.size() < stages) {
            return new Grade(
                    Verdict.INCONCLUSIVE,
                    null,
                    FULL,
                    picture.summary(),
                    checks,
                    mistakes,
                    List.of(),
                    List.of(),
                    findings,
                    overlay);
        }
        return new Grade(
                Verdict.of(share, firstFault.isEmpty()),
                hundredths(share * FULL),
                FULL,
                firstFault.orElse(Phrase.of("stage.summary.right")),
                checks,
                mistakes,
                picture == null ? List.of() : picture.feedback(),
                List.of(),
                findings,
                overlay);
    }

    private Comparison rejection(String printed, Findings findings) {
        Phrase error = findings.placed(findings.diagnostics().get(0));
        String complaints = printed.lines().filter(REJECTION.asPredicate()).collect(joining("\n"));
        return oracle.namesErrorLine(complaints)
                ? Comparison.same(Phrase.of("stage.rejected", error))
                : Comparison.differing(0, Phrase.of("stage.not.rejected", error));
    }

    // Adds the picture's comparison, unless a person must judge it.
    private Grade picture(byte[] image) {
        Grade grade = Grader.ofOwnProgram(interpreter, job).gradePicture(interpreter, image);
        if (grade.verdict() != Verdict.ACCEPTED && grade.mistakes().isEmpty()) {
            for (Quirk quirk : Quirk.values()) {
                if (isDrawnBy(quirk, image)) {
                    Comparison named =
                            Comparison.differing(Rubric.DEFAULT.mistakeCredit(), Phrase.of("stage.mistake." + quirk));
                    comparisons.put("image", named.causedBy(List.of(MistakeCode.of(quirk))));
                    return grade;
                }
            }
        }
        Double score = grade.score();
        if (score != null) {
            comparisons.put("image", new Comparison(score / grade.maxScore(), grade.summary(), grade.mistakes()));
        }
        return grade;
    }

    private boolean isDrawnBy(Quirk quirk, byte[] image) {
        try {
            return Grader.ofOwnProgram(interpreter, job.with(Set.of(quirk)))
                            .gradePicture(interpreter, image)
                            .verdict()
                    == Verdict.ACCEPTED;
        } catch (Rejection drawsNothingUsable) {
            return false;
        }
    }

    private static double hundredths(double value) {
        return Math.round(value * 100) / 100.0;
    }
}
