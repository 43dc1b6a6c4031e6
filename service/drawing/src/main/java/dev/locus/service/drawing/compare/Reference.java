package dev.locus.service.drawing.compare;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.actuator.Transform;
import dev.locus.lexer.Lexer;
import dev.locus.mistake.WrongTransform;
import dev.locus.service.drawing.figure.Figure;
import dev.locus.service.drawing.figure.Handout;
import dev.locus.service.drawing.figure.Outline;
import dev.locus.service.drawing.figure.Placement;
import dev.locus.service.drawing.figure.Sketch;
import dev.locus.service.drawing.figure.VariantSink;
import dev.locus.service.drawing.marking.Rubric;
import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.files.FileFormat;
import dev.locus.service.grade.Grade;
import dev.locus.service.pictures.decode.Decoded;
import dev.locus.service.pictures.decode.Pictures;
import dev.locus.service.pictures.ink.Ink;
import dev.locus.source.Diagnostic;
import dev.locus.source.Halt;
import dev.locus.source.Limits;
import dev.locus.source.RunContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The drawing that is asked for, and its variants. A variant is traced when it is needed. */
final class Reference {
    private static final int LEAST_SPAN = 48;

    final Target plain;
    /** The steps that it took. A picture that is not a handout does not say. */
    final OptionalLong steps;

    final boolean placed;
    final Parts parts;
    /** How many numbers a submission must list to be a {@link PointTable}. */
    int leastInATable = Integer.MAX_VALUE;

    final List<Grade.Warning> warnings = new ArrayList<>();
    private final @Nullable Figure figure;
    private final long limitMs;
    // Right work never needs them. Two isolates may both compute them, and get the same.
    private volatile @Nullable List<Shape> shapes;
    private final Map<WrongTransform, Landmarks> variants = new ConcurrentHashMap<>();

    private Reference(
            Target plain, @Nullable Figure figure, Outline outline, OptionalLong steps, boolean placed, long limitMs) {
        this.plain = plain;
        this.figure = figure;
        this.steps = steps;
        this.placed = placed;
        this.limitMs = limitMs;
        parts = new Parts(outline, plain);
        if (plain.ink.count() == 0) {
            throw new Rejection(Problem.INVALID_REFERENCE, "reference.empty");
        } else if (plain.ink.span() < LEAST_SPAN) {
            throw new Rejection(Problem.INVALID_REFERENCE, "reference.small", plain.ink.span(), LEAST_SPAN);
        }
        if (figure == null) {
            warnings.add(Grade.Warning.of("PRACTICE_SCORE", "warning.PRACTICE_SCORE"));
        }
        if (plain.ink.isStraight()) {
            warnings.add(Grade.Warning.of("STRAIGHT_REFERENCE", "warning.STRAIGHT_REFERENCE"));
        }
    }

    static Reference ofProgram(Interpreter interpreter, Job job, int tolerance) {
        try {
            Sketch sketch = Sketch.of(interpreter, job);
            Reference reference = of(
                    interpreter,
                    sketch.figure(),
                    sketch.pieces().outline(),
                    sketch.steps(),
                    tolerance,
                    job.limits().timeMs());
            reference.leastInATable = PointTable.leastBeside(
                    Lexer.scan(job.source().text(), job.dialect(), interpreter.context()), reference.plain.ink);
            List<Integer> idle = sketch.pieces()
                    .idleLines(
                            reference.plain.pieces.stream().map(Piece::number).toList());
            if (!idle.isEmpty()) {
                reference.warnings.add(Grade.Warning.of(
                        "PART_NOT_USED",
                        "warning.PART_NOT_USED",
                        idle.stream()
                                .limit(Feedback.MOST_LINES)
                                .map(job.source()::line)
                                .toList()));
            }
            return reference;
        } catch (Halt error) {
            Undecodable.line(job, interpreter.context()).ifPresent(line -> {
                throw new Rejection(Problem.INVALID_REFERENCE, "reference.undecodable", line);
            });
            // Not its diagnostic, which quotes its source, and may reach a student through an autograder.
            Diagnostic first = error.diagnostic();
            throw new Rejection(
                    Problem.INVALID_REFERENCE,
                    "reference.wrong",
                    job.source().line(first.span().start()),
                    first.code());
        }
    }

    /** A handout, or any other picture. */
    static Reference ofPictureFile(
            Interpreter interpreter, byte[] file, FileFormat format, int tolerance, long limitMs) {
        Optional<Handout> handout = Handout.in(interpreter, file);
        if (handout.isPresent()) {
            return ofHandout(interpreter, handout.get(), tolerance, limitMs);
        }
        RunContext context = interpreter.context();
        Decoded picture = Pictures.decode(file, format, context);
        CurveTracer tracer = new CurveTracer(context);
        tracer.copy(picture.ink(context), Placement.AS_DRAWN);
        boolean placed = picture.place().isPresent();
        return new Reference(new Target(tracer, tolerance), null, Outline.WHOLE, OptionalLong.empty(), placed, limitMs);
    }

    private static Reference ofHandout(Interpreter interpreter, Handout handout, int tolerance, long limitMs) {
        try {
            Reference reference =
                    of(interpreter, handout.recording(), handout.outline(), handout.steps(), tolerance, limitMs);
            reference.leastInATable = PointTable.leastBesideStatements(reference.plain.pieces.size());
            return reference;
        } catch (Halt timeLimit) {
            throw new Rejection(Problem.INVALID_REFERENCE, "handout.too.slow", limitMs);
        }
    }

    private static Reference of(
            Interpreter interpreter, Figure figure, Outline outline, long steps, int tolerance, long limitMs) {
        CurveTracer tracer = new CurveTracer(interpreter.context());
        figure.play(interpreter, limitMs, tracer);
        return new Reference(new Target(tracer, tolerance), figure, outline, OptionalLong.of(steps), true, limitMs);
    }

    /** A submission, with the steps that it may take. */
    Job withStepLimit(Job job, Rubric rubric) {
        Limits limits = job.limits();
        return job.with(
                limits.withSteps(Math.min(limits.steps(), rubric.measuring().stepLimit(steps.orElse(limits.steps())))));
    }

    /** Whether its statements and settings are known: it is a program, or the handout of one. */
    boolean isProgram() {
        return figure != null;
    }

    /** Its samples under one of the catalogue's wrong transforms. */
    Landmarks under(WrongTransform transform) {
        return variants.computeIfAbsent(transform, plain.landmarks::under);
    }

    /** Samples of it under each combination of wrong transforms that changes it. The first is under none. */
    List<Shape> shapes() {
        List<Shape> known = shapes;
        if (known == null) {
            known = Shape.allOf(plain);
            shapes = known;
        }
        return known;
    }

    /** If this is false, less than that share of a drawing lies near the variant, which is then not worth tracing. */
    boolean mayExplain(double share, SubmittedDrawing drawing, Interpreter interpreter, Variation variation) {
        if (figure == null || !drawing.placed()) {
            return true;
        }
        Ink ink = drawing.ink();
        Footprint footprint = new Footprint(ink.bounds().grownBy(plain.tolerance));
        figure.play(interpreter, limitMs, new VariantSink(footprint, variation.transform(), variation.placement()));
        return ink.pixels().and(footprint.pixels.grown(plain.tolerance)).count() >= share * ink.count();
    }

    Target trace(Interpreter interpreter, Transform variant, Placement placement) {
        CurveTracer tracer = new CurveTracer(interpreter.context());
        if (figure == null) {
            tracer.copy(plain.ink, placement);
        } else {
            figure.play(interpreter, limitMs, new VariantSink(tracer, variant, placement));
        }
        return new Target(tracer, plain.tolerance);
    }
}
