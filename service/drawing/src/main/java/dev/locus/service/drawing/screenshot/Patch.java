package dev.locus.service.drawing.screenshot;

import dev.locus.actuator.Box;
import dev.locus.service.pictures.ink.Mask;
import dev.locus.source.RunContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Pixels that hang together: a connected component of a mask. */
final class Patch {
    // About what one run costs while the patches are found, with its share of a patch.
    private static final int BYTES_A_RUN = 96;
    private static final int RUNS_A_CHECK = 1 << 14;

    private record Run(int y, int left, int right) {}

    private final List<Run> runs = new ArrayList<>(2);
    private Box bounds;
    private int count;

    private Patch(Run first) {
        bounds = new Box(first.left(), first.y(), first.right(), first.y());
    }

    /** The patches of a mask, the one with the largest bounds first. Pixels within both reaches of each other hang together. */
    static List<Patch> allOf(Mask mask, int reach, int reachUp, RunContext context) {
        List<Run> runs = new ArrayList<>();
        mask.forEachRun((y, left, right) -> {
            runs.add(new Run(y, left, right));
            if (runs.size() % RUNS_A_CHECK == 0) {
                context.reserve((long) BYTES_A_RUN * RUNS_A_CHECK);
            }
        });
        int[] parents = IntStream.range(0, runs.size()).toArray();
        // For each of the rows within reach, from this one upwards, the first run that a later run can still touch.
        int[] cursors = new int[reachUp + 1];
        for (int i = 0; i < parents.length; i++) {
            if (i % RUNS_A_CHECK == 0) {
                context.check();
            }
            Run run = runs.get(i);
            for (int up = 0; up <= reachUp; up++) {
                while (isBefore(runs.get(cursors[up]), run.y() - up, run.left() - reach)) {
                    cursors[up]++;
                }
                for (int j = cursors[up];
                        j < i && runs.get(j).y() == run.y() - up && runs.get(j).left() <= run.right() + reach;
                        j++) {
                    parents[root(parents, i)] = root(parents, j);
                }
            }
        }
        Map<Integer, Patch> patches = new LinkedHashMap<>();
        for (int i = 0; i < parents.length; i++) {
            Run run = runs.get(i);
            patches.computeIfAbsent(root(parents, i), first -> new Patch(run)).add(run);
        }
        return patches.values().stream()
                .sorted(Comparator.comparingInt(patch -> -patch.bounds.width() - patch.bounds.height()))
                .toList();
    }

    Box bounds() {
        return bounds;
    }

    int count() {
        return count;
    }

    /** The share of its bounds that it fills. */
    double density() {
        return (double) count / bounds.area();
    }

    /** How many strokes a horizontal line through it crosses, on average. */
    double crossings() {
        return (double) runs.size() / bounds.height();
    }

    /** The share of its pixels that are in a mask. */
    double shareIn(Mask mask) {
        return (double) runs.stream()
                        .mapToInt(run -> mask.countRun(run.y(), run.left(), run.right(), mask))
                        .sum()
                / count;
    }

    boolean anyMatch(Predicate<Mask.Pixel> test) {
        for (Run run : runs) {
            for (int x = run.left(); x <= run.right(); x++) {
                if (test.test(new Mask.Pixel(x, run.y()))) {
                    return true;
                }
            }
        }
        return false;
    }

    void addTo(Mask mask) {
        runs.forEach(run -> mask.addRun(run.y(), run.left(), run.right()));
    }

    private void add(Run run) {
        runs.add(run);
        count += run.right() - run.left() + 1;
        bounds = bounds.union(new Box(run.left(), run.y(), run.right(), run.y()));
    }

    private static boolean isBefore(Run run, int y, int x) {
        return run.y() < y || (run.y() == y && run.right() < x);
    }

    private static int root(int[] parents, int start) {
        int at = start;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }
}
