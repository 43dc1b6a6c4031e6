package dev.locus.service.drawing.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.Interpreter;
import dev.locus.IsolatePool;
import dev.locus.Job;
import dev.locus.Rendering;
import dev.locus.actuator.Look;
import dev.locus.mistake.Mistake;
import dev.locus.service.drawing.figure.Handout;
import dev.locus.service.drawing.marking.Rubric;
import dev.locus.service.drawing.marking.RubricJson;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grade.Grade;
import dev.locus.service.messages.Messages;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.report.GradeJson;
import dev.locus.source.Limits;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.function.Function;

/** A reference to grade against, in tests. */
record Grading(Grader grader) {
    static final Limits LIMITS = Limits.DEFAULT.withTimeMs(60_000);
    private static final IsolatePool POOL = new IsolatePool(1, 8);

    static Grading against(String reference) {
        return against(reference.getBytes(UTF_8), RubricJson.DEFAULT, LIMITS);
    }

    static Grading against(String reference, String rubric) {
        return against(reference.getBytes(UTF_8), RubricJson.read(rubric), LIMITS);
    }

    static Grading against(byte[] reference, Rubric rubric, Limits limits) {
        return new Grading(on(
                interpreter -> Grader.prepare(interpreter, reference, rubric, new Options(Option.OF_GRADE), limits)));
    }

    static Rendering.Picture render(String program) {
        return on(interpreter -> interpreter.render(Job.of(program).with(LIMITS)))
                .picture();
    }

    static byte[] handout(String program) {
        return on(interpreter -> Handout.render(interpreter, Job.of(program).with(LIMITS), Look.DEFAULT))
                .picture()
                .bytes();
    }

    static GradeJson json(Grade grade) {
        return GradeJson.of(grade, Messages.ENGLISH);
    }

    static List<Mistake> codes(Grade grade) {
        return grade.mistakes().stream()
                .map(mistake -> Mistake.valueOf(mistake.code()))
                .toList();
    }

    static <T> T on(Function<Interpreter, T> task) {
        try {
            return POOL.run(task);
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof Rejection rejection ? rejection : failure;
        }
    }

    Grade grade(String submission) {
        return grade(submission.getBytes(UTF_8));
    }

    Grade grade(byte[] submission) {
        return on(interpreter -> grader.grade(interpreter, submission));
    }
}
