package dev.locus.service.drawing.compare;

import dev.locus.Analysis;
import dev.locus.Job;
import dev.locus.service.drawing.figure.Sketcher;
import dev.locus.service.drawing.marking.Measurement;
import dev.locus.service.drawing.marking.Rubric;
import dev.locus.service.errors.Findings;
import dev.locus.service.grade.Verdict;
import dev.locus.service.messages.Message;
import dev.locus.service.pictures.ink.Ink;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Halt;
import dev.locus.source.Limits;
import dev.locus.source.RunContext;
import java.nio.charset.Charset;
import java.util.List;
import java.util.OptionalInt;

/** Runs a submitted program, and compares what it drew with the reference. It gives no points. */
record ProgramMeasurer(Comparer comparer, RunContext context) {

    /** {@code charset} is the one that the source was decoded in. */
    Measurement measure(Job unlimited, Charset charset) {
        Rubric rubric = comparer.rubric();
        Job job = withStepLimit(unlimited);
        Tracer tracer = new Tracer(context);
        Analysis analysis = comparer.interpreter().analyze(job, false, Sketcher.ofDots(tracer));
        Findings findings = new Findings(job.source(), analysis.outcome().diagnostics());
        if (!analysis.outcome().ok()) {
            OptionalInt garbled = Undecodable.line(job, context);
            Measurement.Failure failure = garbled.isPresent()
                    ? Measurement.Failure.of(
                            Verdict.INCONCLUSIVE, "summary.undecodable", garbled.getAsInt(), charset.name())
                    : error(analysis, findings);
            return new Measurement(failure, analysis.tokens(), findings, null, List.of());
        }

        Ink ink = tracer.ink();
        if (ink.count() == 0) {
            Measurement.Failure empty = noInk(analysis.outcome().points(), tracer.landmarks);
            return new Measurement(empty, analysis.tokens(), findings, null, List.of());
        }
        Comparer.Comparison found = comparer.compare(
                new SubmittedDrawing(ink, tracer.landmarks, comparer.reference().placed, Ink.PLANE, rubric, context),
                new Comparer.Program(job, analysis));
        byte[] overlay = rubric.measuring().overlay() ? Overlay.png(found.shown(), context) : null;
        return new Measurement(found.drawing(), analysis.tokens(), findings, overlay, List.of());
    }

    private Job withStepLimit(Job job) {
        Limits limits = job.limits();
        long allowed = comparer.rubric()
                .measuring()
                .stepLimit(comparer.reference().steps.orElse(limits.steps()));
        return job.with(limits.withSteps(Math.min(limits.steps(), allowed)));
    }

    private static Measurement.Failure error(Analysis analysis, Findings findings) {
        for (Diagnostic error : findings.diagnostics()) {
            if (error.code() == Code.TIME_LIMIT_EXCEEDED) {
                throw new Halt(error);
            }
        }
        Diagnostic first = findings.diagnostics().get(0);
        Verdict verdict = first.code().isLimit()
                ? Verdict.LIMIT_EXCEEDED
                : analysis.program() == null ? Verdict.COMPILE_ERROR : Verdict.RUNTIME_ERROR;
        return new Measurement.Failure(verdict, findings.placed(first), List.of());
    }

    private Measurement.Failure noInk(long points, Landmarks landmarks) {
        if (points > 0 && landmarks.samples.isEmpty()) {
            return new Measurement.Failure(
                    Verdict.EMPTY_DRAWING,
                    Message.of("summary.off.canvas"),
                    MistakeSearch.ofUnseen(comparer.reference(), landmarks).stream()
                            .toList());
        }
        return Measurement.Failure.of(
                Verdict.EMPTY_DRAWING, points > 0 ? "summary.invisible" : "summary.EMPTY_DRAWING");
    }
}
