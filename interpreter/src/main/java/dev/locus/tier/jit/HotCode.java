package dev.locus.tier.jit;

import static java.util.Objects.requireNonNull;

import dev.locus.runtime.Frame;
import dev.locus.runtime.Run;
import dev.locus.runtime.TierLog;
import dev.locus.semantic.Action;
import dev.locus.semantic.Routine;
import dev.locus.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one unit is compiled from: a whole call of a function, or the rest of a loop.
 *
 * @param routines the one that holds the code, and then, for as long as that is a generator, the one that it yields to
 * @param receivers for each of those generators, the loop that takes its values
 * @param loop null for a whole call
 */
public record HotCode(List<Routine> routines, List<Action.ForIn> receivers, Action.@Nullable Loop loop) {
    public static HotCode wholeCall(Routine function) {
        return new HotCode(List.of(function), List.of(), null);
    }

    public static HotCode restOfLoop(Run run, Frame frame, Action.Loop loop) {
        List<Routine> all = run.program().routines();
        List<Routine> routines = new ArrayList<>(List.of(all.get(frame.routine)));
        List<Action.ForIn> receivers = new ArrayList<>();
        for (Frame at = frame; all.get(at.routine).generator(); at = run.stack().frames[at.caller]) {
            Routine caller = all.get(run.stack().frames[at.caller].routine);
            routines.add(caller);
            receivers.add(requireNonNull(receiver(caller.body(), at.site)));
        }
        return new HotCode(routines, receivers, loop);
    }

    public String subject() {
        return loop == null ? routines.get(0).name() : TierLog.LOOP;
    }

    public Span span() {
        return loop == null ? routines.get(0).span() : loop.span();
    }

    private static Action.@Nullable ForIn receiver(List<Action> actions, int site) {
        for (Action action : actions) {
            if (action instanceof Action.ForIn loop && loop.generator().site() == site) {
                return loop;
            }
            for (List<Action> block : action.blocks()) {
                Action.ForIn found = receiver(block, site);
                if (found != null) {
                    return found;
                }
            }
        }
        return null;
    }
}
