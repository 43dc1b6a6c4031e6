package dev.locus.tier.jit;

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
 * @param routines the one that holds the code, and then, for as long as that is an inlined generator, the one that it yields to
 * @param receivers for each of those generators, the loop that takes its values
 * @param loop null for a whole call
 */
public record HotCode(
        Generators generators, List<Routine> routines, List<Action.ForIn> receivers, Action.@Nullable Loop loop) {
    public static HotCode wholeCall(Generators generators, Routine function) {
        return new HotCode(generators, List.of(function), List.of(), null);
    }

    public static HotCode restOfLoop(Generators generators, Run run, Frame frame, Action.Loop loop) {
        Routine routine = run.program().routines().get(frame.routine);
        List<Routine> routines = new ArrayList<>(List.of(routine));
        List<Action.ForIn> receivers = new ArrayList<>();
        for (Frame at = frame; generators.isInlined(routine); at = run.stack().frames[at.caller]) {
            Generators.Taker taker = generators.takerAt(at.site);
            routine = taker.routine();
            routines.add(routine);
            receivers.add(taker.loop());
        }
        return new HotCode(generators, routines, receivers, loop);
    }

    public String subject() {
        return loop == null ? routines.get(0).name() : TierLog.LOOP;
    }

    public Span span() {
        return loop == null ? routines.get(0).span() : loop.span();
    }
}
