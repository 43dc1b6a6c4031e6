package dev.locus.service.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.Analysis;
import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.actuator.Transform;
import dev.locus.engine.TierChoice;
import dev.locus.service.request.Findings;
import dev.locus.service.request.Phrase;
import dev.locus.service.request.Problem;
import dev.locus.service.request.Rejection;
import dev.locus.service.request.Text;
import dev.locus.source.Code;
import dev.locus.source.Deadline;
import dev.locus.source.Diagnostic;
import dev.locus.source.Dialect;
import dev.locus.source.Halt;
import dev.locus.source.Limits;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Grades drawings against one reference, which it prepares once. Any isolates may share it. */
public final class Grader {
    /** The largest file that may be a picture. */
    public static final int MAX_WORK_BYTES = 16 << 20;

    private static final long LEAST_STEPS = 10_000_000;
    private static final int TIMES_THE_REFERENCE = 20;
    // A picture that matches less than this may only be cropped or zoomed wrongly.
    private static final double LEAST_PICTURE_MATCH = 0.8;
    private static final Pattern DOCUMENT = Pattern.compile("PK\3\4|%PDF-|Rar!|\\{\\\\rtf|\u00D0\u00CF\u0011\u00E0");

    private final Rubric rubric;
    private final Limits limits;
    private final TierChoice tier;
    private final Reference reference;

    private Grader(Reference reference, Rubric rubric, Limits limits, TierChoice tier) {
        this.rubric = rubric;
        this.limits = limits;
        this.tier = tier;
        this.reference = reference;
    }

    /**
     * Call it on an isolate. The reference is a program or a picture.
     *
     * @throws Rejection if nothing can be graded against it
     */
    public static Grader prepare(
            Interpreter interpreter, byte[] reference, Rubric rubric, Limits limits, TierChoice tier) {
        Supplier<Job> program = () -> job(reference, rubric, limits, tier);
        return new Grader(new Reference(interpreter, reference, program, rubric.tolerance()), rubric, limits, tier);
    }

    /** For the picture that another interpreter drew of a program. The course leaves its colours to that interpreter. */
    public static Grader ofOwnProgram(Interpreter interpreter, Job job) {
        Rubric usual = Rubric.DEFAULT;
        Rubric rubric = new Rubric(
                usual.maxScore(),
                usual.acceptAt(),
                usual.tolerance(),
                job.dialect() != Dialect.COURSE,
                true,
                job.dialect(),
                usual.mistakeCredit(),
                usual.allow(),
                usual.rules(),
                usual.maxSteps());
        return new Grader(
                new Reference(interpreter, new byte[0], () -> job, rubric.tolerance()),
                rubric,
                job.limits(),
                job.tier());
    }

    /** Like {@link #grade}, but anything that is not a picture is refused. */
    public Grade gradePicture(Interpreter interpreter, byte[] picture) {
        if (Pictures.format(picture).isEmpty()) {
            throw new Rejection(Problem.INVALID_REQUEST, "stage.not.picture");
        }
        return grade(interpreter, picture);
    }

    public Rubric rubric() {
        return rubric;
    }

    public List<Grade.Warning> warnings() {
        return List.copyOf(reference.warnings);
    }

    /**
     * Call it on an isolate. The submission is a program or a picture.
     *
     * @throws Rejection if it is past a size limit, or is a picture that cannot be read
     */
    public Grade grade(Interpreter interpreter, byte[] submission) {
        Marking unread = new Marking(rubric, warnings(), Grade.NO_FINDINGS, null);
        Optional<String> format = Pictures.format(submission);
        try {
            if (format.isPresent()) {
                return picture(
                        interpreter, Pictures.read(submission, format.get()).ink(), unread);
            } else if (DOCUMENT.matcher(
                            new String(submission, 0, Math.min(8, submission.length), StandardCharsets.ISO_8859_1))
                    .lookingAt()) {
                return unread.inconclusive(Phrase.of("summary.document"), null);
            }
            return program(interpreter, job(submission, rubric, limits, tier));
        } catch (Reference.TooSlow | Halt late) {
            return unread.inconclusive(Phrase.of("summary.too.slow"), null);
        }
    }

    private static Job job(byte[] source, Rubric rubric, Limits limits, TierChoice tier) {
        if (source.length > limits.sourceBytes()) {
            throw Rejection.sourceTooLarge(limits);
        }
        return Job.of(Text.decode(source, UTF_8))
                .with(rubric.dialect())
                .with(tier)
                .with(limits);
    }

    private Grade program(Interpreter interpreter, Job unlimited) {
        long usual = Math.max(LEAST_STEPS, TIMES_THE_REFERENCE * reference.steps.orElse(limits.steps()));
        Job job = unlimited.with(
                limits.withSteps(Math.min(limits.steps(), rubric.maxSteps().orElse(usual))));
        Tracer tracer = new Tracer(Transform.Variant.CORRECT, Placement.AS_DRAWN);
        Analysis analysis = interpreter.analyze(job, false, tracer);
        Findings findings = new Findings(job.source(), analysis.outcome().diagnostics());
        Marking marking = new Marking(rubric, warnings(), findings, analysis.tokens());
        if (findings.diagnostics().stream().anyMatch(found -> found.code() == Code.TIME_LIMIT_EXCEEDED)) {
            throw new Reference.TooSlow();
        } else if (!analysis.outcome().ok()) {
            Diagnostic first = findings.diagnostics().get(0);
            Verdict verdict = first.code().isLimit()
                    ? Verdict.LIMIT_EXCEEDED
                    : analysis.program() == null ? Verdict.COMPILE_ERROR : Verdict.RUNTIME_ERROR;
            return marking.nothing(verdict, findings.placed(first), List.of());
        }
        Ink ink = tracer.ink();
        if (ink.count() == 0) {
            boolean offCanvas = analysis.outcome().points() > 0 && tracer.landmarks.samples.isEmpty();
            String why = offCanvas
                    ? "summary.off.canvas"
                    : analysis.outcome().points() > 0 ? "summary.invisible" : "summary.EMPTY_DRAWING";
            Optional<Grade.Mistake> cause =
                    offCanvas ? MistakeSearch.ofUnseen(interpreter, reference, tracer.landmarks) : Optional.empty();
            return marking.nothing(
                    Verdict.EMPTY_DRAWING, Phrase.of(why), cause.stream().toList());
        }
        return drawing(interpreter, new Attempt(ink, tracer.landmarks, reference.placed, rubric), marking, job);
    }

    private Grade picture(Interpreter interpreter, Ink ink, Marking marking) {
        return ink.count() == 0
                ? marking.nothing(Verdict.EMPTY_DRAWING, Phrase.of("summary.blank"), List.of())
                : drawing(interpreter, new Attempt(ink, new Landmarks(), false, rubric), marking, null);
    }

    private Grade drawing(Interpreter interpreter, Attempt attempt, Marking marking, @Nullable Job job) {
        Match plain = attempt.against(reference.plain);
        MistakeSearch search = new MistakeSearch(interpreter, reference, attempt, plain);
        Optional<MistakeSearch.Explanation> explanation =
                plain.score() < rubric.acceptAt() ? search.find() : Optional.empty();
        Optional<MistakeCode> code = explanation.map(found -> found.mistake().code());
        Match explained = explanation.map(MistakeSearch.Explanation::match).orElse(plain);
        // The overlay shows what cost marks, so it leaves out a mistake that is allowed.
        Match shown = code.filter(rubric.allow()::contains).isPresent() ? explained : plain;
        byte[] overlay = rubric.overlay() ? Overlay.png(shown, new Deadline(limits.timeMs())) : null;
        double credit = explanation.map(search::credit).orElse(plain.score());
        boolean accepted = credit >= rubric.acceptAt();
        if (job == null
                && !accepted
                && (explained.shape() < LEAST_PICTURE_MATCH || code.equals(Optional.of(MistakeCode.SCALED)))) {
            return marking.inconclusive(Phrase.of("summary.picture"), overlay);
        }
        Placement moved = new Placement(
                1,
                1,
                1,
                shown.drawing().bounds().left() - attempt.ink().bounds().left(),
                shown.drawing().bounds().top() - attempt.ink().bounds().top());
        List<Phrase> feedback = accepted
                ? List.of()
                : Feedback.of(
                        shown,
                        stray -> job == null
                                ? List.of()
                                : StrayLines.of(interpreter, job, stray, moved, Feedback.MOST_LINES));
        return marking.drawn(
                credit,
                explanation.map(MistakeSearch.Explanation::mistake).stream().toList(),
                feedback,
                overlay);
    }
}
