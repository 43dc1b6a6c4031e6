package dev.locus.service.assignment;

import dev.locus.Interpreter;
import dev.locus.IsolatePool;
import dev.locus.engine.TierChoice;
import dev.locus.service.classroom.ClassGrading;
import dev.locus.service.classroom.ClassResults;
import dev.locus.service.classroom.Sheet;
import dev.locus.service.classroom.Submissions;
import dev.locus.service.grading.Grade;
import dev.locus.service.grading.Grader;
import dev.locus.service.grading.Rubric;
import dev.locus.service.report.ClassReport;
import dev.locus.service.report.Ration;
import dev.locus.service.request.Messages;
import dev.locus.service.request.Option;
import dev.locus.service.request.Options;
import dev.locus.service.request.Rejection;
import dev.locus.source.Limits;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A prepared reference on a pool of isolates: what both doors grade with. */
public final class Assignment {
    /** Grading is bounded by steps, so that a busy machine gives the same grade. The clock is only a backstop. */
    public static final long BACKSTOP_MS = 60_000;

    private final IsolatePool pool;
    private final String caller;
    private final Grader grader;

    private Assignment(IsolatePool pool, String caller, Grader grader) {
        this.caller = caller;
        this.pool = pool;
        this.grader = grader;
    }

    /** Call it on an isolate. */
    public static Grader grader(
            Interpreter interpreter, byte[] reference, Rubric rubric, Options options, Limits limits) {
        Rubric chosen = new Rubric(
                rubric.maxScore(),
                rubric.acceptAt(),
                rubric.tolerance(),
                rubric.colour(),
                rubric.overlay(),
                options.get(Option.DIALECT).orElse(rubric.dialect()),
                rubric.mistakeCredit(),
                rubric.allow(),
                rubric.rules(),
                rubric.maxSteps());
        return Grader.prepare(
                interpreter,
                reference,
                chosen,
                options.lowered(limits),
                options.get(Option.TIER).orElse(TierChoice.AUTO));
    }

    public static Assignment prepare(
            IsolatePool pool, String caller, byte[] reference, Rubric rubric, Options options, Limits limits) {
        return new Assignment(
                pool,
                caller,
                pool.runInBackground(caller, interpreter -> grader(interpreter, reference, rubric, options, limits)));
    }

    public static Sheet sheet(byte[] csv, Options options) {
        return Sheet.parse(
                csv,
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
        Ration ration = new Ration(submissions.students().size());
        ClassResults graded = ClassGrading.grade(
                submissions,
                grader.rubric().maxScore(),
                work -> ration.fit(grade(work)),
                pool.backgroundIsolates(),
                progress);
        List<Grade.Warning> warnings = Stream.concat(grader.warnings().stream(), graded.warnings().stream())
                .distinct()
                .toList();
        return ClassReport.of(
                new ClassResults(graded.maxScore(), graded.results(), graded.skipped(), warnings),
                submissions.layout(),
                sheet,
                messages);
    }
}
