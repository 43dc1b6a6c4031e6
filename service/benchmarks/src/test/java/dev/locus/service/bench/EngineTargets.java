package dev.locus.service.bench;

import java.util.List;
import java.util.Map;

/** The ratios that the engine aims for, each beside its target. One that lacks a measured time is left out. */
final class EngineTargets {
    /** Milliseconds, by case and then by rival. */
    private final Map<String, Map<String, Double>> times;

    EngineTargets(Map<String, Map<String, Double>> times) {
        this.times = times;
    }

    void print() {
        Bench.heading("Ratio of times", "Case", "Measured", "Target", "Met");
        List<String> cases = EngineCase.ALL.stream().map(EngineCase::name).toList();
        for (String name : cases) {
            if (!name.equals("built-ins")) {
                atLeast("walker / vm", name, ratio(name, "walker", "vm"), name.equals("fib30") ? 2 : 1);
            }
        }
        atMost("vm / lua5.4", "geometric mean", meanRatio(cases, "vm", "lua5.4"), 1.2);

        atMost("auto / luajit", "geometric mean", meanRatio(cases, "auto", "luajit"), 1);
        for (String name : cases) {
            atMost("auto / luajit", name, ratio(name, "auto", "luajit"), name.equals("fib30") ? 1 : 2);
        }
        double newShape = meanRatio(cases, Rival.NEW_SHAPE, "luajit");
        if (!Double.isNaN(newShape)) {
            Bench.row("new-shape / luajit", "geometric mean", Bench.ratio(newShape, 1), "", "");
        }
        atLeast("walker / auto", "fib30", ratio("fib30", "walker", "auto"), 6);
        atLeast("lua5.4 / auto", "fib30", ratio("fib30", "lua5.4", "auto"), 5);
        atMost("auto / java", "fib30", ratio("fib30", "auto", Rival.JAVA), 2.5);
        atMost("auto / java", "mandelbrot", ratio("mandelbrot", "auto", Rival.JAVA), 2.5);
        for (String name : times.keySet()) {
            double againstBest = Rival.FORCED_TIERS.stream()
                    .mapToDouble(tier -> ratio(name, "auto", tier))
                    .max()
                    .orElseThrow();
            atMost("auto / best forced tier", name, againstBest, 1.2);
        }
    }

    private double meanRatio(List<String> cases, String rival, String peer) {
        return Math.exp(cases.stream()
                .mapToDouble(name -> Math.log(ratio(name, rival, peer)))
                .average()
                .orElseThrow());
    }

    /** NaN if either was not timed, which carries through every sum and maximum. */
    private double ratio(String caseName, String rival, String peer) {
        Map<String, Double> row = times.getOrDefault(caseName, Map.of());
        return row.getOrDefault(rival, Double.NaN) / row.getOrDefault(peer, Double.NaN);
    }

    private static void atLeast(String what, String caseName, double measured, double target) {
        row(what, caseName, measured, "at least " + Bench.ratio(target, 1), measured >= target);
    }

    private static void atMost(String what, String caseName, double measured, double target) {
        row(what, caseName, measured, "at most " + Bench.ratio(target, 1), measured <= target);
    }

    private static void row(String what, String caseName, double measured, String target, boolean met) {
        if (!Double.isNaN(measured)) {
            Bench.row(what, caseName, Bench.ratio(measured, 1), target, met ? "yes" : "no");
        }
    }
}
