package dev.locus.service.drawing.compare;

import dev.locus.operation.PenState;
import dev.locus.service.messages.Message;
import dev.locus.service.pictures.ink.Mask;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks among a drawing's stray ink for pieces of the target that are a little moved, turned or resized. */
final class NearMisses {
    private static final int SAMPLES = 96;
    private static final int SLACK = 2;
    private static final int SURROUNDINGS = 6;
    private static final double MOST_MISSES = 0.1;
    private static final double LEAST_STRAY = 0.25;
    private static final double LEAST_ISOLATION = 0.75;
    private static final double CLEARLY_BETTER = 0.1;
    private static final int LEAST_MOVE_ALLOWED = 20;
    private static final double SIZE_STEP = 0.005;
    private static final double DEGREE_STEP = 0.5;

    /** {@code band} is the place of the piece as the submission has it. */
    record Found(Message how, Mask band) {}

    private record Fit(Nudge nudge, double value) {}

    private final Target target;
    private final TracedInk tracedInk;
    private final Mask reached;
    // The stray ink that no piece has claimed, and the pixels within one and two of it.
    private final List<Mask> loose = new ArrayList<>();

    NearMisses(Target target, TracedInk tracedInk) {
        this.target = target;
        this.tracedInk = tracedInk;
        reached = tracedInk.traced().grown(SLACK);
        Mask stray = tracedInk.traced().without(target.near);
        loose.addAll(List.of(stray, stray.grown(1), stray.grown(SLACK)));
    }

    /** Ink that is found for one piece is not found for another. */
    Optional<Found> find(Piece piece) {
        Mask pixels = piece.runs().mask();
        Extent extent = Extent.of(pixels.bounds().orElseThrow());
        double farthest = Math.max(LEAST_MOVE_ALLOWED, Math.max(0.1 * target.ink.span(), 0.15 * extent.span()));
        if (loose.get(0)
                        .within(pixels.box().grownBy((int) (farthest + 0.15 * extent.span())))
                        .count()
                == 0) {
            return Optional.empty();
        }
        Trials trials = new Trials(pixels.and(target.ink.pixels()), extent, farthest);
        PenState pen = piece.landmarks().lastPen;
        // The simplest explanation comes first, and another replaces it only if it is clearly better.
        trials.tryAll(moves(extent, farthest), true);
        trials.tryAll(sizes(pen.originX(), pen.originY()), false);
        trials.tryAll(turns(pen.originX(), pen.originY()), false);
        trials.tryAll(sizes(extent.centreX(), extent.centreY()), false);
        trials.tryAll(turns(extent.centreX(), extent.centreY()), false);
        trials.tryAll(ontoStatements(piece, extent), true);
        return Optional.ofNullable(trials.best).flatMap(fit -> claim(piece, extent, fit.nudge()));
    }

    private static Stream<Nudge> moves(Extent extent, double farthest) {
        int steps = (int) farthest / 3;
        return IntStream.range(0, (2 * steps + 1) * (2 * steps + 1))
                .mapToObj(i -> new Nudge(
                        extent.centreX(),
                        extent.centreY(),
                        1,
                        0,
                        3 * outwards(i % (2 * steps + 1)),
                        3 * outwards(i / (2 * steps + 1))));
    }

    private static Stream<Nudge> sizes(double x, double y) {
        return IntStream.rangeClosed(1, (int) (2 * (Nudge.MOST_SIZE - 1) / SIZE_STEP))
                .mapToObj(i -> new Nudge(x, y, 1 + SIZE_STEP * outwards(i), 0, 0, 0));
    }

    private static Stream<Nudge> turns(double x, double y) {
        return IntStream.rangeClosed(0, (int) (2 * Nudge.MOST_DEGREES / DEGREE_STEP))
                .mapToObj(i -> new Nudge(x, y, 1, DEGREE_STEP * outwards(i), 0, 0));
    }

    // For several changes at once: at each angle, the size and the move that give the piece a statement's bounds.
    private Stream<Nudge> ontoStatements(Piece piece, Extent extent) {
        List<Extent> bounds = tracedInk.statements().stream()
                .filter(statement -> statement.runs().count(loose.get(0))
                        >= LEAST_STRAY * statement.runs().size())
                .map(statement -> statement.landmarks().extent())
                .filter(other -> other.girth() > extent.girth() / 2 && other.girth() < 2 * extent.girth())
                .toList();
        double[] xs = piece.landmarks().samples.stream()
                .mapToDouble(Landmarks.Sample::x)
                .toArray();
        double[] ys = piece.landmarks().samples.stream()
                .mapToDouble(Landmarks.Sample::y)
                .toArray();
        return bounds.isEmpty()
                ? Stream.empty()
                : turns(extent.centreX(), extent.centreY()).flatMap(turn -> {
                    Extent turned = turn.extentOf(xs, ys);
                    return bounds.stream().filter(turned::hasShapeOf).map(other -> {
                        double size = other.girth() / turned.girth();
                        return new Nudge(
                                turn.pivotX,
                                turn.pivotY,
                                size,
                                turn.degrees,
                                other.centreX() - turn.pivotX - size * (turned.centreX() - turn.pivotX),
                                other.centreY() - turn.pivotY - size * (turned.centreY() - turn.pivotY));
                    });
                });
    }

    /** Counts 0, 1, -1, 2, -2 and so on, so that the smaller of two changes wins a tie. */
    private static int outwards(int index) {
        return index % 2 == 0 ? -index / 2 : (index + 1) / 2;
    }

    // A piece that only lies along a longer line, or in a thicket of ink, has much other ink around it.
    private Optional<Found> claim(Piece piece, Extent extent, Nudge nudge) {
        Mask band = nudge.of(piece.runs(), extent).grown(SLACK);
        if (band.and(loose.get(0)).count()
                < LEAST_ISOLATION * band.grown(SURROUNDINGS).and(loose.get(0)).count()) {
            return Optional.empty();
        }
        loose.replaceAll(mask -> mask.without(band));
        return Optional.of(new Found(nudge.describe(extent), band));
    }

    /** Tries nudges on a sample of one piece's ink, and keeps the best. */
    private final class Trials {
        @Nullable
        Fit best;

        private final List<Mask.Pixel> samples;
        private final Extent extent;
        private final double farthest;

        Trials(Mask ink, Extent extent, double farthest) {
            samples = ink.sample(SAMPLES);
            this.extent = extent;
            this.farthest = farthest;
        }

        void tryAll(Stream<Nudge> nudges, boolean mayMove) {
            Optional<Fit> found = better(nudges)
                    .map(fit -> !mayMove
                            ? fit
                            : better(IntStream.range(0, 25)
                                            .mapToObj(i -> fit.nudge().movedBy(outwards(i % 5), outwards(i / 5))))
                                    .orElse(fit));
            if (found.isPresent() && (best == null || found.get().value() > best.value() + CLEARLY_BETTER)) {
                best = found.get();
            }
        }

        private Optional<Fit> better(Stream<Nudge> nudges) {
            return nudges.filter(this::isSmall)
                    .map(nudge -> new Fit(nudge, value(nudge)))
                    .filter(fit -> fit.value() > 0)
                    .reduce((first, second) -> second.value() > first.value() ? second : first);
        }

        private boolean isSmall(Nudge nudge) {
            double x = extent.centreX();
            double y = extent.centreY();
            return nudge.size >= Nudge.LEAST_SIZE
                    && nudge.size <= Nudge.MOST_SIZE
                    && Math.abs(nudge.x(x, y) - x) <= farthest
                    && Math.abs(nudge.y(x, y) - y) <= farthest;
        }

        /** How closely stray ink follows the piece once it is nudged, from 0 to 4. It is 0 if ink is lacking. */
        private double value(Nudge nudge) {
            int misses = 0;
            int stray = 0;
            int points = 0;
            for (Mask.Pixel sample : samples) {
                int x = (int) Math.round(nudge.x(sample.x(), sample.y()));
                int y = (int) Math.round(nudge.y(sample.x(), sample.y()));
                if (!reached.has(x, y)) {
                    if (++misses > MOST_MISSES * samples.size()) {
                        return 0;
                    }
                } else if (loose.get(2).has(x, y)) {
                    stray++;
                    points +=
                            2 + (loose.get(1).has(x, y) ? 1 : 0) + (loose.get(0).has(x, y) ? 1 : 0);
                } else {
                    points += tracedInk.traced().has(x, y) ? 3 : 1;
                }
            }
            return stray < LEAST_STRAY * samples.size() ? 0 : (double) points / samples.size();
        }
    }
}
