package dev.locus.engine;

import dev.locus.runtime.Frame;
import dev.locus.runtime.Run;
import dev.locus.semantic.Action;
import dev.locus.source.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A loop that a run is in, and its frame. */
record RunningLoop(Action.Loop loop, Frame frame) {
    /** Those around a place in the running frame, and around the calls that lead to it. The innermost is first. */
    static List<RunningLoop> around(Span place, Run run) {
        List<RunningLoop> found = new ArrayList<>();
        // A recursion passes the same call many times. Its loops are counted once.
        Set<Span> seen = new HashSet<>();
        Span at = place;
        for (Frame frame = run.stack().frames[run.stack().running]; ; frame = run.stack().frames[frame.caller]) {
            if (seen.add(at)) {
                add(run.program().routines().get(frame.routine).body(), at, frame, found);
            }
            if (frame.depth == 0) {
                return found;
            }
            at = run.program().callSites().get(frame.site).span();
        }
    }

    private static void add(List<Action> actions, Span at, Frame frame, List<RunningLoop> found) {
        for (Action action : actions) {
            if (action.span().start() <= at.start() && action.span().end() >= at.end()) {
                action.blocks().forEach(block -> add(block, at, frame, found));
                if (action instanceof Action.Loop loop) {
                    found.add(new RunningLoop(loop, frame));
                }
            }
        }
    }
}
