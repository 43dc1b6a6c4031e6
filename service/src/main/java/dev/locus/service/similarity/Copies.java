package dev.locus.service.similarity;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/** Decides which answers to one question share too much that is rare in their class. */
public final class Copies {
    // Five partners connect every member of a ring of six with every other.
    private static final int MAX_PARTNERS = 5;
    private static final int MAX_VARIANTS_TRIED = 3;

    private static final double MIN_SIMILARITY = 0.7;

    private static final Comparator<Pair> STRONGEST_FIRST = Comparator.comparing(Pair::drawsOthersVariant)
            .thenComparingDouble(Pair::similarity)
            .reversed()
            .thenComparingInt(Pair::first)
            .thenComparingInt(Pair::second);

    private final List<Answer> answers;
    private final BiPredicate<Integer, Integer> drawsVariantOf;
    private final ClassIndex index;
    private final Map<List<Integer>, Pair> pairs = new HashMap<>();

    private Copies(List<Answer> answers, BiPredicate<Integer, Integer> drawsVariantOf) {
        this.answers = answers;
        this.drawsVariantOf = drawsVariantOf;
        index = new ClassIndex(answers.stream().map(Answer::fingerprint).toList());
    }

    /**
     * Gives at most five pairs for each answer. Pairs in which one draws the other's variant come first, and then the
     * most similar.
     *
     * @param drawsVariantOf whether the first answer, which is not right for its own variant, is right for that of the
     *     second. It is asked at most three times for each such answer, on the caller's thread.
     */
    public static List<Pair> find(List<Answer> answers, BiPredicate<Integer, Integer> drawsVariantOf) {
        Copies copies = new Copies(answers, drawsVariantOf);
        for (int answer = 0; answer < answers.size(); answer++) {
            copies.findPartners(answer);
        }
        return copies.pairs.values().stream().sorted(STRONGEST_FIRST).toList();
    }

    private void findPartners(int answer) {
        Map<String, Boolean> variantsTried = new HashMap<>();
        double needed = 30 + 6 * StrictMath.log(index.size());
        for (Match match : index.closestTo(answer).stream().limit(MAX_PARTNERS).toList()) {
            if (match.similarity() >= 0.55 && match.evidence() >= needed * 0.7) {
                boolean drawsVariant = drawsVariant(answer, match.other(), variantsTried);
                if (drawsVariant || (match.similarity() >= MIN_SIMILARITY && match.evidence() >= needed)) {
                    add(answer, match, drawsVariant);
                }
            }
        }
    }

    private boolean drawsVariant(int answer, int other, Map<String, Boolean> tried) {
        String variant = answers.get(other).variant();
        if (answers.get(answer).right() || variant.equals(answers.get(answer).variant())) {
            return false;
        }
        if (!tried.containsKey(variant) && tried.size() < MAX_VARIANTS_TRIED) {
            tried.put(variant, drawsVariantOf.test(answer, other));
        }
        return tried.getOrDefault(variant, false);
    }

    private void add(int answer, Match match, boolean drawsVariant) {
        int first = Math.min(answer, match.other());
        int second = Math.max(answer, match.other());
        List<Integer> key = List.of(first, second);
        if (drawsVariant || !pairs.containsKey(key)) {
            Fingerprint one = answers.get(first).fingerprint();
            Fingerprint two = answers.get(second).fingerprint();
            pairs.put(
                    key,
                    new Pair(
                            first, second, match.similarity(), drawsVariant, one.sharedWith(two), two.sharedWith(one)));
        }
    }
}
