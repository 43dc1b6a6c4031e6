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
import dev.locus.service.grade.Points;
import dev.locus.service.messages.Messages;
import dev.locus.service.options.Option;
import dev.locus.service.options.Options;
import dev.locus.service.views.DiagnosticJson;
import dev.locus.source.Limits;
import java.util.Arrays;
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

    /** All that a grade says, in a form that can be compared. */
    static List<Object> said(Grade grade) {
        Messages english = Messages.ENGLISH;
        return List.of(
                grade.verdict(),
                grade.maxScore(),
                english.say(grade.summary()),
                grade.checks().stream()
                        .map(check ->
                                List.of(check.name(), check.score(), check.maxScore(), english.say(check.message())))
                        .toList(),
                grade.parts().stream()
                        .map(part -> List.of(
                                english.say(part.name()),
                                part.weight(),
                                Points.thousandths(part.score()),
                                english.say(part.message())))
                        .toList(),
                grade.mistakes().stream()
                        .map(mistake -> mistake.code() + english.say(mistake.message()))
                        .toList(),
                grade.feedback().stream().map(english::say).toList(),
                grade.warnings().stream()
                        .map(warning -> warning.code() + english.say(warning.message()))
                        .toList(),
                DiagnosticJson.of(grade.findings(), english),
                grade.data(),
                Arrays.toString(grade.overlay()));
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
