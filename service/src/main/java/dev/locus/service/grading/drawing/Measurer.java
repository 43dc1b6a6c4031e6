package dev.locus.service.grading.drawing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.locus.Analysis;
import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.actuator.Box;
import dev.locus.actuator.Transform;
import dev.locus.lexer.Tokens;
import dev.locus.mistake.Mistake;
import dev.locus.service.errors.Findings;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grading.ink.Ink;
import dev.locus.service.grading.model.Measurement;
import dev.locus.service.grading.model.Rubric;
import dev.locus.service.grading.model.Verdict;
import dev.locus.service.grading.picture.Pictures;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Text;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Halt;
import dev.locus.source.Limits;
import dev.locus.source.RunContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs or reads one submission, and compares what it drew with the reference. It gives no points. */
final class Measurer {
    private static final long LEAST_STEPS = 10_000_000;
    private static final int TIMES_THE_REFERENCE = 20;
    // A picture that matches less than this may only be cropped or zoomed wrongly.
    private static final double LEAST_PICTURE_MATCH = 0.8;
    private static final Pattern DOCUMENT = Pattern.compile("PK\3\4|%PDF-|Rar!|\\{\\\\rtf|\u00D0\u00CF\u0011\u00E0");

    // These two can be large, so they are kept apart from the measurement, and a class may shrink them.
    Findings findings = Findings.NONE;
    byte @Nullable [] overlay;

    private final Interpreter interpreter;
    private final Reference reference;
    private final Rubric rubric;
    private final Job settings;
    private final RunContext context;

    /** {@code settings} is a job without a source. */
    Measurer(Interpreter interpreter, Reference reference, Rubric rubric, Job settings) {
        this.interpreter = interpreter;
        this.reference = reference;
        this.rubric = rubric;
        this.settings = settings;
        context = interpreter.context(settings.limits().timeMs());
    }

    static Job job(byte[] source, Job settings) {
        if (source.length > settings.limits().sourceBytes()) {
            throw Rejection.sourceTooLarge(settings.limits());
        }
        return Job.of(Text.decode(source, UTF_8))
                .with(settings.dialect())
                .with(settings.tier())
                .with(settings.limits());
    }

    Measurement measure(byte[] submission) {
        Optional<String> format = Pictures.format(submission);
        try {
            if (format.isPresent()) {
                return new Measurement(
                        picture(Pictures.read(submission, format.get(), context).ink()), null);
            } else if (DOCUMENT.matcher(new String(submission, 0, Math.min(8, submission.length), ISO_8859_1))
                    .lookingAt()) {
                return new Measurement(failure(Verdict.INCONCLUSIVE, "summary.document"), null);
            }
            return program(job(submission, settings));
        } catch (Halt timeLimit) {
            findings = Findings.NONE;
            return new Measurement(failure(Verdict.INCONCLUSIVE, "summary.too.slow"), null);
        }
    }

    private Measurement program(Job unlimited) {
        Limits limits = settings.limits();
        long usual = Math.max(LEAST_STEPS, TIMES_THE_REFERENCE * reference.steps.orElse(limits.steps()));
        Job job = unlimited.with(limits.withSteps(
                Math.min(limits.steps(), rubric.measuring().maxSteps().orElse(usual))));
        Tracer tracer = new Tracer(Transform.STANDARD, Placement.AS_DRAWN, context);
        Analysis analysis = interpreter.analyze(job, false, tracer);
        findings = new Findings(job.source(), analysis.outcome().diagnostics());
        if (!analysis.outcome().ok()) {
            return new Measurement(error(analysis), Map.of());
        }
        Tokens tokens = requireNonNull(analysis.tokens());
        Ink ink = tracer.ink();
        return new Measurement(
                ink.count() == 0
                        ? noInk(analysis.outcome().points(), tracer.landmarks)
                        : compare(new Attempt(ink, tracer.landmarks, reference.placed, rubric, context), job),
                IntStream.range(0, tokens.size())
                        .mapToObj(tokens::kind)
                        .collect(Collectors.groupingBy(kind -> kind, Collectors.counting())));
    }

    private Measurement.Failure error(Analysis analysis) {
        for (Diagnostic error : findings.diagnostics()) {
            if (error.code() == Code.TIME_LIMIT_EXCEEDED) {
                throw new Halt(error);
            }
        }
        Diagnostic first = findings.diagnostics().get(0);
        Verdict verdict = first.code().isLimit()
                ? Verdict.LIMIT_EXCEEDED
                : analysis.program() == null ? Verdict.COMPILE_ERROR : Verdict.RUNTIME_ERROR;
        return new Measurement.Failure(verdict, findings.placed(first), List.of());
    }

    private Measurement.Failure noInk(long points, Landmarks landmarks) {
        if (points > 0 && landmarks.samples.isEmpty()) {
            return new Measurement.Failure(
                    Verdict.EMPTY_DRAWING,
                    Message.of("summary.off.canvas"),
                    MistakeSearch.ofUnseen(interpreter, reference, landmarks).stream()
                            .toList());
        }
        return failure(Verdict.EMPTY_DRAWING, points > 0 ? "summary.invisible" : "summary.EMPTY_DRAWING");
    }

    private Measurement.Result picture(Ink ink) {
        return ink.count() == 0
                ? failure(Verdict.EMPTY_DRAWING, "summary.blank")
                : compare(new Attempt(ink, new Landmarks(), false, rubric, context), null);
    }

    /** {@code job} is null for a picture. */
    private Measurement.Result compare(Attempt attempt, @Nullable Job job) {
        Match plain = attempt.against(reference.plain);
        Optional<MistakeSearch.Explanation> found = plain.score() < rubric.acceptAt()
                ? new MistakeSearch(interpreter, reference, attempt, plain).find()
                : Optional.empty();
        Optional<Mistake> code = found.map(it -> it.mistake().code());
        Match explained = found.map(MistakeSearch.Explanation::match).orElse(plain);
        // The overlay shows what cost marks, so it leaves out a mistake that is allowed.
        Match shown = code.filter(rubric.allow()::contains).isPresent() ? explained : plain;
        overlay = rubric.measuring().overlay() ? Overlay.png(shown, context) : null;
        if (job == null
                && shown.score() < rubric.acceptAt()
                && (explained.likeness().shape() < LEAST_PICTURE_MATCH || code.equals(Optional.of(Mistake.SCALED)))) {
            return failure(Verdict.INCONCLUSIVE, "summary.picture");
        }
        Box from = attempt.ink().bounds();
        Box to = shown.drawing().bounds();
        Placement moved = new Placement(1, 1, 1, to.left() - from.left(), to.top() - from.top());
        List<Message> differences = shown.score() >= rubric.acceptAt()
                ? List.of()
                : Feedback.of(
                        shown,
                        stray -> job == null
                                ? List.of()
                                : StrayLines.of(interpreter, job, stray, moved, Feedback.MOST_LINES));
        return new Measurement.Drawing(
                plain.likeness(), found.map(MistakeSearch.Explanation::measured).orElse(null), differences);
    }

    private static Measurement.Failure failure(Verdict verdict, String key) {
        return new Measurement.Failure(verdict, Message.of(key), List.of());
    }
}
