package dev.locus.service.drawing.figure;

import static java.util.Objects.requireNonNull;

import dev.locus.actuator.Projection;
import dev.locus.actuator.Transform;
import dev.locus.operation.Block;
import dev.locus.operation.Curve;
import dev.locus.operation.Operation;
import dev.locus.operation.OperationSink;
import dev.locus.source.Span;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Passes a run's operations to a {@link FigureSink}, with each point put on the plane. */
public final class Sketcher implements OperationSink {
    private final Projection projection = new Projection(Transform.STANDARD);
    private final FigureSink sink;
    private final @Nullable Pieces pieces;
    private final @Nullable CurveFiller curves;
    private @Nullable Span call;
    // Within the current call.
    private final Map<Span, Integer> pieceOfDraw = new HashMap<>();
    private int piece = -1;

    private Sketcher(FigureSink sink, @Nullable Pieces pieces, CurveFiller.@Nullable Effort effort) {
        this.sink = sink;
        this.pieces = pieces;
        curves = effort == null ? null : new CurveFiller(sink, projection, effort);
    }

    /** Sends only the settings and the dots, which is the cheapest. */
    public static Sketcher ofDots(FigureSink sink) {
        return new Sketcher(sink, null, null);
    }

    /** The same, and which piece each dot belongs to. */
    public static Sketcher ofStatements(FigureSink sink, Pieces pieces) {
        return new Sketcher(sink, pieces, null);
    }

    public static Sketcher ofReference(FigureSink sink, Pieces pieces) {
        return new Sketcher(sink, pieces, CurveFiller.Effort.FOR_A_REFERENCE);
    }

    public static Sketcher ofSubmission(FigureSink sink, Pieces pieces) {
        return new Sketcher(new Chords(sink), pieces, CurveFiller.Effort.FOR_A_SUBMISSION);
    }

    @Override
    public void set(Operation operation) {
        projection.pen.set(operation);
        sink.set(operation);
    }

    @Override
    public void draw(double[] xs, double[] ys, int count, Span at) {
        enter(at);
        projection.project(xs, ys, count);
        sink.dots(projection.xs, projection.ys, count);
    }

    @Override
    public void draw(Block block) {
        // Statements that take turns mostly belong to one piece, and their points can then stay together.
        boolean isOnePiece = true;
        for (int from = 0; pieces != null && isOnePiece && from < block.count(); from = block.endOfStatement(from)) {
            isOnePiece = pieceOf(block.at(from)) == pieceOf(block.at(0));
        }
        if (isOnePiece) {
            draw(block.xs, block.ys, block.count(), block.at(0));
        } else {
            OperationSink.super.draw(block);
        }
    }

    @Override
    public boolean wantsCurves() {
        return curves != null;
    }

    @Override
    public void curve(Curve curve) {
        enter(curve.drawnAt());
        requireNonNull(curves).fill(curve);
    }

    @Override
    public boolean wantsCalls() {
        return pieces != null;
    }

    @Override
    public void calledFrom(@Nullable Span topLevelCall) {
        call = topLevelCall;
        pieceOfDraw.clear();
    }

    private void enter(Span draw) {
        if (pieces != null && pieceOf(draw) != piece) {
            piece = pieceOf(draw);
            sink.piece(piece);
        }
    }

    private int pieceOf(Span draw) {
        return pieceOfDraw.computeIfAbsent(draw, first -> requireNonNull(pieces).of(draw, call));
    }
}
