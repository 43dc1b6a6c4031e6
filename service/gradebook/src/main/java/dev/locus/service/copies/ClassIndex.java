package dev.locus.service.copies;

import static java.util.Objects.requireNonNull;

import dev.locus.service.assignment.Fingerprint;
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
    private static final int MAX_HOLDERS_READ = 64;

    // A small class cannot show how rare anything is,
    // so each feature that only two students have counts a little by itself.
    private static final double SURPRISE_OF_ANY_FEATURE = 0.1;

    private static final class Feature {
        final List<Integer> holders = new ArrayList<>();
        double weight;
        double surprise;
    }

    /** One answer's features, in the order of their hashes. */
    private static final class Entry {
        final int[] hashes;
        final Feature[] features;
        final boolean[] optional;

        /** The total of the features, without the optional ones. */
        final double weight;

        Entry(Fingerprint fingerprint, int[] hashes, Map<Integer, Feature> index) {
            this.hashes = hashes;
            features = IntStream.of(hashes).mapToObj(index::get).toArray(Feature[]::new);
            optional = new boolean[hashes.length];
            double total = 0;
            for (int i = 0; i < hashes.length; i++) {
                optional[i] = Arrays.binarySearch(fingerprint.optionalFeatures(), hashes[i]) >= 0;
                total += optional[i] ? 0 : features[i].weight;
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
        features.forEach((hash, feature) -> {
            if (feature.holders.size() > 1 && feature.weight > 0) {
                feature.surprise =
                        surprise(hash, feature, features) + SURPRISE_OF_ANY_FEATURE / (feature.holders.size() - 1);
            }
        });
    }

    /**
     * One choice, such as a formula, gives many features, and two common choices together give rare ones. To count each choice
     * once, this asks how rare a feature is among the answers that have all the commoner features that go with it.
     */
    private double surprise(int hash, Feature feature, Map<Integer, Feature> features) {
        List<Integer> holders = sample(feature.holders);
        Comparator<Integer> rarestFirst = Comparator.comparingInt((Integer each) ->
                        requireNonNull(features.get(each)).holders.size())
                .thenComparing(Comparator.naturalOrder());
        List<Integer> companions = IntStream.of(entries.get(holders.get(0)).hashes)
                .filter(other -> holders.stream().allMatch(holder -> has(holder, other)))
                .boxed()
                .filter(other -> rarestFirst.compare(other, hash) > 0)
                .sorted(rarestFirst)
                .toList();
        double comparable = size;
        if (!companions.isEmpty()) {
            List<Integer> all = requireNonNull(features.get(companions.get(0))).holders;
            List<Integer> others =
                    all.stream().filter(holder -> !has(holder, hash)).toList();
            List<Integer> read = sample(others);
            long alike = read.stream()
                    .filter(holder -> companions.stream().allMatch(companion -> has(holder, companion)))
                    .count();
            comparable = feature.holders.size() + (double) alike * others.size() / Math.max(1, read.size());
        }
        return StrictMath.log((comparable - 1) / (feature.holders.size() - 1));
    }

    private boolean has(int answer, int hash) {
        return Arrays.binarySearch(entries.get(answer).hashes, hash) >= 0;
    }

    private static List<Integer> sample(List<Integer> answers) {
        return answers.subList(0, Math.min(answers.size(), MAX_HOLDERS_READ));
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
            if (visits > MAX_VISITS) {
                break;
            }
            visits += feature.holders.size();
            feature.holders.stream()
                    .limit(MAX_VISITS)
                    .forEach(holder -> shared.merge(holder, feature.weight, Double::sum));
        }
        shared.remove(answer);
        return shared.entrySet().stream()
                .sorted(Map.Entry.<Integer, Double>comparingByValue().reversed().thenComparing(Map.Entry::getKey))
                .limit(MAX_CANDIDATES)
                .map(candidate -> compare(answer, candidate.getKey()))
                .sorted(Comparator.comparingDouble(Match::similarity).reversed().thenComparingInt(Match::other))
                .toList();
    }

    // The weight is the surprise at finding the feature in a second answer.
    // One that most of the class has weighs nothing.
    private double weight(int holders) {
        return Math.max(0, StrictMath.log((size + 2.0) / (2 * Math.max(1, holders - 1))));
    }

    private Match compare(int answer, int other) {
        Entry mine = entries.get(answer);
        Entry theirs = entries.get(other);
        double shared = 0;
        double surprise = 0;
        int uncommon = 0;
        double exclusive = 0;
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
                surprise += mine.features[i].surprise;
                if (weight > 0) {
                    uncommon++;
                    exclusive += 1.0 / (mine.features[i].holders.size() - 1);
                }
                myWeight += mine.optional[i] ? weight : 0;
                theirWeight += theirs.optional[j] ? weight : 0;
            }
        }
        return new Match(
                other, surprise, Math.min(1, (shared / myWeight + shared / theirWeight) / 2), uncommon, exclusive);
    }

    private static int[] allHashes(Fingerprint fingerprint) {
        return IntStream.concat(IntStream.of(fingerprint.features()), IntStream.of(fingerprint.optionalFeatures()))
                .sorted()
                .toArray();
    }
}
