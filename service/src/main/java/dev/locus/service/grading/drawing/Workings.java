package dev.locus.service.grading.drawing;

import dev.locus.Analysis;
import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.service.grading.figure.Pieces;
import dev.locus.service.grading.figure.Sketcher;
import dev.locus.service.grading.ink.Ink;
import dev.locus.service.grading.ink.Mask;
import dev.locus.service.grading.model.Reruns;
import dev.locus.source.RunContext;
import java.util.List;

/**
 * How a submitted drawing was made. It is only a hint: what is marked is the ink.
 *
 * @param traced the ink, and the curves between its dots
 * @param statements what each of its top-level statements drew
 */
record Workings(Mask traced, List<Piece> statements) {
    /** Runs the program again, as right work is not worth this trouble. */
    static Workings of(Interpreter interpreter, Job job, Analysis analysis, RunContext context) {
        CurveTracer tracer = new CurveTracer(context);
        Reruns.run(interpreter, job, Sketcher.ofSubmission(tracer, new Pieces(job.source(), analysis)));
        Ink ink = tracer.ink();
        return new Workings(ink.pixels().or(tracer.filled().pixels()), tracer.pieces(ink));
    }

    static Workings ofPicture(Ink ink) {
        return new Workings(ink.pixels(), ink.count() == 0 ? List.of() : List.of(Piece.of(ink)));
    }
}
