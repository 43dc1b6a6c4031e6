package dev.locus.service.interpreters.printed;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.mistake.Mistake;
import dev.locus.service.errors.Findings;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.files.FileFormat;
import dev.locus.service.grade.Attachment;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Points;
import dev.locus.service.grade.Verdict;
import dev.locus.service.messages.Message;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Halt;
import dev.locus.source.Quirk;
import java.math.BigDecimal;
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

    // Printed text comes without an exit status, so these words are used to tell an error
    // message from a tree or a point.
    private static final Pattern REJECTION = Pattern.compile("(?i)err|line|fail|expect|invalid|illegal|行|错");

    private final Interpreter interpreter;
    private final Job job;
    private final StageOracle oracle;
    private final StagesQuestion.PictureGrader pictures;
    private final Map<String, Comparison> comparisons = new LinkedHashMap<>();

    private StageGrader(Interpreter interpreter, Job job, StagesQuestion.PictureGrader pictures) {
        this.pictures = pictures;
        this.interpreter = interpreter;
        this.job = job;
        oracle = new StageOracle(interpreter, job);
    }

    /** Call it on an isolate. */
    static Grade grade(
            Interpreter interpreter,
            Job job,
            Map<PrintedStage, String> printed,
            byte @Nullable [] image,
            StagesQuestion.PictureGrader pictures) {
        try {
            return new StageGrader(interpreter, job, pictures).grade(printed, image);
        } catch (Halt late) {
            return Grade.inconclusive(Points.HUNDRED, Message.of("summary.too.slow"));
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
        comparisons.forEach((name, found) -> checks.add(Grade.Check.of(
                name, Points.part(Points.HUNDRED, checks.size(), stages), found.share(), found.message())));
        List<Grade.NamedMistake> mistakes = comparisons.values().stream()
                .flatMap(found -> found.mistakes().stream())
                .distinct()
                .toList();
        double share =
                comparisons.values().stream().mapToDouble(Comparison::share).sum() / stages;
        Optional<Message> firstFault = comparisons.entrySet().stream()
                .filter(entry -> !entry.getValue().equal())
                .findFirst()
                .map(entry -> Message.of(
                        "stage.summary.wrong",
                        Message.of("stage.name." + entry.getKey()),
                        entry.getValue().message()));
        Grade.Builder grade = picture != null && comparisons.size() < stages
                ? Grade.of(Verdict.INCONCLUSIVE, Points.HUNDRED, picture.summary())
                : Grade.of(
                        Verdict.of(share, firstFault.isEmpty()),
                        Points.HUNDRED,
                        firstFault.orElse(Message.of("stage.summary.right")));
        if (picture != null) {
            grade.feedback(picture.feedback())
                    .attachments(picture.attachments(Attachment.Picture.class)
                            .map(Attachment.class::cast)
                            .toList());
        }
        return grade.checks(checks)
                .mistakes(mistakes)
                .attach(Attachment.source(findings))
                .build();
    }

    private Comparison rejection(String printed, Findings findings) {
        Message error = findings.placed(findings.diagnostics().get(0));

        return oracle.namesErrorLine(printed, REJECTION.asPredicate())
                ? Comparison.same(Message.of("stage.rejected", error))
                : Comparison.differing(0, Message.of("stage.not.rejected", error));
    }

    // Adds the picture's comparison, unless a person must judge it.
    private Grade picture(byte[] image) {
        if (!FileFormat.of(image).is(FileFormat.Kind.PICTURE)) {
            throw new Rejection(Problem.INVALID_REQUEST, "stage.not.picture");
        }
        Grade grade = pictures.grade(interpreter, job, image);
        if (grade.verdict() != Verdict.ACCEPTED && grade.mistakes().isEmpty()) {
            for (Mistake mistake : Mistake.values()) {
                if (!mistake.quirks().isEmpty() && isDrawnBy(mistake.quirks(), image)) {
                    Comparison named =
                            Comparison.differing(pictures.mistakeCredit(), Message.of(mistake + ".interpreter"));
                    comparisons.put(StagesQuestion.IMAGE, named.causedBy(List.of(mistake)));
                    return grade;
                }
            }
        }
        BigDecimal score = grade.score();
        if (score != null) {
            comparisons.put(
                    StagesQuestion.IMAGE,
                    new Comparison(
                            score.doubleValue() / grade.maxScore().doubleValue(), grade.summary(), grade.mistakes()));
        }
        return grade;
    }

    private boolean isDrawnBy(Set<Quirk> quirks, byte[] image) {
        try {
            return pictures.grade(interpreter, job.with(quirks), image).verdict() == Verdict.ACCEPTED;
        } catch (Rejection drawsNothingUsable) {
            return false;
        }
    }
}
