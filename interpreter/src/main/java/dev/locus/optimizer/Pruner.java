package dev.locus.optimizer;

import dev.locus.operation.Op;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
import dev.locus.operation.PenState;
import dev.locus.source.Span;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** The optimiser's second pass. It forwards the visible points, and before each one only the settings that it needs. */
public final class Pruner implements OperationSink {
    private final LongPredicate keeps;
    private final Savings surveyed;
    private final OperationSink next;
    private final PenState passedOn = new PenState();
    // The settings that have not been forwarded yet, in the order in which they were made.
    private final Map<Op, Operation> waiting = new LinkedHashMap<>();
    private final double[] keptXs = new double[BLOCK];
    private final double[] keptYs = new double[BLOCK];
    private @Nullable Operation background;
    private long seen;
    private long removed;
    private long settings;

    Pruner(LongPredicate keeps, Savings surveyed, OperationSink next) {
        this.keeps = keeps;
        this.surveyed = surveyed;
        this.next = next;
    }

    @Override
    public void set(Operation operation) {
        if (operation.op() == Op.CLEAR) {
            removed++;
            return;
        }
        settings++;
        if (operation.op() == Op.SET_BG) {
            background = operation;
        } else {
            waiting.remove(operation.op());
            waiting.put(operation.op(), operation);
        }
    }

    @Override
    public void draw(double[] xs, double[] ys, int count, Span at) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (keeps.test(seen++)) {
                keptXs[kept] = xs[i];
                keptYs[kept++] = ys[i];
            }
        }
        removed += count - kept;
        if (kept > 0) {
            waiting.values().forEach(this::passOn);
            waiting.clear();
            next.draw(keptXs, keptYs, kept, at);
        }
    }

    /** Call it when the run has ended, as only the last background counts. */
    public Savings finish() {
        if (background != null) {
            passOn(background);
        }
        // The first pass counted every hidden point as removed, but those that a fit depends on were kept.
        // Correct the counts.
        long stayed = surveyed.repeated() + surveyed.covered() + surveyed.offCanvas() + surveyed.cleared() - removed;
        long covered = Math.max(0, surveyed.covered() - stayed);
        return new Savings(
                Math.max(0, surveyed.repeated() - stayed + surveyed.covered() - covered),
                covered,
                surveyed.offCanvas(),
                surveyed.cleared(),
                settings);
    }

    private void passOn(Operation setting) {
        if (!Arrays.equals(passedOn.get(setting.op()).args(), setting.args())) {
            passedOn.set(setting);
            settings--;
            next.set(setting);
        }
    }
}
