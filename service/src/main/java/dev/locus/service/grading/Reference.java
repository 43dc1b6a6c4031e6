package dev.locus.service.grading;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.Outcome;
import dev.locus.actuator.Transform;
import dev.locus.service.request.Phrase;
import dev.locus.service.request.Problem;
import dev.locus.service.request.Rejection;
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
    // A larger target is traced again for each use, so that keeping variants never fills the heap.
    private static final long MOST_KEPT_BYTES = 4 << 20;

    /** The run that traces a drawing passed the time limit. That is never the student's fault. */
    static final class TooSlow extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    final Target plain;
    /** The steps that it took. A picture took none. */
    final OptionalLong steps;

    final boolean placed;
    final List<Grade.Warning> warnings = new ArrayList<>();
    private final @Nullable Job job;
    private final int tolerance;
    private final Map<Transform.Variant, Landmarks> landmarks = new ConcurrentHashMap<>();
    private final Map<Transform.Variant, Target> kept = new ConcurrentHashMap<>();

    /** {@code program} is asked for only if the file is not a picture. */
    Reference(Interpreter interpreter, byte[] file, Supplier<Job> program, int tolerance) {
        this.tolerance = tolerance;
        CurveTracer tracer = new CurveTracer(Transform.Variant.CORRECT, Placement.AS_DRAWN);
        Optional<String> format = Pictures.format(file);
        if (format.isPresent()) {
            Pictures.Picture picture = Pictures.read(file, format.get());
            tracer.copy(picture.ink());
            job = null;
            steps = OptionalLong.empty();
            placed = picture.placed();
            warnings.add(new Grade.Warning("PRACTICE_SCORE", Phrase.of("warning.PRACTICE_SCORE")));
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
            warnings.add(new Grade.Warning("STRAIGHT_REFERENCE", Phrase.of("warning.STRAIGHT_REFERENCE")));
        }
    }

    boolean isProgram() {
        return job != null;
    }

    /** These are cheap to make and to keep, and say whether the variant is worth tracing in full. */
    Landmarks landmarks(Interpreter interpreter, Transform.Variant variant) {
        Landmarks found = landmarks.get(variant);
        if (found == null) {
            Tracer tracer = new Tracer(variant, Placement.AS_DRAWN);
            replay(interpreter, tracer);
            found = tracer.landmarks;
            found.keepVisible(tracer.ink());
            landmarks.put(variant, found);
        }
        return found;
    }

    Target variant(Interpreter interpreter, Transform.Variant variant) {
        Target target = kept.get(variant);
        if (target == null) {
            target = trace(interpreter, variant, Placement.AS_DRAWN);
            if (target.bytes() <= MOST_KEPT_BYTES) {
                kept.put(variant, target);
            }
        }
        return target;
    }

    Target placed(Interpreter interpreter, Placement placement) {
        return trace(interpreter, Transform.Variant.CORRECT, placement);
    }

    private Target trace(Interpreter interpreter, Transform.Variant variant, Placement placement) {
        CurveTracer tracer = new CurveTracer(variant, placement);
        replay(interpreter, tracer);
        return new Target(tracer, tolerance);
    }

    private void replay(Interpreter interpreter, Tracer tracer) {
        if (job == null) {
            tracer.copy(plain.ink);
        } else if (!interpreter.analyze(job, false, tracer).outcome().ok()) {
            throw new TooSlow();
        }
    }
}
