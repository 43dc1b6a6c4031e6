package dev.locus.service.bench;

import dev.locus.service.Corpus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** From source text to result on each tier, beside plain Java and two Luas. */
final class EngineBench {
    static final String CORPUS = "corpus";

    private static final int WARM_UP_MILLIS = 600;
    private static final int CORPUS_WARM_UP_MILLIS = 2_000;
    private static final int ROUND_MILLIS = 100;
    private static final int ROUNDS = 5;

    // Each language has its own sine, which may differ in the last bit.
    private static final double TOLERANCE = 1e-12;

    private EngineBench() {}

    static void run() throws IOException {
        List<String> cases =
                chosen("cases", Stream.concat(EngineCase.ALL.stream().map(EngineCase::name), Stream.of(CORPUS)));
        if (!Corpus.exists() && cases.remove(CORPUS)) {
            System.out.println("Skipping the corpus: there is none at " + Corpus.FOLDER);
        }
        List<String> names = chosen(
                "tiers", Stream.of(Rival.TIERS, List.of(Rival.JAVA), Rival.LUAS).flatMap(List::stream));
        List<Rival> rivals = new ArrayList<>();
        try {
            for (String name : names) {
                rivals.add(new Rival(name));
            }
            warmUp(rivals, cases);
            Bench.heading(Stream.concat(Stream.of("Case, ms"), names.stream()).toArray(String[]::new));
            Map<String, Map<String, Double>> times = new LinkedHashMap<>();
            for (String caseName : cases) {
                Map<String, Double> row = race(rivals, caseName);
                times.put(caseName, row);
                Stream<Object> cells = names.stream().map(name -> row.containsKey(name) ? row.get(name) : "");
                Bench.row(Stream.concat(Stream.of(caseName), cells).toArray());
            }
            new EngineTargets(times).print();
        } finally {
            rivals.forEach(Rival::close);
        }
    }

    /** Every case comes before any is timed: in a server, too, the engine's profiles are those of many programs. */
    private static void warmUp(List<Rival> rivals, List<String> cases) throws IOException {
        for (Rival rival : rivals) {
            for (String caseName : cases) {
                if (rival.runs(caseName) && !Rival.LUAS.contains(rival.name)) {
                    rival.time(caseName, caseName.equals(CORPUS) ? CORPUS_WARM_UP_MILLIS : WARM_UP_MILLIS);
                }
            }
        }
    }

    /** Each rival's milliseconds a run: the median of rounds in which they take turns. */
    private static Map<String, Double> race(List<Rival> rivals, String caseName) throws IOException {
        Map<String, double[]> rounds = new HashMap<>();
        Map<String, Double> answers = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (Rival rival : rivals) {
                if (rival.runs(caseName)) {
                    Rival.Timing timing = rival.time(caseName, ROUND_MILLIS);
                    rounds.computeIfAbsent(rival.name, name -> new double[ROUNDS])[round] = timing.millis();
                    answers.put(rival.name, timing.answer());
                    requireAgreement(caseName, answers, timing.answer());
                }
            }
        }
        Map<String, Double> medians = new HashMap<>();
        rounds.forEach(
                (name, times) -> medians.put(name, Arrays.stream(times).sorted().toArray()[ROUNDS / 2]));
        return medians;
    }

    private static void requireAgreement(String caseName, Map<String, Double> answers, double newest) {
        if (!answers.values().stream().allMatch(answer -> Math.abs(answer / newest - 1) <= TOLERANCE)) {
            throw new IllegalStateException("the answers to " + caseName + " differ: " + answers);
        }
    }

    private static List<String> chosen(String property, Stream<String> choices) {
        List<String> all = choices.toList();
        List<String> names =
                List.of(System.getProperty(property, String.join(",", all)).split(",", -1));
        if (!all.containsAll(names)) {
            System.err.println("-D" + property + " takes some of " + String.join(",", all));
            System.exit(2);
        }
        return new ArrayList<>(names);
    }
}
