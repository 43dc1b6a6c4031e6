package dev.locus.service.copies;

import java.util.List;
import java.util.stream.DoubleStream;

/**
 * How close and how unlikely a pair must be to be named, in one class. The numbers were fitted to generated classes.
 *
 * @param caution more surprise that is needed, because many answers have a twin
 */
record Standard(double leastSimilarity, int answers, double caution) {
    static final double SAME = 0.99;

    private static final double MIN_SIMILARITY = 0.8;
    private static final double MIN_SIMILARITY_IF_SAME_STATEMENTS = 0.7;
    private static final int SMALL_CLASS = 15;
    private static final int MANY_EXCLUSIVE = 20;
    private static final int MANY_UNCOMMON = 50;
    private static final double FAR = 0.3;
    private static final double MARGIN_IF_SAME = 1.2;
    private static final double MARGIN_IF_NEAR = 3.5;
    private static final double USUAL_SHARE_OF_TWINS = 0.2;
    private static final double CAUTION_PER_SHARE = 40;
    private static final double MOST_CAUTION = 3;

    // A small class shows only roughly how rare a choice is, so it is held to the standard of a larger one.
    private static final int UNSEEN_CLASSMATES = 20;

    // In a smaller class the copies themselves would set what is usual.
    private static final int FEWEST_FOR_A_MEDIAN = 11;

    /**
     * Where a question leaves little choice, everybody has a near neighbour. A pair must be twice as close as is usual.
     *
     * @param nearest the similarity of each answer to its closest classmate
     */
    static Standard of(DoubleStream nearest, int answers) {
        double[] sorted = nearest.sorted().toArray();
        double twins = DoubleStream.of(sorted)
                .map(similarity -> similarity >= SAME ? 1 : 0)
                .average()
                .orElse(0);
        double usual = sorted.length < FEWEST_FOR_A_MEDIAN ? 0 : sorted[sorted.length / 2];
        return new Standard(
                Math.min(SAME, Math.max(MIN_SIMILARITY, (1 + usual) / 2)),
                answers,
                Math.min(MOST_CAUTION, CAUTION_PER_SHARE * Math.max(0, twins - USUAL_SHARE_OF_TWINS)));
    }

    /** A twin must be unlikely among a student's classmates. There are many ways to be near, so that must be unlikely among all pairs. */
    boolean isMetBy(Match match) {
        return match.similarity() >= leastSimilarity
                && match.surprise() >= StrictMath.log(answers + UNSEEN_CLASSMATES) + MARGIN_IF_SAME + caution
                && (match.similarity() >= SAME || match.surprise() >= 2 * StrictMath.log(answers) + MARGIN_IF_NEAR);
    }

    /**
     * Two answers with the same statements are also named if they are long, and the rest of the class wrote something quite
     * different. In a small class nothing can be shown to be very unlikely, so there one of the two is enough.
     *
     * @param closest all the matches of the same answer, the most similar first
     */
    boolean standsOut(Match match, List<Match> closest) {
        double outsider = closest.stream()
                .mapToDouble(Match::similarity)
                .filter(similarity -> similarity < MIN_SIMILARITY_IF_SAME_STATEMENTS)
                .findFirst()
                .orElse(0);
        boolean isLong = match.uncommon() >= MANY_UNCOMMON;
        boolean isAlone = outsider <= FAR;
        return match.similarity() >= MIN_SIMILARITY_IF_SAME_STATEMENTS
                && match.exclusive() >= MANY_EXCLUSIVE
                && (answers <= SMALL_CLASS ? isLong || isAlone : isLong && isAlone);
    }
}
