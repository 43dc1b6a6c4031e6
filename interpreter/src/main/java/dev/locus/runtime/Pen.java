package dev.locus.runtime;

import dev.locus.math.Arithmetic;
import dev.locus.operation.Block;
import dev.locus.operation.Curve;
import dev.locus.operation.Op;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
import dev.locus.operation.Plotter;
import dev.locus.semantic.Action;
import dev.locus.semantic.CheckedProgram;
import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Diagnostics;
import dev.locus.source.Halt;
import dev.locus.source.Hint;
import dev.locus.source.Span;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes a run's operations, for every tier: it checks and rounds settings, and gathers points into blocks. */
public final class Pen {
    public static final int MAX_DIAMETER = 256;

    private final OperationSink sink;
    private final @Nullable Plotter plotter;
    private final Block block;
    private final Budget budget;
    private final Diagnostics diagnostics;

    private long undefined;
    private Span undefinedAt = Span.START;
    private @Nullable Span call;
    // Those that have been flushed.
    private long points;
    private int rgb;
    // The colour that the sink has, which is that of the points in the block.
    private int sentRgb;
    private Span colourAt = Span.START;
    private int dotCost;

    public Pen(CheckedProgram program, OperationSink sink, Budget budget, Diagnostics diagnostics) {
        this.sink = sink;
        plotter = sink.plotter();
        block = new Block(draw -> program.draws().get(draw).span());
        this.budget = budget;
        this.diagnostics = diagnostics;
        limitBlock();
    }

    public void set(Op op, double a, double b, double c, Span at) {
        requireFinite(a, at);
        requireFinite(b, at);
        requireFinite(c, at);
        switch (op) {
            case SET_COLOR -> colour(rgb(a, b, c), at);
            case SET_BG -> send(new Operation(op, channel(a), channel(b), channel(c), at));
            case SET_SIZE -> {
                dotCost = (int) Math.max(1, Math.min(MAX_DIAMETER, Arithmetic.round(a))) - 1;
                send(new Operation(op, dotCost + 1, 0, 0, at));
                if (plotter != null) {
                    plotter.colour(rgb);
                }
            }
            default -> send(new Operation(op, a, b, c, at));
        }
    }

    /** Sets the colour of an {@code OF}. Returns the previous colour, which {@link #colour} must restore. */
    public int tint(double red, double green, double blue, Span at) {
        int previous = rgb;
        set(Op.SET_COLOR, red, green, blue, at);
        return previous;
    }

    public void colour(int newRgb, Span at) {
        rgb = newRgb;
        colourAt = at;
        // A picture's sink needs a colour only for a block. So thick dots with the same OF stay in one.
        if (plotter == null) {
            sendColour();
        } else if (dotCost == 0) {
            plotter.colour(newRgb);
        }
    }

    private void sendColour() {
        flushBlock();
        sentRgb = rgb;
        pass(new Operation(Op.SET_COLOR, rgb >> 16, (rgb >> 8) & 0xFF, rgb & 0xFF, colourAt));
    }

    private void catchUpOnColour() {
        if (sentRgb != rgb) {
            sendColour();
        }
    }

    private void send(Operation operation) {
        catchUpOnColour();
        flush();
        pass(operation);
    }

    private void pass(Operation operation) {
        sink.set(operation);
        limitBlock();
    }

    /** Draws one point and charges the steps for its dot's size. A point that is not finite is only counted as undefined. */
    public void draw(double x, double y, Action.Draw draw) {
        if (Double.isFinite(x) && Double.isFinite(y)) {
            budget.charge(dotCost, draw.span());
            drawPaid(x, y, draw);
            return;
        }
        if (!draw.span().equals(undefinedAt)) {
            reportUndefined();
            undefinedAt = draw.span();
        }
        undefined++;
        block.endStroke();
    }

    /** Draws a finite point whose steps are already charged. */
    public void drawPaid(double x, double y, Action.Draw draw) {
        if (plotter != null && dotCost == 0 && plotter.plot(x, y)) {
            return;
        }
        catchUpOnColour();
        if (!block.tryAdd(x, y, draw.id())) {
            block.add(x, y, draw.id());
            flush();
        }
    }

    /**
     * Draws the turns of a loop, whose points are all finite and whose steps are already charged. Each statement has two arrays, for
     * its x and its y.
     */
    public void drawTurns(double[][] coordinates, int count, List<Action.Draw> draws) {
        // A sink with a plotter makes a picture, which points of one colour give in any order.
        if (sink.wantsStrokes()
                || (draws.size() > 1 && plotter == null)
                || block.count() + count >= sink.pointsToEnd()) {
            for (int i = 0; i < count; i++) {
                for (int draw = 0; draw < draws.size(); draw++) {
                    drawPaid(coordinates[2 * draw][i], coordinates[2 * draw + 1][i], draws.get(draw));
                }
            }
            return;
        }
        catchUpOnColour();
        flush();
        for (int draw = 0; draw < draws.size(); draw++) {
            points += count;
            sink.draw(
                    coordinates[2 * draw],
                    coordinates[2 * draw + 1],
                    count,
                    draws.get(draw).span());
        }
        limitBlock();
    }

    /** Compiled code gives its usual points straight to the plotter or, if there is none, to the block. */
    public @Nullable Plotter plotter() {
        return plotter;
    }

    public Block block() {
        return block;
    }

    /** Takes back the last points that compiled code gave straight, as the steps had run out before them. */
    public void takeBack(int count) {
        if (plotter == null) {
            block.cut(block.count() - count);
        } else {
            // A run that fails has no picture, so their ink may stay.
            points -= count;
        }
    }

    boolean wantsStrokes() {
        return sink.wantsStrokes();
    }

    public boolean wantsCurves() {
        return sink.wantsCurves();
    }

    public void curve(Curve curve) {
        flush();
        sink.curve(curve);
    }

    public boolean wantsCalls() {
        return sink.wantsCalls();
    }

    /** See {@link OperationSink#calledFrom}. */
    public void calledFrom(@Nullable Span topLevelCall) {
        if (!Objects.equals(call, topLevelCall)) {
            flush();
            call = topLevelCall;
            sink.calledFrom(call);
        }
    }

    /** The steps that each point costs for its size. */
    public int dotCost() {
        return dotCost;
    }

    /** A plotter's points count once they are flushed. */
    public long points() {
        return points + block.count();
    }

    public void flush() {
        if (plotter != null) {
            points += plotter.flush();
        }
        flushBlock();
    }

    private void flushBlock() {
        if (undefined > 0 || block.count() > 0) {
            reportUndefined();
            sendBlock();
        }
    }

    private void sendBlock() {
        try {
            if (block.count() > 0) {
                sink.draw(block);
            }
        } finally {
            // A sink that ends the run has cut the block to what it took.
            points += block.count();
            block.clear();
            limitBlock();
        }
    }

    /** Called whenever the sink has received something, as it may then be nearer to where it ends the run. */
    private void limitBlock() {
        block.sendAt(sink.pointsToEnd());
    }

    private void reportUndefined() {
        if (undefined > 0) {
            diagnostics.count(
                    Diagnostic.of(Code.UNDEFINED_POINTS, undefinedAt).withHint(Hint.Kind.UNDEFINED_VALUES.with()),
                    undefined);
            undefined = 0;
        }
    }

    static void requireFinite(double value, Span at) {
        if (!Double.isFinite(value)) {
            throw new Halt(Diagnostic.of(Code.NOT_FINITE, at, value).withHint(Hint.Kind.UNDEFINED_VALUES.with()));
        }
    }

    /** The colour of three finite channels. */
    public static int rgb(double red, double green, double blue) {
        return channel(red) << 16 | channel(green) << 8 | channel(blue);
    }

    private static int channel(double value) {
        return Math.max(0, Math.min(255, (int) value));
    }
}
