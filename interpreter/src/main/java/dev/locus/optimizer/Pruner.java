package dev.locus.optimizer;

import static java.util.Objects.requireNonNull;

import dev.locus.operation.Op;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
import dev.locus.source.Span;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** The optimiser's second pass. It passes on the points that show, each after just the settings that it needs. */
public final class Pruner implements OperationSink {
    private final LongPredicate keeps;
    private final Savings surveyed;
    private final OperationSink next;
    private final Map<Op, Operation> passedOn = new EnumMap<>(Op.class);
    // In the order in which they were made.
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
        for (Op op : Op.values()) {
            double usual = op == Op.SET_BG ? 0xFF : op == Op.SET_SCALE || op == Op.SET_SIZE ? 1 : 0;
            passedOn.put(op, new Operation(op, usual, usual, usual, Span.START));
        }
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
        // The few hidden points that a fit depends on were counted as removed, but stayed.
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
        Operation before = requireNonNull(passedOn.put(setting.op(), setting));
        if (!Arrays.equals(before.args(), setting.args())) {
            settings--;
            next.set(setting);
        }
    }
}
