package dev.locus.service.drawing.compare;

import static java.util.Objects.requireNonNull;

import dev.locus.Analysis;
import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.service.drawing.figure.Pieces;
import dev.locus.service.drawing.figure.Sketcher;
import dev.locus.service.drawing.marking.PartScores;
import dev.locus.service.messages.Message;
import dev.locus.service.pictures.ink.Ink;
import dev.locus.service.pictures.ink.Mask;
import dev.locus.service.pictures.ink.Runs;
import dev.locus.service.runs.Reruns;
import dev.locus.source.RunContext;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A submission as its author would have drawn it with the reference's pen and no filling. It is marked as strictly as any
 * drawing, so a flood, which becomes its rim, hits nothing inside it by luck.
 *
 * @param thickened the middle of the strokes that were thicker
 * @param rims of the areas that were filled
 */
record Outlines(Ink ink, TracedInk statements, Mask thickened, Mask rims) {
    /** Empty if there is nothing to undo. */
    static Optional<Outlines> of(
            Interpreter interpreter, Job job, Analysis analysis, Target target, Ink drawn, RunContext context) {
        if (drawn.pixels().without(target.near).count() == 0) {
            return Optional.empty();
        }
        Outliner outliner = new Outliner(target, context);
        Reruns.run(interpreter, job, Sketcher.ofStatements(outliner, new Pieces(job.source(), analysis)));
        return outliner.finish();
    }

    /** The scores, with a note on each piece that was drawn otherwise. */
    PartScores withManners(ScoredMatch scored) {
        Target target = scored.match().against();
        Mask thick = thickened.grown(target.tolerance);
        Mask filled = rims.grown(target.tolerance);
        Map<Integer, Runs> runs = scored.partScores().isOneFigure()
                ? Map.of(0, Runs.of(target.ink.pixels()))
                : target.pieces.stream().collect(Collectors.toMap(Piece::number, Piece::runs));
        return scored.partScores().map(piece -> {
            Runs own = requireNonNull(runs.get(piece.number()));
            return piece.drawn(
                    2 * own.count(filled) > own.size()
                            ? Message.of("fault.filled")
                            : 2 * own.count(thick) > own.size() ? Message.of("fault.thick") : null);
        });
    }
}
