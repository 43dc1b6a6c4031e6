package dev.locus.service.drawing.compare;

import dev.locus.actuator.DotShape;
import dev.locus.actuator.Raster;
import dev.locus.service.pictures.ink.Ink;
import dev.locus.service.pictures.ink.Mask;
import dev.locus.service.pictures.ink.Runs;
import dev.locus.source.RunContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Traces a drawing as it is, again with its loops' curves filled in, and notes which piece each pixel belongs to. */
final class CurveTracer extends Tracer {
    // A raster finds a value quickest by its top byte.
    private static final int OWNER_SHIFT = 24;

    final Gaps gaps = new Gaps();
    private final Raster filled;
    // A pixel belongs to the last piece that inked it or, failing that, to the first whose curve passed through it.
    private final Raster owners;
    // Where a later piece passed too, with the earlier one in the top byte.
    private final Raster overlaps;
    private final DotShape.Runs curveRuns = this::curveRun;
    private final Map<Integer, Landmarks> landmarksOfOwner = new HashMap<>();
    private int owner = 1 << OWNER_SHIFT;
    private Landmarks pieceLandmarks = new Landmarks();

    CurveTracer(RunContext context) {
        super(context);
        filled = new Raster(Ink.PLANE, context);
        owners = new Raster(Ink.PLANE, context);
        overlaps = new Raster(Ink.PLANE, context);
        landmarksOfOwner.put(owner, pieceLandmarks);
    }

    @Override
    public void piece(int number) {
        super.piece(number);
        owner = (number + 1) << OWNER_SHIFT;
        pieceLandmarks = landmarksOfOwner.computeIfAbsent(owner, first -> new Landmarks());
    }

    @Override
    public void dot(double x, double y) {
        pieceLandmarks.note(x, y, frame(), isOnCanvas(x, y));
        super.dot(x, y);
    }

    @Override
    void noteOnCanvas(double[] xs, double[] ys, int count, Extent extent) {
        pieceLandmarks.noteOnCanvas(xs, ys, count, extent, frame());
        super.noteOnCanvas(xs, ys, count, extent);
    }

    @Override
    void paint(int x, int y) {
        claim(x, y);
        super.paint(x, y);
    }

    @Override
    public void beginGap(double x, double y) {
        gaps.begin(Gaps.pixel(x, y), pen.diameter());
    }

    @Override
    public void between(double x, double y) {
        if (isOnCanvas(x, y)) {
            gaps.add(Gaps.pixel(x, y));
            claim((int) x, (int) y);
            shape.trace((int) x, (int) y, pen.diameter(), Ink.PLANE, curveRuns);
        }
    }

    @Override
    public void endGap(double x, double y) {
        gaps.end(Gaps.pixel(x, y));
    }

    @Override
    void run(int row, int left, int right) {
        super.run(row, left, right);
        curveRun(row, left, right);
        owners.setInk(owner);
        owners.run(row, left, right);
    }

    @Override
    void clear() {
        super.clear();
        Stream.of(filled, owners, overlaps).forEach(Raster::clear);
        gaps.clear();
    }

    Ink filled() {
        return Ink.of(filled, pen.background(), Ink.COLOUR_SLACK);
    }

    /** The pixels that more than one piece passes through. */
    Mask overlaps() {
        return Mask.of(overlaps);
    }

    /** The pieces that have left some of this ink, in the order of their numbers. */
    List<Piece> pieces(Ink ink) {
        List<Piece> pieces = new ArrayList<>();
        List<Runs> byOwner = Runs.byTopByte(owners);
        landmarksOfOwner.forEach((value, own) -> {
            Runs runs = byOwner.get(value >>> OWNER_SHIFT);
            if (runs.count(ink.pixels()) > 0) {

                own.keepVisible(ink);
                pieces.add(new Piece((value >>> OWNER_SHIFT) - 1, runs, own));
            }
        });
        pieces.sort(Comparator.comparingInt(Piece::number));
        return pieces;
    }

    /** The same, each also with its pixels that a later piece drew over. Decoration on top takes nothing from a statement's aim. */
    List<Piece> piecesAsDrawn(Ink ink) {
        List<Runs> covered = Runs.byTopByte(overlaps);
        return pieces(ink).stream()
                .map(piece -> {
                    Runs more = covered.get(piece.number() + 1);
                    return more.size() == 0
                            ? piece
                            : new Piece(
                                    piece.number(), Runs.of(piece.runs().mask().or(more.mask())), piece.landmarks());
                })
                .toList();
    }

    private void claim(int x, int y) {
        int before = owners.at(x, y);
        if (before == 0) {
            owners.put(x, y, owner);
        } else if (before != owner && overlaps.at(x, y) == 0) {
            overlaps.put(x, y, before | 1);
        }
    }

    private void curveRun(int row, int left, int right) {
        filled.setInk(Raster.OPAQUE | pen.rgb());
        filled.run(row, left, right);
    }
}
