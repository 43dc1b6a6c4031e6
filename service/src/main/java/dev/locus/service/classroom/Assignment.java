package dev.locus.service.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.Interpreter;
import dev.locus.IsolatePool;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grading.drawing.Grader;
import dev.locus.service.grading.model.ClassResults;
import dev.locus.service.grading.model.DrawingMarker;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.model.Measurement;
import dev.locus.service.grading.model.Rubric;
import dev.locus.service.grading.model.Student;
import dev.locus.service.grading.model.Verdict;
import dev.locus.service.messages.Messages;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.platform.Platforms;
import dev.locus.service.sheet.Adjustments;
import dev.locus.service.sheet.Sheet;
import dev.locus.source.Limits;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A prepared reference solution on a pool of isolates. Both the HTTP server and the command line grade with it. */
public final class Assignment {
    /**
     * Grading is limited by steps, so that a busy machine gives the same grade. This time limit is only a last resort.
     */
    public static final long BACKSTOP_MS = 60_000;

    private final IsolatePool pool;
    private final String caller;
    private final Grader grader;

    private Assignment(IsolatePool pool, String caller, Grader grader) {
        this.caller = caller;
        this.pool = pool;
        this.grader = grader;
    }

    public static Assignment prepare(
            IsolatePool pool, String caller, byte[] reference, Rubric rubric, Options options, Limits limits) {
        return new Assignment(
                pool,
                caller,
                pool.runInBackground(
                        caller, interpreter -> Grader.prepare(interpreter, reference, rubric, options, limits)));
    }

    public static Sheet sheet(byte[] file, Options options) {
        return Sheet.parse(
                file,
                Platforms.BY_SHEET,
                options.get(Option.SHEET_CHARSET).orElse(null),
                options.get(Option.GRADE_COLUMN).orElse(null));
    }

    public static Adjustments adjustments(byte[] file, Options options) {
        return Adjustments.parse(file, options.get(Option.SHEET_CHARSET).orElse(UTF_8));
    }

    /** Work past a size limit, or a picture that cannot be read, is a {@link Rejection}. */
    public Grade grade(byte[] work) {
        return onIsolate(interpreter -> grader.grade(interpreter, work));
    }

    /** For an autograder's empty folder: a class of one, with a 0 that says why. */
    public ClassResults nothingHandedIn(String student) {
        Grade zero = new DrawingMarker(grader.rubric())
                .mark(new Measurement(Measurement.Failure.of(Verdict.EMPTY_DRAWING, "summary.nothing"), null))
                .build();
        ClassResults.Result result =
                new ClassResults.Result(new Student(student, student, ""), student, List.of(), zero);
        return new ClassResults(zero.maxScore(), List.of(result), List.of(), List.of());
    }

    private Grade onIsolate(Function<Interpreter, Grade> grading) {
        try {
            return pool.runInBackground(caller, grading);
        } catch (IsolatePool.Busy busy) {
            throw Rejection.of(busy);
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof Rejection rejection ? rejection : failure;
        }
    }

    public ClassReport grade(
            Submissions submissions,
            @Nullable Sheet sheet,
            Adjustments adjustments,
            ClassGrading.Progress progress,
            Messages messages) {
        adjustments.check(grader.rubric().maxScore());
        if (sheet != null) {
            sheet.check(submissions.students());
        }
        ResultShare share = new ResultShare(submissions.students().size());
        ClassResults graded = ClassGrading.grade(
                submissions,
                grader.rubric().maxScore(),
                work -> share.fit(onIsolate(interpreter -> grader.gradeForMarks(interpreter, work))),
                pool.backgroundIsolates(),
                progress);
        List<Grade.Warning> warnings = Stream.of(grader.warnings(), graded.warnings(), picturesOnly(graded))
                .flatMap(List::stream)
                .distinct()
                .toList();
        return ClassReport.of(
                        new ClassResults(graded.maxScore(), graded.results(), graded.skipped(), warnings),
                        submissions.platform(),
                        sheet,
                        adjustments,
                        messages)
                .withFilesOf(submissions);
    }

    /** One warning for the class, beside the one in each such student's grade. */
    private static List<Grade.Warning> picturesOnly(ClassResults graded) {
        List<String> students = graded.results().stream()
                .filter(result -> Grader.isOfPicture(result.grade()))
                .map(result -> result.student().name())
                .toList();
        return students.isEmpty()
                ? List.of()
                : List.of(Grade.Warning.of(Grader.PICTURE_ONLY, "class.pictures.only", students));
    }
}
