package dev.locus.runtime;

import dev.locus.math.Arithmetic;
import dev.locus.operation.Curve;
import dev.locus.operation.Op;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
import dev.locus.operation.PenState;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Diagnostics;
import dev.locus.source.Halt;
import dev.locus.source.Hint;
import dev.locus.source.Span;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes a run's operations, for every tier: it checks and rounds settings, and gathers points into blocks. */
public final class Pen {
    public static final int MAX_DIAMETER = 256;

    private final OperationSink sink;
    private final boolean wantsCalls;
    private final CallStack stack;
    private final Budget budget;
    private final Diagnostics diagnostics;

    private final double[] xs = new double[OperationSink.BLOCK];
    private final double[] ys = new double[OperationSink.BLOCK];
    private int pending;
    private long undefined;
    private Span pendingAt = Span.START;

    private @Nullable Span call;
    private long points;
    private PenState state = new PenState();
    private int dotCost;
    // Counts the settings and the undefined points. With the points, those are all that a rewind must pass over.
    private long others;
    private long toPassOver;

    /** A moment of the run that the pen can go back to. */
    public record Mark(long made, PenState state) {}

    public Pen(OperationSink sink, CallStack stack, Budget budget, Diagnostics diagnostics) {
        this.sink = sink;
        wantsCalls = sink.wantsCalls();
        this.stack = stack;
        this.budget = budget;
        this.diagnostics = diagnostics;
    }

    public void set(Op op, double a, double b, double c, Span at) {
        requireFinite(a, at);
        requireFinite(b, at);
        requireFinite(c, at);
        Operation operation = switch (op) {
            case SET_COLOR, SET_BG -> new Operation(op, channel(a), channel(b), channel(c), at);
            case SET_SIZE -> new Operation(op, Math.max(1, Math.min(MAX_DIAMETER, Arithmetic.round(a))), 0, 0, at);
            default -> new Operation(op, a, b, c, at);
        };
        state.set(operation);
        if (op == Op.SET_SIZE) {
            dotCost = state.diameter() - 1;
        }
        if (!passesOver()) {
            others++;
            flush();
            sink.set(operation);
        }
    }

    /** Sets the colour of an {@code OF}. Returns the previous colour, which {@link #untint} must restore. */
    public int tint(double red, double green, double blue, Span at) {
        int previous = state.rgb();
        set(Op.SET_COLOR, red, green, blue, at);
        return previous;
    }

    public void untint(int previous, Span at) {
        set(Op.SET_COLOR, previous >> 16, (previous >> 8) & 0xFF, previous & 0xFF, at);
    }

    /**
     * Draws one point and charges the steps for its dot's size. A point that is not finite is only counted as
     * undefined.
     */
    public void draw(double x, double y, Span at) {
        boolean defined = Double.isFinite(x) && Double.isFinite(y);
        if (defined) {
            budget.charge(dotCost, at);
        }
        if (passesOver()) {
            return;
        }
        noteCall();
        if (defined) {
            drawPaid(x, y, at);
            return;
        }
        makeRoom(at);
        if (pending > 0 || undefined == 0) {
            endStroke();
        }
        undefined++;
        others++;
    }

    /**
     * Draws a finite point whose steps are already charged, if it fits in the current block. It calls nothing, so that
     * the JVM inlines it into compiled code.
     */
    @SuppressWarnings("ReferenceEquality") // An equal span only takes the slower way.
    public boolean tryDraw(double x, double y, Span at) {
        int next = pending;
        if (next == OperationSink.BLOCK || at != pendingAt) {
            return false;
        }
        xs[next] = x;
        ys[next] = y;
        pending = next + 1;
        return true;
    }

    /** Draws a finite point whose steps are already charged. */
    public void drawPaid(double x, double y, Span at) {
        while (!tryDraw(x, y, at)) {
            makeRoom(at);
        }
    }

    private void makeRoom(Span at) {
        if (pending == OperationSink.BLOCK || at.start() != pendingAt.start() || at.end() != pendingAt.end()) {
            flush();
        }
        pendingAt = at;
    }

    /** Draws a block of points that are all finite, and whose steps are already charged. */
    public void drawBlock(double[] blockXs, double[] blockYs, int count, Span at) {
        if (toPassOver > 0) {
            for (int i = 0; i < count; i++) {
                if (!passesOver()) {
                    drawPaid(blockXs[i], blockYs[i], at);
                }
            }
            return;
        }
        noteCall();
        flush();
        points += count;
        sink.draw(blockXs, blockYs, count, at);
    }

    /** Whether the sink needs to know nothing of the loops and calls that the operations come from. */
    public boolean wantsOnlyOperations() {
        return !wantsCalls && !sink.wantsStrokes() && !sink.wantsCurves();
    }

    public Mark mark() {
        return new Mark(made(), state.copy());
    }

    /**
     * Prepares for the code since the mark to run again. The sink already has that code's operations, so the pen passes
     * over as many. It still charges their steps and follows their settings.
     */
    public void rewind(Mark mark) {
        toPassOver = made() - mark.made();
        state = mark.state();
        dotCost = state.diameter() - 1;
    }

    private long made() {
        return points + pending + others;
    }

    private boolean passesOver() {
        if (toPassOver == 0) {
            return false;
        }
        toPassOver--;
        return true;
    }

    boolean wantsStrokes() {
        return sink.wantsStrokes();
    }

    void endStroke() {
        if (wantsStrokes()) {
            flush();
            sink.endStroke();
        }
    }

    public boolean wantsCurves() {
        return sink.wantsCurves();
    }

    public void curve(Curve curve) {
        noteCall();
        flush();
        sink.curve(curve);
    }

    /** The steps that each point costs for its size. */
    public int dotCost() {
        return dotCost;
    }

    public long points() {
        return points + pending;
    }

    public void flush() {
        if (undefined > 0) {
            diagnostics.count(
                    Diagnostic.of(Code.UNDEFINED_POINTS, pendingAt).withHint(Hint.Kind.UNDEFINED_VALUES.with()),
                    undefined);
            undefined = 0;
        }
        if (pending > 0) {
            int count = pending;
            pending = 0;
            points += count;
            sink.draw(xs, ys, count, pendingAt);
        }
    }

    private void noteCall() {
        if (wantsCalls && !Objects.equals(call, stack.topLevelCall())) {
            flush();
            call = stack.topLevelCall();
            sink.calledFrom(call);
        }
    }

    static void requireFinite(double value, Span at) {
        if (!Double.isFinite(value)) {
            throw new Halt(Diagnostic.of(Code.NOT_FINITE, at, value).withHint(Hint.Kind.UNDEFINED_VALUES.with()));
        }
    }

    private static int channel(double value) {
        return Math.max(0, Math.min(255, (int) value));
    }
}
