package dev.locus.service.grading.drawing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grading.figure.Handout;
import dev.locus.service.grading.model.DrawingMarker;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.model.Rubric;
import dev.locus.service.grading.model.RubricJson;
import dev.locus.service.grading.model.Verdict;
import dev.locus.service.grading.picture.Pictures;
import dev.locus.service.messages.Text;
import dev.locus.service.options.Options;
import dev.locus.source.Dialect;
import dev.locus.source.Halt;
import dev.locus.source.Limits;
import dev.locus.source.RunContext;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Grades drawings against one reference, which it prepares once. Any isolates may share it. */
public final class Grader {
    private static final Pattern DOCUMENT = Pattern.compile("PK\3\4|%PDF-|Rar!|\\{\\\\rtf|\u00D0\u00CF\u0011\u00E0");

    private final Rubric rubric;
    private final Job settings;
    private final Reference reference;

    private Grader(Reference reference, Rubric rubric, Job settings) {
        this.rubric = rubric;
        this.settings = settings;
        this.reference = reference;
    }

    /**
     * Call it on an isolate. The reference is a program, its handout, or any other picture.
     *
     * @throws Rejection if nothing can be graded against it
     */
    public static Grader prepare(
            Interpreter interpreter, byte[] reference, Rubric rubric, Options options, Limits limits) {
        Job settings = options.job("", limits, rubric.measuring().dialect());
        return new Grader(read(interpreter, reference, rubric.measuring().tolerance(), settings), rubric, settings);
    }

    /** For the picture that another interpreter drew of a program. The course leaves its colours to that interpreter. */
    public static Grader ofOwnProgram(Interpreter interpreter, Job job) {
        Rubric rubric = job.dialect() == Dialect.COURSE ? RubricJson.DEFAULT.withoutColour() : RubricJson.DEFAULT;
        return new Grader(
                Reference.ofProgram(interpreter, job, rubric.measuring().tolerance()), rubric, job);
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
        Measured measured = measure(interpreter, submission);
        return new DrawingMarker(rubric)
                .mark(measured.measurement())
                .findings(measured.findings())
                .overlay(measured.overlay())
                .warnings(Stream.concat(warnings().stream(), measured.warnings().stream())
                        .toList())
                .build();
    }

    private static Reference read(Interpreter interpreter, byte[] file, int tolerance, Job settings) {
        Optional<String> format = Pictures.format(file);
        if (format.isEmpty()) {
            return Reference.ofProgram(interpreter, job(file, settings), tolerance);
        }
        long limitMs = settings.limits().timeMs();
        return Handout.in(interpreter, file)
                .map(handout -> Reference.ofHandout(interpreter, handout, tolerance, limitMs))
                .orElseGet(() -> Reference.ofPicture(
                        interpreter, Pictures.read(file, format.get(), interpreter.context()), tolerance, limitMs));
    }

    private Measured measure(Interpreter interpreter, byte[] submission) {
        Comparer comparer = new Comparer(interpreter, reference, rubric);
        RunContext context = interpreter.context(settings.limits().timeMs());
        Optional<String> format = Pictures.format(submission);
        try {
            if (format.isPresent()) {
                return new PictureMeasurer(comparer, context).measure(submission, format.get());
            } else if (DOCUMENT.matcher(new String(submission, 0, Math.min(8, submission.length), ISO_8859_1))
                    .lookingAt()) {
                return Measured.failure(Verdict.INCONCLUSIVE, "summary.document");
            }
            return new ProgramMeasurer(comparer, context).measure(job(submission, settings));
        } catch (Halt timeLimit) {
            return Measured.failure(Verdict.INCONCLUSIVE, "summary.too.slow");
        }
    }

    /** {@code settings} is a job without a source. */
    private static Job job(byte[] source, Job settings) {
        if (source.length > settings.limits().sourceBytes()) {
            throw Rejection.sourceTooLarge(settings.limits());
        }
        return Job.of(Text.decode(source, UTF_8))
                .with(settings.dialect())
                .with(settings.tier())
                .with(settings.limits());
    }
}
