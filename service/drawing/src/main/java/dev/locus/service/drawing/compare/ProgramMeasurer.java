package dev.locus.service.drawing.compare;

import dev.locus.Analysis;
import dev.locus.Job;
import dev.locus.Replay;
import dev.locus.service.drawing.figure.Sketcher;
import dev.locus.service.drawing.marking.Measurement;
import dev.locus.service.drawing.marking.Rubric;
import dev.locus.service.drawing.marking.RuleMarker;
import dev.locus.service.drawing.marking.Usage;
import dev.locus.service.errors.Findings;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Points;
import dev.locus.service.grade.Verdict;
import dev.locus.service.messages.Message;
import dev.locus.service.pictures.ink.Ink;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Halt;
import dev.locus.source.RunContext;
import java.nio.charset.Charset;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Runs a submitted program, and compares what it drew with the reference. It gives no points. */
record ProgramMeasurer(Comparer comparer, RunContext context) {

    // With less than this, a list of points is only a wrong drawing.
    private static final double LEAST_TRACED = 0.2;

    /**
     * @param charset the one that the source was decoded in
     * @param isWhole false for a test, whose text has the functions of the other tests too
     */
    Measurement measure(Job unlimited, Charset charset, boolean isWhole) {
        Rubric rubric = comparer.rubric();
        Job job = comparer.reference().withStepLimit(unlimited, rubric);
        Tracer tracer = new Tracer(context);
        Analysis analysis = comparer.interpreter().analyze(job, false, Sketcher.ofDots(tracer));
        Findings findings = new Findings(job.source(), analysis.outcome().diagnostics());
        if (!analysis.outcome().ok()) {
            OptionalInt garbled = Undecodable.line(job, context);
            Measurement.Failure failure = garbled.isPresent()
                    ? Measurement.Failure.of(
                            Verdict.INCONCLUSIVE, "summary.undecodable", garbled.getAsInt(), charset.name())
                    : error(analysis, findings);
            return new Measurement(failure, null, findings, null, List.of());
        }

        Ink ink = tracer.ink();
        if (ink.count() == 0) {
            Measurement.Failure empty = noInk(analysis.outcome().points(), tracer.landmarks);
            return new Measurement(empty, null, findings, null, List.of());
        }
        Comparer.Comparison found = compare(job, analysis, ink, tracer);
        byte[] overlay = rubric.measuring().overlay() ? Overlay.png(found.shown(), context) : null;
        if (isWhole
                && found.credit() >= LEAST_TRACED
                && PointTable.isTraced(
                        comparer.interpreter(),
                        job,
                        analysis,
                        found.explained().on(),
                        comparer.reference().leastInATable)) {
            return new Measurement(
                    Measurement.Failure.of(Verdict.INCONCLUSIVE, "summary.traced"),
                    null,
                    findings,
                    overlay,
                    List.of(Grade.Warning.of("TRACED", "warning.TRACED", Points.percent(found.credit()))));
        }
        Usage usage = new Usage(analysis);
        if (new RuleMarker(rubric.rules()).needsARun()) {
            usage.add(new Replay(comparer.interpreter(), job).executed(), offset -> offset);
        }
        return new Measurement(found.drawing(), usage, findings, overlay, List.of());
    }

    /** The better of the ink as it is, and its outlines. */
    private Comparer.Comparison compare(Job job, Analysis analysis, Ink ink, Tracer tracer) {
        Reference reference = comparer.reference();
        BiFunction<Ink, @Nullable Outlines, Comparer.Comparison> comparison = (compared, outlines) -> comparer.compare(
                new SubmittedDrawing(
                        compared, tracer.landmarks, reference.placed, Ink.PLANE, comparer.rubric(), context),
                new Comparer.Program(job, analysis, outlines));
        Comparer.Comparison asDrawn = comparison.apply(ink, null);
        boolean isExplained = !asDrawn.drawing().mistakes().isEmpty()
                && asDrawn.drawing().partScores().shape() >= ScoredMatch.COMPLETE;
        if (asDrawn.accepted()
                || isExplained
                || comparer.rubric().measuring().exact()
                || !reference.placed
                || (tracer.isThinAndUnerased() && !Outliner.mayBeFilled(ink.pixels(), reference.plain))) {
            return asDrawn;
        }
        return Outlines.of(comparer.interpreter(), job, analysis, reference.plain, ink, context)
                .map(outlines -> comparison.apply(outlines.ink(), outlines))
                .filter(outlined -> outlined.credit() > asDrawn.credit())
                .orElse(asDrawn);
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
