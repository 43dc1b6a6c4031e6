package dev.locus.service.grading.drawing;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.actuator.Transform;
import dev.locus.service.grading.ink.Mask;
import dev.locus.service.grading.model.Reruns;
import dev.locus.source.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finds the lines of a submission that drew stray ink, by running it again. */
final class StrayLines extends Plotter {
    private final Mask stray;
    private final Map<Span, long[]> counts = new HashMap<>();

    private StrayLines(Mask stray, Placement placement) {
        super(Transform.STANDARD, placement);
        this.stray = stray;
    }

    /** The lines that put the most points on it, in the source's order. */
    static List<Integer> of(Interpreter interpreter, Job job, Mask stray, Placement placement, int most) {
        StrayLines sink = new StrayLines(stray, placement);
        Reruns.run(interpreter, job, sink);
        Map<Integer, Long> byLine = new TreeMap<>();
        sink.counts.forEach((span, count) -> byLine.merge(job.source().line(span.start()), count[0], Long::sum));
        return byLine.entrySet().stream()
                .sorted(Map.Entry.<Integer, Long>comparingByValue().reversed())
                .limit(most)
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    @Override
    void point(double x, double y, Span at) {
        int column = (int) x;
        int row = (int) y;
        int radius = (pen.diameter() - 1) / 2;
        // A dot that is too large is stray at its rim alone.
        if (isOnCanvas(x, y)
                && (stray.has(column, row) || stray.has(column - radius, row) || stray.has(column, row - radius))) {
            counts.computeIfAbsent(at, span -> new long[1])[0]++;
        }
    }

    @Override
    void clear() {
        counts.clear();
    }
}
