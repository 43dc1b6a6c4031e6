package dev.locus.service.classroom;

import dev.locus.IsolatePool;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grading.drawing.Grader;
import dev.locus.service.grading.model.ClassResults;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.model.Rubric;
import dev.locus.service.messages.Messages;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.platform.Platforms;
import dev.locus.service.sheet.Sheet;
import dev.locus.source.Limits;
import java.util.List;
import java.util.concurrent.CompletionException;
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

    public static Sheet sheet(byte[] csv, Options options) {
        return Sheet.parse(
                csv,
                Platforms.BY_SHEET,
                options.get(Option.SHEET_CHARSET).orElse(null),
                options.get(Option.GRADE_COLUMN).orElse(null));
    }

    /** Work past a size limit, or a picture that cannot be read, is a {@link Rejection}. */
    public Grade grade(byte[] work) {
        try {
            return pool.runInBackground(caller, interpreter -> grader.grade(interpreter, work));
        } catch (IsolatePool.Busy busy) {
            throw Rejection.of(busy);
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof Rejection rejection ? rejection : failure;
        }
    }

    public ClassReport grade(
            Submissions submissions, @Nullable Sheet sheet, ClassGrading.Progress progress, Messages messages) {
        if (sheet != null) {
            sheet.check(submissions.students());
        }
        ResultShare share = new ResultShare(submissions.students().size());
        ClassResults graded = ClassGrading.grade(
                submissions,
                grader.rubric().maxScore(),
                work -> share.fit(grade(work)),
                pool.backgroundIsolates(),
                progress);
        List<Grade.Warning> warnings = Stream.concat(grader.warnings().stream(), graded.warnings().stream())
                .distinct()
                .toList();
        return ClassReport.of(
                new ClassResults(graded.maxScore(), graded.results(), graded.skipped(), warnings),
                submissions.platform(),
                sheet,
                messages);
    }
}
