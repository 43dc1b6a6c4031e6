package dev.locus.service.drawing.figure;

import dev.locus.Analysis;
import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.service.runs.Reruns;
import dev.locus.source.Halt;

/**
 * A reference program, run once and recorded.
 *
 * @param figure a {@link Recording}, unless it is too large for one. Then it runs the program again each time
 */
public record Sketch(Figure figure, Pieces pieces, long steps) {
    /** Throws a {@link Halt} with the program's first error, if it has one. */
    public static Sketch of(Interpreter interpreter, Job job) {
        // The pieces are needed during the run, so the program is compiled before it.
        Analysis compiled = interpreter.compile(job);
        if (compiled.program() == null) {
            throw new Halt(compiled.outcome().diagnostics().get(0));
        }
        Pieces pieces = new Pieces(job.source(), compiled);
        Recorder recorder = new Recorder();
        long steps = Reruns.run(interpreter, job, Sketcher.ofReference(recorder, pieces))
                .steps();
        Figure figure = recorder.recording().map(Figure.class::cast).orElseGet(() -> rerun(job, compiled));
        return new Sketch(figure, pieces, steps);
    }

    // Several isolates may play it at once, so each run numbers its pieces afresh.
    private static Figure rerun(Job job, Analysis compiled) {
        return (interpreter, limitMs, sink) ->
                Reruns.run(interpreter, job, Sketcher.ofReference(sink, new Pieces(job.source(), compiled)));
    }
}
