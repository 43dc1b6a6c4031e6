package dev.locus.service.grading.drawing;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.Outcome;
import dev.locus.actuator.Transform;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.grading.model.Grade;
import dev.locus.service.grading.model.Reruns;
import dev.locus.service.grading.picture.Pictures;
import dev.locus.source.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The drawing that is asked for, and its variants. A variant is traced when it is first needed. */
final class Reference {
    private static final int LEAST_SPAN = 48;

    final Target plain;
    /** The steps that it took. A picture took none. */
    final OptionalLong steps;

    final boolean placed;
    final List<Grade.Warning> warnings = new ArrayList<>();
    private final @Nullable Job job;
    private final int tolerance;
    private final Map<Transform, Landmarks> landmarks = new ConcurrentHashMap<>();

    /** {@code program} is asked for only if the file is not a picture. */
    Reference(Interpreter interpreter, byte[] file, Supplier<Job> program, int tolerance) {
        this.tolerance = tolerance;
        CurveTracer tracer = new CurveTracer(Transform.STANDARD, Placement.AS_DRAWN, interpreter.context());
        Optional<String> format = Pictures.format(file);
        if (format.isPresent()) {
            Pictures.Picture picture = Pictures.read(file, format.get(), interpreter.context());
            tracer.copy(picture.ink());
            job = null;
            steps = OptionalLong.empty();
            placed = picture.placed();
            warnings.add(Grade.Warning.of("PRACTICE_SCORE", "warning.PRACTICE_SCORE"));
        } else {
            job = program.get();
            Outcome outcome = interpreter.analyze(job, false, tracer).outcome();
            if (!outcome.ok()) {
                // Not its diagnostics, which quote its source, and may reach a student through an autograder.
                Diagnostic first = outcome.diagnostics().get(0);
                throw new Rejection(
                        Problem.INVALID_REFERENCE,
                        "reference.wrong",
                        job.source().line(first.span().start()),
                        first.code());
            }
            steps = OptionalLong.of(outcome.steps());
            placed = true;
        }
        plain = new Target(tracer, tolerance);
        if (plain.ink.count() == 0) {
            throw new Rejection(Problem.INVALID_REFERENCE, "reference.empty");
        } else if (plain.ink.span() < LEAST_SPAN) {
            throw new Rejection(Problem.INVALID_REFERENCE, "reference.small", plain.ink.span(), LEAST_SPAN);
        } else if (plain.ink.isStraight()) {
            warnings.add(Grade.Warning.of("STRAIGHT_REFERENCE", "warning.STRAIGHT_REFERENCE"));
        }
    }

    boolean isProgram() {
        return job != null;
    }

    /** These are cheap to make and to keep, and say whether the variant is worth tracing in full. */
    Landmarks landmarks(Interpreter interpreter, Transform variant) {
        Landmarks found = landmarks.get(variant);
        if (found == null) {
            Tracer tracer = new Tracer(variant, Placement.AS_DRAWN, interpreter.context());
            replay(interpreter, tracer);
            found = tracer.landmarks;
            found.keepVisible(tracer.ink());
            landmarks.put(variant, found);
        }
        return found;
    }

    Target trace(Interpreter interpreter, Transform variant, Placement placement) {
        CurveTracer tracer = new CurveTracer(variant, placement, interpreter.context());
        replay(interpreter, tracer);
        return new Target(tracer, tolerance);
    }

    private void replay(Interpreter interpreter, Tracer tracer) {
        if (job == null) {
            tracer.copy(plain.ink);
        } else {
            Reruns.run(interpreter, job, tracer);
        }
    }
}
