package dev.locus.tier.jit;

import static java.util.Objects.requireNonNull;

import dev.locus.semantic.Action;
import dev.locus.semantic.CheckedProgram;
import dev.locus.semantic.Routine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Which loops take the values of each of a program's generators. Most generators are inlined into those loops. One that
 * leads to a recursion cannot be, so it is called: see {@link GeneratorCalls}.
 */
public final class Generators {
    /** A loop over a generator, and the routine that it is in. */
    record Taker(Routine routine, Action.ForIn loop) {
        int site() {
            return loop.generator().site();
        }
    }

    private final Map<Integer, Taker> bySite = new HashMap<>();
    private final Map<Integer, List<Taker>> byGenerator = new HashMap<>();
    // For each routine, how many of its loops take from a generator that is not known to be inlined.
    private final int[] openLoops;

    public Generators(CheckedProgram program) {
        openLoops = new int[program.routines().size()];
        program.routines().forEach(routine -> add(routine, routine.body()));
        Deque<Routine> inlined = new ArrayDeque<>(
                program.routines().stream().filter(this::isInlined).toList());
        while (!inlined.isEmpty()) {
            for (Taker taker : takersOf(inlined.remove())) {
                openLoops[taker.routine().index()]--;
                if (isInlined(taker.routine())) {
                    inlined.add(taker.routine());
                }
            }
        }
    }

    private void add(Routine routine, List<Action> actions) {
        for (Action action : actions) {
            if (action instanceof Action.ForIn loop) {
                Taker taker = new Taker(routine, loop);
                bySite.put(taker.site(), taker);
                byGenerator
                        .computeIfAbsent(loop.generator().routine(), first -> new ArrayList<>())
                        .add(taker);
                openLoops[routine.index()]++;
            }
            action.blocks().forEach(block -> add(routine, block));
        }
    }

    /** False for a routine that is no generator. */
    public boolean isInlined(Routine routine) {
        return routine.generator() && openLoops[routine.index()] == 0;
    }

    /** Whether it is a called generator, or has a loop over one. */
    boolean callsAny(Routine routine) {
        return openLoops[routine.index()] > 0;
    }

    Taker takerAt(int site) {
        return requireNonNull(bySite.get(site));
    }

    /** In the order of the source. */
    List<Taker> takersOf(Routine generator) {
        return byGenerator.getOrDefault(generator.index(), List.of());
    }
}
