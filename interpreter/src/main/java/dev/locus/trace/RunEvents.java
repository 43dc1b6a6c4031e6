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
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the walker's statements into events. It is also the run's sink, to see the operations of each. */
public final class RunEvents implements OperationSink {
    // A program may have thousands of variables. A page ends early once it holds this many values.
    private static final int MOST_VALUES = 200_000;

    private final EventPage page;
    private final boolean withFrames;
    private @Nullable RunWatch watch;
    private @Nullable List<Operation> operations;
    private long settings;
    private int values;

    public RunEvents(EventPage page, boolean withFrames) {
        this.page = page;
        this.withFrames = withFrames;
    }

    public Walker.Observer observerOf(Run run) {
        RunWatch started = new RunWatch(run, withFrames);
        watch = started;
        return new Walker.Observer() {
            @Override
            public void before(Action action, Frame frame) {
                RunEvents.this.before(action, frame, run, started);
            }

            @Override
            public void called(Frame frame) {
                started.called(frame);
            }

            @Override
            public boolean canMiss(long statements, long points) {
                return page.canPass(statements);
            }

            @Override
            public void missed(long statements) {
                page.pass(statements);
            }
        };
    }

    /** The state that the run left, if it was followed to its end or its error. */
    public @Nullable RunState end() {
        return watch == null || page.count().isEmpty() ? null : watch.end(settings);
    }

    @Override
    public void set(Operation operation) {
        settings++;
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

    private void before(Action action, Frame frame, Run run, RunWatch watching) {
        if (operations != null) {
            run.pen().flush();
            operations = null;
        }
        Span enters = watching.enteredBy(action);
        Span span = action instanceof Action.Draw && page.isNear()
                ? run.program().spans().of(action, action.span())
                : action.span();
        if (page.wants(span, enters, watching.depth(frame))) {
            run.pen().flush();
            RunState state = watching.state(frame, settings);
            List<Operation> made = new ArrayList<>();
            page.add(new Event.Step(span, !span.equals(action.span()), enters, state, made));
            operations = made;
            values += state.size();
            if (values > MOST_VALUES) {
                page.close();
            }
        } else if (page.stopIfComplete()) {
            throw new Enough();
        }
    }
}
