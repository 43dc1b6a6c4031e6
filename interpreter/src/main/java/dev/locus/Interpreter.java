package dev.locus;

import dev.locus.actuator.Actuator;
import dev.locus.actuator.Easel;
import dev.locus.actuator.Fit;
import dev.locus.actuator.Look;
import dev.locus.actuator.Measure;
import dev.locus.actuator.Surface;
import dev.locus.operation.OperationSink;
import dev.locus.optimizer.Pruner;
import dev.locus.optimizer.Savings;
import dev.locus.optimizer.Survey;
import dev.locus.source.Diagnostic;
import dev.locus.tier.lanes.LaneRegisters;
import java.util.Optional;

/**
 * Compiles and runs FML. A wrong program is a result with diagnostics, never an exception.
 *
 * <p>It keeps buffers between runs, so it belongs to one thread: get one from an {@link IsolatePool}.
 */
public final class Interpreter {
    /** An analysis whose sink heard only the operations that can change the picture. */
    public record Optimized(Analysis analysis, Savings savings) {}

    private final LaneRegisters laneRegisters = new LaneRegisters();

    public Rendering render(Job job) {
        return render(job, Look.DEFAULT);
    }

    public Rendering render(Job job, Look look) {
        Pipeline pipeline = new Pipeline(job);
        pipeline.compile(false);
        Measure measure = new Measure();
        Optional<Diagnostic> failure =
                job.viewport().fit() ? pipeline.rehearse(measure, laneRegisters) : Optional.empty();
        if (failure.isPresent()) {
            pipeline.diagnostics.report(failure.get());
            return new Rendering(pipeline.outcome(), null);
        }
        Fit fit = measure.into(job.viewport().page());
        Easel easel = new Easel(job.viewport(), fit, look, pipeline.diagnostics);
        pipeline.run(easel.sink(), laneRegisters);
        byte[] bytes = pipeline.encode(() -> easel.encode(pipeline.deadline));
        return new Rendering(
                pipeline.outcome(), bytes == null ? null : new Rendering.Picture(bytes, easel.frame(), fit, look));
    }

    /** Sends the operations to the sink, and reports the warnings that the picture would have. */
    public Analysis analyze(Job job, boolean withParseTree, OperationSink sink) {
        Pipeline pipeline = new Pipeline(job);
        pipeline.compile(withParseTree);
        return finish(pipeline, job, sink);
    }

    /** The program is run once to see what shows, and again to pass that on. No list of operations is ever held. */
    public Optimized optimize(Job job, boolean withParseTree, OperationSink sink) {
        Pipeline pipeline = new Pipeline(job);
        pipeline.compile(withParseTree);
        Measure measure = new Measure();
        if (job.viewport().fit()) {
            pipeline.rehearse(measure, laneRegisters);
        }
        Survey survey = new Survey(job.viewport(), measure.into(job.viewport().page()));
        pipeline.rehearse(survey, laneRegisters);
        Pruner pruner = survey.pruner(measure::dependsOn, sink);
        return new Optimized(finish(pipeline, job, pruner), pruner.finish());
    }

    // A fit has no warnings, so here it need not be measured.
    private Analysis finish(Pipeline pipeline, Job job, OperationSink sink) {
        pipeline.run(
                sink.and(new Actuator(job.viewport(), Fit.NONE, Surface.NONE, pipeline.diagnostics)), laneRegisters);
        return pipeline.analysis();
    }
}
