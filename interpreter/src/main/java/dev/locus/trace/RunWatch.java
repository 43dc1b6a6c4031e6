package dev.locus.trace;

import dev.locus.runtime.Frame;
import dev.locus.runtime.Output;
import dev.locus.runtime.Run;
import dev.locus.semantic.Action;
import dev.locus.semantic.Routine;
import dev.locus.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Follows a run on the walker for what the run itself does not keep, and tells its state. */
final class RunWatch {
    private static final int INNERMOST_FRAMES = 46;
    private static final int OUTERMOST_FRAMES = 4;
    private static final int LAST_LINES = 10;

    private final Run run;
    private final boolean withFrames;
    /** The span of each loop and function, by the first statement of its body. */
    private final IdentityHashMap<Action, Span> owners = new IdentityHashMap<>();

    private final Deque<Output.Line> lastPrinted = new ArrayDeque<>();
    // For each frame, the calls that lead to it. Suspended generators lie between frames, and do not count.
    private int[] depths = new int[1];
    private double[][] arguments = new double[1][];

    RunWatch(Run run, boolean withFrames) {
        this.run = run;
        this.withFrames = withFrames;
        run.program()
                .routines()
                .forEach(routine -> noteBody(routine.body(), routine.isTopLevel() ? null : routine.span()));
        run.output().watch(line -> {
            lastPrinted.addLast(line);
            if (lastPrinted.size() > LAST_LINES) {
                lastPrinted.removeFirst();
            }
        });
    }

    /** The loop or the function whose turn or call begins with a statement. */
    @Nullable
    Span enteredBy(Action action) {
        return owners.get(action);
    }

    void called(Frame frame) {
        if (frame.depth >= depths.length) {
            depths = Arrays.copyOf(depths, 2 * frame.depth);
            arguments = Arrays.copyOf(arguments, depths.length);
        }
        depths[frame.depth] = depths[frame.caller] + 1;
        if (withFrames) {
            arguments[frame.depth] = Arrays.copyOf(frame.slots, routine(frame).parameters());
        }
    }

    int depth(Frame frame) {
        return depths[frame.depth];
    }

    RunState state(Frame frame, long settings) {
        Output output = run.output();
        return new RunState(
                depth(frame),
                variables(frame),
                frame.depth == 0 ? Map.of() : variables(run.stack().frames[0]),
                run.stack().traceFrom(frame),
                withFrames ? frames(frame) : List.of(),
                run.pen().points(),
                run.pen().points() + settings,
                output.lines().size() + output.omitted(),
                output.omitted() > 0 ? List.copyOf(lastPrinted) : List.of());
    }

    /** The state of a run that has ended, or that an error has stopped. */
    RunState end(long settings) {
        Frame frame = run.stack().frames[run.stack().running];
        // A run may stop in calls so deep that they have left the walker.
        while (frame.depth > 0 && (frame.depth >= depths.length || depths[frame.depth] == 0)) {
            frame = run.stack().frames[frame.caller];
        }
        return state(frame, settings);
    }

    private List<RunState.Call> frames(Frame innermost) {
        List<RunState.Call> frames = new ArrayList<>();
        for (Frame frame = innermost; frame.depth > 0; frame = run.stack().frames[frame.caller]) {
            if (frames.size() < INNERMOST_FRAMES || depth(frame) <= OUTERMOST_FRAMES) {
                frames.add(new RunState.Call(
                        routine(frame).name(),
                        depth(frame),
                        run.program().callSites().get(frame.site).span(),
                        Arrays.stream(arguments[frame.depth]).boxed().toList(),
                        variables(frame)));
            }
        }
        return frames;
    }

    private Map<String, Double> variables(Frame frame) {
        Map<String, Double> variables = new LinkedHashMap<>();
        for (String name : routine(frame).variables()) {
            variables.put(name, frame.slots[variables.size()]);
        }
        return variables;
    }

    private Routine routine(Frame frame) {
        return run.program().routines().get(frame.routine);
    }

    private void noteBody(List<Action> body, @Nullable Span owner) {
        if (owner != null && !body.isEmpty()) {
            owners.put(body.get(0), owner);
        }
        for (Action action : body) {
            action.blocks().forEach(block -> noteBody(block, action instanceof Action.Loop ? action.span() : null));
        }
    }
}
