package dev.locus;

import dev.locus.actuator.Actuator;
import dev.locus.actuator.Fit;
import dev.locus.actuator.FitFinder;
import dev.locus.actuator.Look;
import dev.locus.actuator.PictureBuilder;
import dev.locus.actuator.SpareRaster;
import dev.locus.actuator.Surface;
import dev.locus.engine.Workspace;
import dev.locus.operation.OperationSink;
import dev.locus.optimizer.Pruner;
import dev.locus.optimizer.Savings;
import dev.locus.optimizer.VisiblePoints;
import dev.locus.source.Diagnostic;
import dev.locus.source.RunContext;
import dev.locus.source.Supervisor;
import dev.locus.trace.FirstOperations;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Compiles and runs FML. A wrong program is a result with diagnostics, never an exception.
 *
 * <p>It keeps buffers between runs, so it belongs to one thread: get one from an {@link IsolatePool}.
 */
public final class Interpreter {
    /** An analysis whose sink received only the operations that can change the picture. */
    public record Optimized(Analysis analysis, Savings savings) {}

    final Workspace workspace = new Workspace();
    private final SpareRaster spareRaster = new SpareRaster();
    private final Supervisor supervisor;

    public Interpreter() {
        this(Supervisor.NONE);
    }

    Interpreter(Supervisor supervisor) {
        this.supervisor = supervisor;
    }

    /** With no time limit, for work that only the pool may stop. */
    public RunContext context() {
        return context(Long.MAX_VALUE);
    }

    /** For long work that a task does between its runs, so that the time limit and the pool can stop that too. */
    public RunContext context(long limitMs) {
        return new RunContext(limitMs, supervisor);
    }

    public Rendering render(Job job) {
        return render(job, Look.DEFAULT);
    }

    public Rendering render(Job job, Look look) {
        return render(job, look, UnaryOperator.identity());
    }

    /** The picture as it is just before the run draws a further point. A fit is that of the whole drawing. */
    public Rendering renderFirst(long points, Job job, Look look) {
        return render(job, look, sink -> FirstOperations.points(sink, points));
    }

    /** The same after so many operations, which are points and settings. */
    public Rendering renderOperations(long operations, Job job, Look look) {
        return render(job, look, sink -> FirstOperations.all(sink, operations));
    }

    private Rendering render(Job job, Look look, UnaryOperator<OperationSink> filter) {
        Pipeline pipeline = compiled(job, false);
        FitFinder fitFinder = new FitFinder();
        Optional<Diagnostic> failure = job.viewport().fit() ? pipeline.dryRun(fitFinder, workspace) : Optional.empty();
        if (failure.isPresent()) {
            pipeline.diagnostics.report(failure.get());
            return new Rendering(pipeline.outcome(), null);
        }
        Fit fit = fitFinder.into(job.viewport().page());
        PictureBuilder builder =
                new PictureBuilder(job.viewport(), fit, look, pipeline.diagnostics, pipeline.context, spareRaster);
        pipeline.draw(filter.apply(builder.sink()), workspace);
        PictureBuilder.Encoded made = pipeline.encode(builder::encode);
        return new Rendering(
                pipeline.outcome(), made == null ? null : new Rendering.Picture(made.bytes(), made.frame(), fit, look));
    }

    /** Checks the program, and does not run it. */
    public Analysis compile(Job job) {
        return compiled(job, false).analysis();
    }

    /** Sends the operations to the sink, and reports the warnings that the picture would have. */
    public Analysis analyze(Job job, boolean withParseTree, OperationSink sink) {
        return finish(compiled(job, withParseTree), job, sink);
    }

    /** Only sends the operations to the sink. */
    public Outcome run(Job job, OperationSink sink) {
        Pipeline pipeline = compiled(job, false);
        pipeline.run(sink, workspace);
        return pipeline.outcome();
    }

    /**
     * Runs the program twice: once to find the visible points, and once to send them to the sink. This way the list of
     * operations is never held in memory.
     */
    public Optimized optimize(Job job, boolean withParseTree, OperationSink sink) {
        Pipeline pipeline = compiled(job, withParseTree);
        FitFinder fitFinder = new FitFinder();
        if (job.viewport().fit()) {
            pipeline.dryRun(fitFinder, workspace);
        }
        VisiblePoints visible =
                new VisiblePoints(job.viewport(), fitFinder.into(job.viewport().page()), pipeline.context);
        pipeline.dryRun(visible, workspace);
        Pruner pruner = visible.pruner(fitFinder::dependsOn, sink);
        return new Optimized(finish(pipeline, job, pruner), pruner.finish());
    }

    private Pipeline compiled(Job job, boolean withParseTree) {
        Pipeline pipeline = new Pipeline(job, context(job.limits().timeMs()));
        pipeline.compile(withParseTree);
        return pipeline;
    }

    // A fitted picture has no off-canvas warnings, so the fit does not have to be computed here.
    private Analysis finish(Pipeline pipeline, Job job, OperationSink sink) {
        pipeline.run(sink.and(new Actuator(job.viewport(), Fit.NONE, Surface.NONE, pipeline.diagnostics)), workspace);
        return pipeline.analysis();
    }
}
