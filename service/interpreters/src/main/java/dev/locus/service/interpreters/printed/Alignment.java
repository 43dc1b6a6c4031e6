package dev.locus.service.interpreters.printed;

import com.github.difflib.algorithm.Change;
import com.github.difflib.algorithm.DiffAlgorithmListener;
import com.github.difflib.algorithm.myers.MyersDiff;
import dev.locus.service.messages.Message;
import dev.locus.source.RunContext;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * An alignment of two lists, so that one missing or extra item counts as one error and does not make all later items
 * wrong.
 *
 * @param expectedAt where the first difference is in the right list; it may be the end
 */
record Alignment(int slips, int length, int expectedAt, int printedAt, Kind kind) {
    // Aligning takes time and memory that are quadratic in the number of edits. Lists that need more edits than this
    // are compared position by position.
    private static final int MOST_EDITS = 400;

    enum Kind {
        SAME,
        MISSING,
        EXTRA,
        CHANGED
    }

    /** Says whether the right list's item at one index is the printed list's at another. */
    interface Same {
        boolean test(int expected, int printed);
    }

    private static final class TooDifferent extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    static Alignment of(int expected, int printed, Same comparison, RunContext context) {
        int length = Math.max(1, expected);
        Same same = stoppable(comparison, context);
        List<Change> changes;
        try {
            changes = changes(expected, printed, same);
        } catch (TooDifferent many) {
            int[] wrong = IntStream.range(0, Math.max(expected, printed))
                    .filter(i -> i >= expected || i >= printed || !same.test(i, i))
                    .toArray();
            return new Alignment(
                    wrong.length, length, wrong[0], wrong[0], kind(wrong[0] < expected, wrong[0] < printed));
        }
        int slips = changes.stream()
                .mapToInt(change ->
                        Math.max(change.endOriginal - change.startOriginal, change.endRevised - change.startRevised))
                .sum();
        return changes.stream()
                .min(Comparator.comparingInt(change -> change.startOriginal))
                .map(first -> new Alignment(
                        slips,
                        length,
                        first.startOriginal,
                        first.startRevised,
                        kind(first.endOriginal > first.startOriginal, first.endRevised > first.startRevised)))
                .orElse(new Alignment(0, length, expected, printed, Kind.SAME));
    }

    /** For each printed item, the index of the right item that it is aligned with, or -1 if there is none. */
    static int[] partners(int expected, int printed, Same comparison, RunContext context) {
        Same same = stoppable(comparison, context);
        List<Change> changes;
        try {
            changes = changes(expected, printed, same);
        } catch (TooDifferent many) {
            return IntStream.range(0, printed)
                    .map(i -> i < expected && same.test(i, i) ? i : -1)
                    .toArray();
        }
        BitSet missing = new BitSet();
        BitSet extra = new BitSet();
        for (Change change : changes) {
            missing.set(change.startOriginal, change.endOriginal);
            extra.set(change.startRevised, change.endRevised);
        }
        int[] partners = new int[printed];
        int last = -1;
        for (int j = 0; j < printed; j++) {
            partners[j] = extra.get(j) ? -1 : missing.nextClearBit(last + 1);
            last = Math.max(last, partners[j]);
        }
        return partners;
    }

    /** The functions give the line and the text of the right list's items, and the text of the printed ones. */
    Comparison comparison(
            PrintedStage stage, IntUnaryOperator line, IntFunction<String> expected, IntFunction<String> printed) {
        if (kind == Kind.SAME) {
            return Comparison.same(Message.of("stage.same." + stage, expectedAt));
        }
        return Comparison.differing(
                1 - (double) slips / length,
                Message.of(
                        "stage." + kind,
                        line.applyAsInt(expectedAt),
                        kind == Kind.EXTRA ? "" : expected.apply(expectedAt),
                        kind == Kind.MISSING ? "" : printed.apply(printedAt)));
    }

    private static List<Change> changes(int expected, int printed, Same same) {
        return new MyersDiff<Integer>(same::test).computeDiff(indices(expected), indices(printed), editLimit());
    }

    private static Same stoppable(Same same, RunContext context) {
        return (i, j) -> {
            context.poll();
            return same.test(i, j);
        };
    }

    private static Kind kind(boolean hasExpected, boolean hasPrinted) {
        return !hasPrinted ? Kind.MISSING : hasExpected ? Kind.CHANGED : Kind.EXTRA;
    }

    private static List<Integer> indices(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    private static DiffAlgorithmListener editLimit() {
        return new DiffAlgorithmListener() {
            private int edits;

            @Override
            public void diffStart() {}

            @Override
            public void diffStep(int value, int max) {
                if (++edits > MOST_EDITS) {
                    throw new TooDifferent();
                }
            }

            @Override
            public void diffEnd() {}
        };
    }
}
