package dev.locus.service.drawing;

import static java.util.Objects.requireNonNull;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.Outcome;
import dev.locus.operation.OperationPage;
import dev.locus.service.assignment.Answer;
import dev.locus.service.assignment.PreparedQuestion;
import dev.locus.service.assignment.Preview;
import dev.locus.service.assignment.Variant;
import dev.locus.service.drawing.compare.Grader;
import dev.locus.service.drawing.marking.DrawingMarker;
import dev.locus.service.drawing.marking.Rubric;
import dev.locus.service.errors.Findings;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.files.FileFormat;
import dev.locus.service.grade.Attachment;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Points;
import dev.locus.service.grade.Verdict;
import dev.locus.service.messages.Message;
import dev.locus.service.options.Options;
import dev.locus.service.runs.Isolates;
import dev.locus.source.Diagnostic;
import dev.locus.source.Halt;
import dev.locus.source.Limits;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Grades answers to one variant of a question: the whole program's drawing, the rules and each test. Any isolates may share it. */
final class PreparedDrawing implements PreparedQuestion {
    final CompiledProgram reference;
    final List<PreparedTest> tests;

    /** Null if the whole program's drawing earns nothing, because it has no weight or the reference only defines functions. */
    final @Nullable Grader grader;

    private final DrawingQuestion question;
    private final Charset sourceCharset;
    private final List<BigDecimal> testPoints;

    /** Throws a {@link Rejection} if nothing can be graded against this variant. */
    PreparedDrawing(
            Interpreter interpreter, DrawingQuestion question, Variant variant, Options options, Limits limits) {
        this.question = question;
        sourceCharset = options.sourceCharset();
        Rubric rubric = question.rubric();
        Job job = options.job(
                question.reference(variant), limits, rubric.measuring().dialect());
        reference = CompiledProgram.of(interpreter, job);
        boolean drawn = question.tests().isEmpty()
                || reference.error().isPresent()
                || (question.weight().signum() > 0 && !drawsNothing(interpreter, job));
        List<BigDecimal> shares = Points.split(
                rubric.drawingPoints(),
                Stream.concat(
                                Stream.of(drawn ? question.weight() : BigDecimal.ZERO),
                                question.tests().stream().map(QuestionTest::weight))
                        .toList());
        testPoints = shares.subList(1, shares.size());
        try {
            grader = drawn
                    ? Grader.of(
                            interpreter,
                            job,
                            rubric.worth(rubric.maxScore().subtract(Points.sum(testPoints.stream())), rubric.rules()),
                            sourceCharset)
                    : null;
        } catch (Rejection refusal) {
            throw question.place().refusal(Problem.INVALID_REFERENCE, refusal.detail());
        }
        tests = question.tests().stream()
                .map(test -> new PreparedTest(interpreter, test, variant, reference, rubric))
                .toList();
    }

    @Override
    public Grade grade(Isolates isolates, Answer answer) {
        byte[] work = answer.bytes();
        return isolates.run(interpreter -> grade(interpreter, work, test -> true));
    }

    /** Without the hidden tests and their points. */
    @Override
    public Grade practise(Isolates isolates, Answer answer) {
        byte[] work = answer.bytes();
        Grade open = isolates.run(interpreter -> grade(interpreter, work, test -> !test.hidden()));
        return question.hasHiddenTests() && open.score() != null ? withShareCovered(open) : open;
    }

    private Grade withShareCovered(Grade open) {
        BigDecimal points = question.rubric().maxScore();
        Map<String, Object> data = new LinkedHashMap<>(open.data());
        if (open.maxScore().signum() > 0) {
            double share = open.maxScore().doubleValue() / points.doubleValue();
            data.put(Grade.COVERS, Points.thousandths(share));
            Message covers = Message.of("tests.cover", Points.percent(share));
            return open.toBuilder(open.verdict(), Message.sentences(List.of(open.summary(), covers)))
                    .data(data)
                    .build();
        }
        // A program that does not compile fails every test, so that much can be said.
        data.put(Grade.COVERS, BigDecimal.ZERO);
        Verdict verdict = open.verdict() == Verdict.COMPILE_ERROR ? Verdict.COMPILE_ERROR : Verdict.INCONCLUSIVE;
        Message summary = Message.sentences(List.of(open.summary(), Message.of("tests.cover.nothing")));
        return open.toBuilder(verdict, points, summary)
                .checks(List.of())
                .data(data)
                .build();
    }

    @Override
    public Preview preview(Isolates isolates) {
        return isolates.run(interpreter -> {
            List<Preview.OpenTest> open = tests.stream()
                    .filter(test -> !test.test.hidden())
                    .map(test -> test.preview(interpreter))
                    .toList();
            return new Preview(
                    reference.job().dialect(),
                    grader == null ? null : interpreter.render(reference.job()).picture(),
                    open,
                    tests.size() - open.size());
        });
    }

    @Override
    public Optional<String> modelAnswer() {
        return Optional.of(reference.job().source().text());
    }

    @Override
    public boolean mightAccept(PreparedQuestion other) {
        Grader theirs = ((PreparedDrawing) other).grader;
        return grader == null || theirs == null || grader.mightAccept(theirs);
    }

    @Override
    public List<Grade.Warning> weaknesses(Isolates isolates) {
        return isolates.run(interpreter -> FixedAnswers.warnings(interpreter, this));
    }

    /** Only the program's own drawing tells its variant. */
    @Override
    public boolean isAnsweredBy(Isolates isolates, String answer) {
        return grader != null
                && isolates.run(interpreter -> grader.grade(interpreter, job(answer)))
                                .verdict()
                        == Verdict.ACCEPTED;
    }

    /** It holds the ink of its drawing and of each test. */
    @Override
    public int weight() {
        return 1 + tests.size() / 4;
    }

    Job job(String program) {
        Job job = reference.job();
        return Job.of(program).with(job.dialect()).with(job.tier()).with(job.limits());
    }

    private Grade grade(Interpreter interpreter, byte[] work, Predicate<QuestionTest> counts) {
        FileFormat format = FileFormat.of(work, sourceCharset);
        if (format.isText() && work.length > reference.job().limits().sourceBytes()) {
            throw Rejection.sourceTooLarge(reference.job().limits());
        } else if (tests.isEmpty()) {
            return requireNonNull(grader).gradeForMarks(interpreter, work);
        }
        CompiledProgram program =
                format.isText() ? CompiledProgram.of(interpreter, job(format.text(work, sourceCharset))) : null;
        Grade whole = grader != null ? grader.gradeForMarks(interpreter, work) : undrawn(program, format);
        if (whole.score() == null) {
            return whole.toBuilder(whole.verdict(), question.rubric().maxScore(), whole.summary())
                    .build();
        }
        try {
            return withTests(interpreter, whole, program, counts);
        } catch (Halt timeLimit) {
            return Grade.inconclusive(question.rubric().maxScore(), Message.of("summary.too.slow"));
        }
    }

    private Grade withTests(
            Interpreter interpreter, Grade whole, @Nullable CompiledProgram program, Predicate<QuestionTest> counts) {
        CompiledProgram runnable = program == null || program.error().isPresent() ? null : program;
        List<Grade.Check> checks = new ArrayList<>(whole.checks());
        List<Grade.Test> results = new ArrayList<>();
        Set<Message> lacks = new LinkedHashSet<>();
        for (int i = 0; i < tests.size(); i++) {
            PreparedTest prepared = tests.get(i);
            if (counts.test(prepared.test)) {
                Grade.Test result = runnable == null
                        ? prepared.failed(Message.of("test.not.run"))
                        : prepared.run(interpreter, runnable);
                Optional.ofNullable(runnable).flatMap(prepared::lack).ifPresent(lacks::add);
                results.add(result);
                checks.add(Grade.Check.of(result.name(), testPoints.get(i), result.passed() ? 1 : 0, result.message()));
            }
        }
        long passed = results.stream().filter(Grade.Test::passed).count();
        List<Message> summary = new ArrayList<>(
                grader == null && runnable != null && !results.isEmpty() ? List.of() : List.of(whole.summary()));
        if (runnable != null && !results.isEmpty()) {
            summary.add(Message.of("tests.passed", passed, results.size()));
            summary.addAll(lacks);
        }
        BigDecimal maxScore = Points.sum(checks.stream().map(Grade.Check::maxScore));
        double earned = Points.sum(checks.stream().map(Grade.Check::score)).doubleValue();
        boolean accepted = whole.verdict() == Verdict.ACCEPTED && passed == results.size();
        // Where nothing is earned, the program's own verdict says more, such as that it does not compile.
        Verdict verdict = earned == 0 && whole.verdict() != Verdict.ACCEPTED
                ? whole.verdict()
                : Verdict.of(earned / maxScore.doubleValue(), accepted);
        return whole.toBuilder(verdict, maxScore, Message.sentences(summary))
                .checks(checks)
                .tests(results)
                .build();
    }

    /** For a question whose drawing earns nothing: the rules, and whether the program compiles. */
    private Grade undrawn(@Nullable CompiledProgram program, FileFormat format) {
        if (program == null) {
            return Grade.inconclusive(
                    question.rubric().maxScore(),
                    format.is(FileFormat.Kind.PICTURE)
                            ? Message.of("summary.no.pictures")
                            : Message.of("summary.other.format", format.describe()));
        }
        Optional<Diagnostic> error = program.error();
        Findings findings = new Findings(
                program.job().source(),
                error.isPresent() ? program.analysis().outcome().diagnostics() : List.of());
        DrawingMarker marker = new DrawingMarker(question.rubric());
        List<Grade.Check> rules = error.isPresent()
                ? marker.rulesNotCounted()
                : marker.rules(requireNonNull(program.analysis().tokens()));
        return Grade.of(
                        error.isPresent() ? Verdict.COMPILE_ERROR : Verdict.ACCEPTED,
                        question.rubric().maxScore(),
                        error.map(findings::placed).orElse(Message.of("question.compiles")))
                .checks(rules)
                .attach(Attachment.source(findings))
                .build();
    }

    private static boolean drawsNothing(Interpreter interpreter, Job job) {
        Outcome outcome =
                interpreter.analyze(job, false, new OperationPage(0, 0)).outcome();
        return outcome.ok() && outcome.points() == 0;
    }
}
