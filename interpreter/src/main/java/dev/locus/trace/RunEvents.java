package dev.locus.trace;

import dev.locus.operation.Op;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
import dev.locus.runtime.Frame;
import dev.locus.runtime.Run;
import dev.locus.semantic.Action;
import dev.locus.source.Span;
import dev.locus.tier.walker.Walker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the walker's statements into events. It is also the run's sink, to see the operations of each. */
public final class RunEvents implements OperationSink {
    // A program may have thousands of variables. A page ends early once it holds this many values.
    private static final int MOST_VALUES = 200_000;

    private final EventPage page;
    // For each frame, the calls that lead to it. Suspended generators lie between frames, and do not count.
    private int[] depths = new int[1];
    private @Nullable List<Operation> operations;
    private int values;

    public RunEvents(EventPage page) {
        this.page = page;
    }

    public Walker.Observer observerOf(Run run) {
        return (action, frame) -> before(action, frame, run);
    }

    @Override
    public void set(Operation operation) {
        if (operations != null) {
            operations.add(operation);
        }
    }

    @Override
    public void draw(double[] xs, double[] ys, int count, Span at) {
        for (int i = 0; operations != null && i < count && values++ < 2 * MOST_VALUES; i++) {
            operations.add(new Operation(Op.DRAW, xs[i], ys[i], 0, at));
        }
    }

    private void before(Action action, Frame frame, Run run) {
        if (operations != null) {
            run.pen().flush();
            operations = null;
        }
        if (frame.depth >= depths.length) {
            depths = Arrays.copyOf(depths, 2 * frame.depth);
        }
        int depth = frame.depth == 0 ? 0 : depths[frame.caller] + 1;
        depths[frame.depth] = depth;
        Span span = action instanceof Action.Draw && page.isNear()
                ? run.program().spans().of(action, action.span())
                : action.span();
        if (page.wants(span, depth)) {
            record(action, span, frame, run);
        } else if (page.stopIfComplete()) {
            throw new Enough();
        }
    }

    private void record(Action action, Span span, Frame frame, Run run) {
        run.pen().flush();
        Map<String, Double> variables = variables(frame, run);
        Map<String, Double> globals = frame.depth == 0 ? Map.of() : variables(run.stack().frames[0], run);
        List<Operation> made = new ArrayList<>();
        page.add(new Event.Step(
                span,
                !span.equals(action.span()),
                depths[frame.depth],
                variables,
                globals,
                run.stack().traceFrom(frame),
                run.pen().points(),
                run.output().lines().size() + run.output().omitted(),
                made));
        operations = made;
        values += variables.size() + globals.size();
        if (values > MOST_VALUES) {
            page.close();
        }
    }

    private static Map<String, Double> variables(Frame frame, Run run) {
        Map<String, Double> variables = new LinkedHashMap<>();
        for (String name : run.program().routines().get(frame.routine).variables()) {
            variables.put(name, frame.slots[variables.size()]);
        }
        return variables;
    }
}
