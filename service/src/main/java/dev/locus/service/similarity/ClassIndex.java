package dev.locus.service.similarity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * An inverted index from each feature to the answers that have it. It weighs features by how rare they are in the
 * class, and finds an answer's closest classmates with a fixed amount of work, whatever the size of the class.
 */
final class ClassIndex {
    private static final int MAX_VISITS = 400;
    private static final int MAX_CANDIDATES = 16;

    private static final class Feature {
        final List<Integer> holders = new ArrayList<>();
        double weight;
    }

    /** One answer's features, in the order of their hashes. */
    private static final class Entry {
        final int[] hashes;
        final Feature[] features;
        final boolean[] uncalled;

        /** The total of the features, without those of uncalled functions. */
        final double weight;

        Entry(Fingerprint fingerprint, int[] hashes, Map<Integer, Feature> index) {
            this.hashes = hashes;
            features = IntStream.of(hashes).mapToObj(index::get).toArray(Feature[]::new);
            uncalled = new boolean[hashes.length];
            double total = 0;
            for (int i = 0; i < hashes.length; i++) {
                uncalled[i] = Arrays.binarySearch(fingerprint.uncalledFeatures, hashes[i]) >= 0;
                total += uncalled[i] ? 0 : features[i].weight;
            }
            weight = total;
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    private final int size;

    ClassIndex(List<Fingerprint> fingerprints) {
        size = (int) fingerprints.stream().filter(each -> !each.isEmpty()).count();
        Map<Integer, Feature> features = new HashMap<>();
        List<int[]> hashes = fingerprints.stream().map(ClassIndex::allHashes).toList();
        for (int answer = 0; answer < hashes.size(); answer++) {
            for (int hash : hashes.get(answer)) {
                features.computeIfAbsent(hash, key -> new Feature()).holders.add(answer);
            }
        }
        features.values().forEach(feature -> feature.weight = weight(feature.holders.size()));
        for (int answer = 0; answer < hashes.size(); answer++) {
            entries.add(new Entry(fingerprints.get(answer), hashes.get(answer), features));
        }
    }

    /** The number of answers that are not empty. */
    int size() {
        return size;
    }

    /** The classmates that share this answer's rarest features, the most similar first. */
    List<Match> closestTo(int answer) {
        List<Feature> rarestFirst = Arrays.stream(entries.get(answer).features)
                .filter(feature -> feature.holders.size() > 1 && feature.weight > 0)
                .sorted(Comparator.comparingInt(feature -> feature.holders.size()))
                .toList();
        Map<Integer, Double> shared = new HashMap<>();
        int visits = 0;
        for (Feature feature : rarestFirst) {
            visits += feature.holders.size();
            if (visits > MAX_VISITS) {
                break;
            }
            feature.holders.forEach(holder -> shared.merge(holder, feature.weight, Double::sum));
        }
        shared.remove(answer);
        return shared.entrySet().stream()
                .sorted(Map.Entry.<Integer, Double>comparingByValue().reversed().thenComparing(Map.Entry::getKey))
                .limit(MAX_CANDIDATES)
                .map(candidate -> compare(answer, candidate.getKey()))
                .sorted(Comparator.comparingDouble(Match::similarity).reversed().thenComparingInt(Match::other))
                .toList();
    }

    // The weight is the surprise at finding the feature in a second answer. One that most of the class has weighs
    // nothing.
    private double weight(int holders) {
        return Math.max(0, StrictMath.log((size + 2.0) / (2 * Math.max(1, holders - 1))));
    }

    private Match compare(int answer, int other) {
        Entry mine = entries.get(answer);
        Entry theirs = entries.get(other);
        double shared = 0;
        double myWeight = mine.weight;
        double theirWeight = theirs.weight;
        int j = 0;
        for (int i = 0; i < mine.hashes.length; i++) {
            while (j < theirs.hashes.length && theirs.hashes[j] < mine.hashes[i]) {
                j++;
            }
            if (j < theirs.hashes.length && theirs.hashes[j] == mine.hashes[i]) {
                double weight = mine.features[i].weight;
                shared += weight;
                myWeight += mine.uncalled[i] ? weight : 0;
                theirWeight += theirs.uncalled[j] ? weight : 0;
            }
        }
        return new Match(other, shared, Math.min(1, (shared / myWeight + shared / theirWeight) / 2));
    }

    private static int[] allHashes(Fingerprint fingerprint) {
        return IntStream.concat(IntStream.of(fingerprint.features), IntStream.of(fingerprint.uncalledFeatures))
                .sorted()
                .toArray();
    }
}
