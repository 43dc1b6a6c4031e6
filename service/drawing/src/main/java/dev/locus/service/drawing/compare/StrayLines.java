package dev.locus.service.drawing.compare;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.actuator.Projection;
import dev.locus.actuator.Transform;
import dev.locus.operation.Op;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
import dev.locus.service.drawing.figure.Placement;
import dev.locus.service.pictures.ink.Mask;
import dev.locus.service.runs.Reruns;
import dev.locus.source.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finds the lines of a submission that drew stray ink, by running it again. */
final class StrayLines implements OperationSink {
    private final Projection projection = new Projection(Transform.STANDARD);
    private final Mask stray;
    private final Placement shift;
    private final Map<Span, Long> counts = new HashMap<>();

    private StrayLines(Mask stray, Placement shift) {
        this.stray = stray;
        this.shift = shift;
    }

    /** The lines that put the most points on it, in the source's order. */
    static List<Integer> of(Interpreter interpreter, Job job, Mask stray, Placement shift, int most) {
        StrayLines sink = new StrayLines(stray, shift);
        Reruns.run(interpreter, job, sink);
        Map<Integer, Long> byLine = new TreeMap<>();
        sink.counts.forEach((span, count) -> byLine.merge(job.source().line(span.start()), count, Long::sum));
        return byLine.entrySet().stream()
                .sorted(Map.Entry.<Integer, Long>comparingByValue().reversed())
                .limit(most)
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    @Override
    public void set(Operation operation) {
        projection.pen.set(operation);
        if (operation.op() == Op.CLEAR) {
            counts.clear();
        }
    }

    @Override
    public void draw(double[] xs, double[] ys, int count, Span at) {
        projection.project(xs, ys, count);
        long strays = 0;
        for (int i = 0; i < count; i++) {
            strays += isStray(projection.xs[i] + shift.dx(), projection.ys[i] + shift.dy()) ? 1 : 0;
        }
        if (strays > 0) {
            counts.merge(at, strays, Long::sum);
        }
    }

    private boolean isStray(double x, double y) {
        int column = (int) x;
        int row = (int) y;
        int radius = (projection.pen.diameter() - 1) / 2;
        // A dot that is too large is stray at its rim alone.
        return Tracer.isOnCanvas(x, y)
                && (stray.has(column, row) || stray.has(column - radius, row) || stray.has(column, row - radius));
    }
}
