package dev.locus.service.drawing.compare;

import dev.locus.service.drawing.marking.PartScores;
import dev.locus.service.messages.Message;
import dev.locus.service.pictures.ink.Mask;
import dev.locus.service.pictures.ink.Regions;
import dev.locus.service.pictures.ink.Runs;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Scores one match part by part. {@code docs/instructor/grading.md} states the rules. */
final class PartReader {
    // A piece is whole from this coverage on if the figure as one is accepted, and from WHOLE on otherwise.
    private static final double NEARLY_WHOLE = 0.9;
    private static final double WHOLE = 0.98;
    private static final double MOSTLY = 0.5;
    private static final double NEAR_MISS_BELOW = 0.8;
    private static final double LEAST_OWN_INK = 0.15;
    private static final double LEAST_PATH_GAIN = 0.1;
    private static final double LEAST_AIM = 0.9;
    // Ink in place of a piece may be half as long again as the piece.
    private static final double STAND_IN = 1.5;

    private final Parts parts;
    private final Match match;
    private final Target target;
    private final TracedInk tracedInk;
    private final boolean exact;
    private final Mask asked;
    private final Mask own;
    private final List<Piece> pieces;
    private final Coverage path;
    private final Coverage uncrossed;
    // By the numbers of the pieces. Each is asked for several times, and takes a pass over the piece's ink.
    private final Map<Integer, Mask> regions = new HashMap<>();
    private final Map<Coverage, Map<Integer, Double>> shares = new HashMap<>();

    PartReader(Parts parts, Match match, TracedInk tracedInk, boolean exact) {
        this.exact = exact;
        this.parts = parts;
        this.match = match;
        this.tracedInk = tracedInk;
        target = match.against();
        asked = match.coverage().asked();
        own = target.pieces.size() > 1 ? asked.without(target.shared()) : asked;
        pieces = visible(parts, match);
        Mask crossings = tracedInk.traced().without(target.near).grown(target.tolerance + 2);
        path = path(crossings);
        uncrossed = match.on().count() == match.drawing().count()
                ? match.coverage()
                : cover(match.on().without(crossings));
    }

    /** The scores of a drawing that is accepted as one figure, if it has every piece too. This is cheap. */
    static Optional<ScoredMatch> ifRight(Parts parts, Match match, double acceptAt) {
        if (match.score() < acceptAt || !match.likeness().rightBackground()) {
            return Optional.empty();
        }
        Colours colours = new Colours(match);
        Map<Integer, PartScores.Piece> pieceScores = new HashMap<>();
        for (Piece piece : visible(parts, match)) {
            if (match.coverage().share(piece, match.coverage().asked()) < NEARLY_WHOLE
                    || colours.share(piece, match.coverage().asked()) < NEARLY_WHOLE) {
                return Optional.empty();
            }
            pieceScores.put(piece.number(), parts.right(piece));
        }
        return Optional.of(ScoredMatch.of(match, new PartScores(match.likeness(), parts.gather(pieceScores), 1, 0)));
    }

    private static List<Piece> visible(Parts parts, Match match) {
        return match.against().pieces.stream()
                .filter(piece ->
                        parts.has(piece) && piece.runs().count(match.coverage().asked()) > 0)
                .toList();
    }

    /** The search for pieces that are nearly right takes the longest, so a first look may leave it out. */
    ScoredMatch read(boolean withNearMisses) {
        Map<Piece, NearMisses.Found> nearMisses = withNearMisses ? nearMisses() : new LinkedHashMap<>();
        Aim aim = aim(nearMisses.values());
        // Among ink that hits only by luck, something is bound to look like a piece.
        nearMisses
                .values()
                .removeIf(found -> aim.luck() > 0.5
                        && 2 * found.band().and(aim.aimed()).count()
                                < found.band().and(match.drawing().pixels()).count());
        Coverage aimed =
                aim.unaimed().isEmpty() ? match.coverage() : cover(aim.aimed().and(match.on()));
        Colours colours = new Colours(match);
        Map<Integer, PartScores.Piece> pieceScores = new HashMap<>();
        Mask stray = match.stray();
        Guesswork guesswork = new Guesswork(
                match,
                nearMisses.values().stream().map(NearMisses.Found::band).reduce(Mask.EMPTY, Mask::or),
                aim.unaimed());
        nearMisses.values().removeIf(found -> guesswork.isOneOfMany(found.band()));
        Mask missing = match.missing();
        double wanting = 0;
        for (Piece piece : pieces) {
            Message place = parts.right(piece).place();
            NearMisses.Found near = nearMisses.get(piece);
            double hit = share(match.coverage(), piece);
            boolean isAimedAt = hit > 0 && share(aimed, piece) >= hit - LEAST_PATH_GAIN;
            Guesswork.Trust found = near != null || exact
                    ? Guesswork.Trust.FULL
                    : guesswork.trust(piece.runs().mask(), isAimedAt);
            double trust = found.overall();
            double luck =
                    exact || hit < MOSTLY ? aim.luck() : Math.max(1 - found.notGuessed(), aim.luck() * (1 - trust));
            double coverage = rounded(luck * share(aimed, piece) + (1 - luck) * hit);
            boolean lucky = coverage < hit - LEAST_PATH_GAIN;
            // A piece that is mostly missing earns nothing from the curves that only cross it.
            if (coverage < MOSTLY) {
                coverage = Math.min(coverage, share(uncrossed, piece));
            }
            double finer = coverage == 1 || lucky || isFilledArea(piece) ? 0 : rounded(share(path, piece));
            boolean coarse = finer >= coverage + LEAST_PATH_GAIN && finer >= MOSTLY;
            if (near != null) {
                Message clash = colours.clash(piece, near.band().and(stray));
                pieceScores.put(
                        piece.number(),
                        new PartScores.Piece(
                                piece.number(),
                                place,
                                coverage,
                                coverage,
                                null,
                                near.how(),
                                clash == null ? 1 : 0,
                                clash,
                                trust,
                                false,
                                null));
                stray = stray.without(near.band());
            } else {
                double drawn = coarse ? finer : coverage;
                double colour = drawn < LEAST_OWN_INK ? 1 : colours.share(piece, region(piece));
                Message hole = withNearMisses && drawn < 1 && drawn >= LEAST_OWN_INK
                        ? hole(piece.runs().mask().and((coarse ? path : match.coverage()).missing()))
                        : null;
                pieceScores.put(
                        piece.number(),
                        new PartScores.Piece(
                                piece.number(),
                                place,
                                coverage,
                                drawn,
                                hole,
                                null,
                                colour,
                                colour < NEARLY_WHOLE ? colours.clash(piece, match.miscoloured()) : null,
                                trust,
                                !isAimedAt && hit >= MOSTLY,
                                null));
                wanting += (1 - drawn) * piece.runs().size();
            }
            if (withNearMisses && (near != null || coarse)) {
                missing = missing.without(
                        near != null ? piece.runs().mask() : piece.runs().mask().without(path.missing()));
            }
        }
        // Ink stands in for a missing piece only as far as the drawing shows that it is an attempt at this figure.
        double best = pieceScores.values().stream()
                .mapToDouble(piece -> piece.nearMiss() == null ? piece.path() : 1)
                .max()
                .orElse(0);
        PartScores partScores = new PartScores(
                match.likeness(),
                parts.gather(pieceScores),
                tidiness(stray.count(), aim.luckyHits(), best * best * wanting),
                (double) stray.count() / match.drawing().count());
        return new ScoredMatch(match, partScores, stray, missing);
    }

    /** {@code wanting} is the length of the curve that is missing, for which stray ink may stand in. */
    private double tidiness(int stray, double luckyHits, double wanting) {
        int count = match.drawing().count();
        double inkPerLength = (double) count / tracedInk.traced().count();
        double charged = Math.max(0, stray - STAND_IN * wanting * inkPerLength);
        return 1 - charged / Math.max(1, Math.max(stray, count - luckyHits));
    }

    /**
     * @param aimed the ink of the statements that draw almost nothing but what is asked for
     * @param luck the share of the other statements' hits that their misses say were luck
     */
    private record Aim(Mask aimed, List<Runs> unaimed, double luck, double luckyHits) {}

    private Aim aim(Collection<NearMisses.Found> nearMisses) {
        Mask ink = match.drawing().pixels();
        Mask good = match.on();
        for (NearMisses.Found found : nearMisses) {
            good = good.or(found.band().and(ink));
        }
        // In a dense figure even scattered ink seldom misses, so a statement must miss less still.
        double leastAim = 1 - (1 - LEAST_AIM) * (1 - target.chance);
        Mask aimed = new Mask(ink.box());
        List<Runs> unaimed = new ArrayList<>();
        int hits = 0;
        int misses = 0;
        int onCurve = 0;
        for (Piece statement : tracedInk.statements()) {
            int all = statement.runs().count(ink);
            int on = statement.runs().count(good);
            if (on >= leastAim * all) {
                aimed.add(statement.runs().mask().and(ink));
            } else {
                unaimed.add(statement.runs());
                hits += on;
                misses += all - on;
                onCurve += statement.runs().count(ink, target.curve());
            }
        }
        double lucky = Math.min(hits, Math.max(target.luck(misses), target.luckIfDense(hits, onCurve)));
        return new Aim(aimed, unaimed, lucky / Math.max(1, hits), lucky);
    }

    // What the submission would cover with a finer step. A curve that only crosses the target adds nothing.
    private Coverage path(Mask crossings) {
        Mask traced = tracedInk.traced();
        if (traced.count() == match.drawing().count()) {
            return match.coverage();
        }

        return cover(traced.and(target.near).without(crossings).or(match.on()));
    }

    private Map<Piece, NearMisses.Found> nearMisses() {
        Map<Piece, NearMisses.Found> found = new LinkedHashMap<>();
        List<Piece> lacking = pieces.stream()
                .filter(piece -> share(path, piece) < NEAR_MISS_BELOW)
                .toList();
        if (!lacking.isEmpty() && match.on().count() < match.drawing().count()) {
            NearMisses search = new NearMisses(target, tracedInk);
            lacking.forEach(piece -> search.find(piece).ifPresent(near -> found.put(piece, near)));
        }
        return found;
    }

    private Coverage cover(Mask on) {
        return target.cover(asked, on, on.grown(target.tolerance));
    }

    // Ink that a neighbouring piece would cover as well is no evidence that this piece was drawn.
    private double share(Coverage coverage, Piece piece) {
        return shares.computeIfAbsent(coverage, first -> new HashMap<>()).computeIfAbsent(piece.number(), first -> {
            double all = coverage.share(piece, asked);
            return all == 1 || all == 0 ? all : Math.min(all, coverage.share(piece, region(piece)));
        });
    }

    private Mask region(Piece piece) {
        return regions.computeIfAbsent(
                piece.number(),
                first -> piece.runs().count(own) >= LEAST_OWN_INK * piece.runs().count(asked) ? own : asked);
    }

    // Any tangled line fills an area, so a curve through one proves nothing.
    private boolean isFilledArea(Piece piece) {
        return 2 * piece.runs().count(target.solid) > piece.runs().count(asked)
                && piece.landmarks().lastPen.diameter() == 1;
    }

    /** Where the missing ink lies, if most of it is in one place. */
    private static @Nullable Message hole(Mask missing) {
        return Regions.of(missing).stream()
                .findFirst()
                .filter(region -> 2 * region.pixels() >= missing.count())
                .map(region -> Feedback.region(region.bounds()))
                .orElse(null);
    }

    private static double rounded(double share) {
        return share >= WHOLE ? 1 : share;
    }
}
