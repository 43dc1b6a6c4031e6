package dev.locus.service.drawing.compare;

import dev.locus.Interpreter;
import dev.locus.mistake.Mistake;
import dev.locus.service.drawing.marking.DrawingMarker;
import dev.locus.service.drawing.marking.Measurement;
import dev.locus.service.drawing.marking.PartScores;
import dev.locus.service.drawing.marking.Rubric;
import dev.locus.service.pictures.ink.Mask;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Compares a drawing that is not simply right with the reference's parts, and decides which mistakes to name. */
final class PartComparer {
    private static final double LEAST_GAIN = 0.1;
    private static final double LEAST_PRECISION = 0.5;
    private static final double LEAST_SHAPE = 0.2;
    // One piece alone can match by chance, as all lines and all circles are alike.
    // It must then be this much of the figure.
    private static final double LEAST_SHAPE_OF_ONE = 0.45;

    // A variant that fits less than this, beside the best one, is too unlike the drawing to be worth tracing.
    private static final double UNHARMED_FIT = 0.25;
    private static final int LEAST_SPOILED = 2;

    private record Candidate(Variation variation, ScoredMatch scored, double value) {}

    private final Interpreter interpreter;
    private final Reference reference;
    private final SubmittedDrawing attempt;
    private final Rubric rubric;
    private final Match plain;
    private final TracedInk tracedInk;
    private final Map<Variation, Match> matches = new HashMap<>();
    private final Map<Variation, ScoredMatch> read = new HashMap<>();
    // A match is often read twice, and its reader keeps what both readings need.
    private final IdentityHashMap<Match, PartReader> readers = new IdentityHashMap<>();

    PartComparer(
            Interpreter interpreter, Reference reference, SubmittedDrawing attempt, Match plain, TracedInk tracedInk) {
        this.interpreter = interpreter;
        this.reference = reference;
        this.attempt = attempt;
        this.plain = plain;
        this.tracedInk = tracedInk;
        rubric = attempt.rubric();
    }

    Diagnosis compare() {
        List<Candidate> candidates = new ArrayList<>();
        oneMistake()
                .filter(found -> !spoilsRightPieces(found) && !hidesMissingPieces(found))
                .ifPresent(candidates::add);
        if (!candidates.isEmpty()
                && candidates.get(0).scored().isComplete()
                && candidates.get(0).variation().mistakes().size() == 1) {
            return diagnosis(candidates.get(0));
        }
        PartScores asDrawn = read(plain, false).partScores();
        if (asDrawn.shape() < ScoredMatch.COMPLETE) {
            for (Variation variation : new CombinationSearch(reference, attempt, tracedInk).find()) {
                if (!reference.mayExplain(LEAST_PRECISION, attempt, interpreter, variation)) {
                    continue;
                }
                Candidate candidate = candidate(variation, match(variation));
                if (!hidesMissingPieces(candidate)) {
                    candidates.add(candidate);
                    if (candidate.scored().isComplete()
                            || (explainsAllInk(candidate.scored()) && isBelievable(candidate.scored(), asDrawn))) {
                        break;
                    }
                }
            }
        }
        return candidates.stream()
                .filter(candidate -> isBelievable(candidate.scored(), asDrawn) && !spoilsRightPieces(candidate))
                .sorted(Comparator.comparingDouble(Candidate::value).reversed())
                .filter(this::isWorthNaming)
                .findFirst()
                .map(this::diagnosis)
                .orElseGet(() -> Diagnosis.withoutMistakes(read(Variation.NONE)));
    }

    // Colours come first, as they tell apart the variants of a symmetric figure. But they may be wrong as well.
    private Optional<Candidate> oneMistake() {
        return oneMistake(attempt, plain)
                .map(found -> candidate(found.variation(), found.match()))
                .or(() -> plain.likeness().colour() >= ScoredMatch.COMPLETE
                                || plain.likeness().shape() >= ScoredMatch.COMPLETE
                        ? Optional.empty()
                        : oneMistake(attempt.inAnyColour(), plain.inAnyColour())
                                .map(found -> candidate(
                                        found.variation(),
                                        attempt.against(found.match().against()))));
    }

    private Optional<MistakeSearch.Found> oneMistake(SubmittedDrawing drawing, Match asDrawn) {
        return new MistakeSearch(interpreter, reference, drawing, asDrawn)
                .find()
                .filter(found -> !found.variation().mistakes().isEmpty());
    }

    private Candidate candidate(Variation variation, Match match) {
        ScoredMatch scored = read(match, false);
        double shape = scored.partScores().shape();
        double exactness = match.against().exactness(match.drawing());
        return new Candidate(
                variation,
                scored,
                shape + 0.02 * exactness - CombinationSearch.price(variation.mistakes(), shape, rubric));
    }

    private static boolean isBelievable(ScoredMatch scored, PartScores asDrawn) {
        double shape = scored.partScores().shape();
        long drawn = scored.partScores()
                .pieces()
                .filter(piece -> piece.path() >= 0.9)
                .count();
        return scored.isComplete()
                ? shape > asDrawn.shape()
                : shape >= asDrawn.shape() + LEAST_GAIN
                        && wholePieces(scored.partScores()) >= wholePieces(asDrawn)
                        && shape >= (drawn > 1 ? LEAST_SHAPE : LEAST_SHAPE_OF_ONE)
                        && scored.match().likeness().precision() >= LEAST_PRECISION;
    }

    private static boolean explainsAllInk(ScoredMatch scored) {
        return scored.isComplete() || scored.match().likeness().precision() >= ScoredMatch.COMPLETE;
    }

    private static long wholePieces(PartScores partScores) {
        return partScores.pieces().filter(piece -> piece.path() == 1).count();
    }

    // Ink that a mistake throws off the canvas is not asked for. That must not excuse a program which never drew that
    // ink, such as one that stays on the canvas, or one that has only the reference's own pixels.
    private boolean hidesMissingPieces(Candidate candidate) {
        Target variant = candidate.scored().match().against();
        boolean losesPieces = variant.pieces.size() < reference.plain.pieces.size()
                && !attempt.landmarks().leavesCanvas();
        boolean enlargedToFit = candidate.variation().placement().size() > 1
                && plain.drawing().pixels().without(plain.target().pixels()).count() == 0;
        return variant.landmarks.leavesCanvas() && (losesPieces || enlargedToFit);
    }

    // If only one piece is slightly shifted or zoomed, a shift or zoom of the whole can pass within the tolerance. The
    // other pieces then have ink that is exactly right as it is, and that the variation does not explain.
    private boolean spoilsRightPieces(Candidate candidate) {
        Variation variation = candidate.variation();
        if (!candidate.scored().isComplete()
                || !EnumSet.of(Mistake.SHIFTED, Mistake.SCALED).containsAll(variation.mistakes())) {
            return false;
        }
        Mask spoiled = plain.drawing()
                .pixels()
                .without(candidate.scored().match().against().curve().grown(1));
        return reference.plain.pieces.stream()
                .anyMatch(piece -> piece.runs().count(spoiled) >= LEAST_SPOILED
                        && piece.runs().count(plain.missing()) == 0);
    }

    // In a symmetric figure, a mistake may happen to put one wrong piece right. It is named only if it accounts for all
    // the ink, or earns the student more than the parts do without it.
    private boolean isWorthNaming(Candidate candidate) {
        ScoredMatch scored = candidate.scored();
        if (explainsAllInk(scored)) {
            return true;
        }
        List<Measurement.Explanation> throughout = candidate.variation().mistakes().stream()
                .map(mistake ->
                        new Measurement.Explanation(candidate.variation().name(mistake), 0))
                .toList();
        return new DrawingMarker(rubric).credit(scored.partScores(), throughout)
                >= Math.max(
                        score(read(Variation.NONE)),
                        throughout.stream().allMatch(this::isAllowed) ? 0 : score(read(allowedOf(candidate))));
    }

    private Diagnosis diagnosis(Candidate candidate) {
        Variation variation = candidate.variation();
        ScoredMatch scored = read(candidate.scored().match(), true);
        read.put(variation, scored);
        List<Measurement.Explanation> mistakes = variation.mistakes().stream()
                .map(mistake -> new Measurement.Explanation(
                        variation.name(mistake),
                        rubric.allow().contains(mistake)
                                ? 1
                                : unharmed(scored, variation.only(other -> other != mistake))))
                .toList();
        Variation allowed = allowedOf(candidate);
        return new Diagnosis(
                mistakes,
                scored,
                allowed.mistakes().equals(variation.mistakes()) ? scored : ScoredMatch.asOne(match(allowed)));
    }

    /**
     * The share of its marks that a drawing would earn if one of its mistakes went unnamed. A complete figure is scored as
     * one for this, so that a mistake earns the same whether the rubric goes by parts or not.
     */
    private double unharmed(ScoredMatch scored, Variation others) {
        if (!others.mistakes().isEmpty()
                && attempt.fit(reference.plain.landmarks.under(others.transform()), others.placement())
                        < UNHARMED_FIT * scored.match().likeness().coverage()) {
            return 0;
        }
        double asOne = match(others).score() / scored.match().score();
        return Math.min(
                1, scored.isComplete() && asOne <= 1 - LEAST_GAIN ? asOne : score(read(others)) / score(scored));
    }

    private Variation allowedOf(Candidate candidate) {
        return candidate.variation().only(rubric.allow()::contains);
    }

    private boolean isAllowed(Measurement.Explanation explanation) {
        return rubric.allow().contains(explanation.code());
    }

    private double score(ScoredMatch scored) {
        return new DrawingMarker(rubric).credit(scored.partScores(), List.of());
    }

    private Match match(Variation variation) {
        return variation.mistakes().isEmpty()
                ? plain
                : matches.computeIfAbsent(
                        variation,
                        first -> attempt.against(
                                reference.trace(interpreter, variation.transform(), variation.placement())));
    }

    private ScoredMatch read(Variation variation) {
        return read.computeIfAbsent(variation, first -> read(match(variation), true));
    }

    private ScoredMatch read(Match match, boolean withNearMisses) {
        attempt.context().check();
        return PartReader.ifRight(reference.parts, match, Math.max(rubric.acceptAt(), ScoredMatch.COMPLETE))
                .orElseGet(() -> readers.computeIfAbsent(match, this::reader).read(withNearMisses));
    }

    private PartReader reader(Match match) {
        // A picture that is not placed is moved to fit each variant, so its traced ink must be made again.
        return new PartReader(
                reference.parts,
                match,
                attempt.placed() ? tracedInk : TracedInk.ofPicture(match.drawing()),
                rubric.measuring().exact());
    }
}
