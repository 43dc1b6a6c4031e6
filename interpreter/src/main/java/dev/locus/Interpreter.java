package dev.locus;

import dev.locus.actuator.Actuator;
import dev.locus.actuator.Canvas;
import dev.locus.actuator.Png;
import dev.locus.actuator.Surface;
import dev.locus.operation.OperationSink;
import dev.locus.tier.lanes.LaneRegisters;

/**
 * Compiles and runs FML. A wrong program is a result with diagnostics, never an exception.
 *
 * <p>It keeps buffers between runs, so it belongs to one thread: get one from an {@link IsolatePool}.
 */
public final class Interpreter {
    private final LaneRegisters laneRegisters = new LaneRegisters();

    public Rendering render(Job job) {
        Pipeline pipeline = new Pipeline(job);
        pipeline.compile(false);
        Canvas canvas = new Canvas(job.viewport());
        Actuator actuator = new Actuator(job.viewport(), canvas, pipeline.diagnostics);
        pipeline.run(actuator, laneRegisters);
        byte[] png = pipeline.encode(() -> Png.encode(canvas, actuator.background(), pipeline.deadline));
        return new Rendering(pipeline.outcome(), png == null ? null : new Rendering.Picture(png, canvas.frame()));
    }

    /** Sends the operations to the sink, and reports the warnings that the picture would have. */
    public Analysis analyze(Job job, boolean withParseTree, OperationSink sink) {
        Pipeline pipeline = new Pipeline(job);
        pipeline.compile(withParseTree);
        pipeline.run(sink.and(new Actuator(job.viewport(), Surface.NONE, pipeline.diagnostics)), laneRegisters);
        return pipeline.analysis();
    }
}
