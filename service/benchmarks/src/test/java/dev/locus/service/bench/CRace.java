package dev.locus.service.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A group of programs, which Locus and C each draw in turn. It prints the group's rows. */
final class CRace {
    private static final int ROUNDS = 5;
    private static final int MOST_ROWS = 20;

    /** Draws a program once, and gives the milliseconds that count. */
    interface Timed {
        double ms(String source) throws Exception;
    }

    private CRace() {}

    static void heading() {
        Bench.heading("Program", "Points", "Locus, ms", "C, ms", "Time", "PNG bytes");
    }

    /** Draws the programs in turn for some seconds. */
    static void warmUp(Collection<String> programs, Timed locus, int seconds) throws Exception {
        Stopwatch.mean(() -> pass(programs, locus), TimeUnit.SECONDS.toNanos(seconds));
    }

    /** In each round, Locus goes through the group so many times, and then C repeats each picture for a while. */
    static void run(String name, Map<String, String> group, Timed locus, int passes) throws Exception {
        Map<String, String> programs = new TreeMap<>(group);
        List<CPeer> peers = new ArrayList<>();
        try {
            for (String source : programs.values()) {
                peers.add(new CPeer(source));
            }
            List<double[]> ours = new ArrayList<>();
            List<double[]> theirs = new ArrayList<>();
            for (int round = 0; round < ROUNDS; round++) {
                for (int i = 0; i < passes; i++) {
                    ours.add(pass(programs.values(), locus));
                }
                theirs.add(new double[peers.size()]);
                for (int i = 0; i < peers.size(); i++) {
                    theirs.get(round)[i] = peers.get(i).ms(20);
                }
            }
            print(name, programs, medians(ours), medians(theirs), peers);
        } finally {
            peers.forEach(CPeer::close);
        }
    }

    private static double[] pass(Collection<String> programs, Timed locus) throws Exception {
        double[] ms = new double[programs.size()];
        int at = 0;
        for (String source : programs) {
            ms[at++] = locus.ms(source);
        }
        return ms;
    }

    private static double[] medians(List<double[]> passes) {
        return IntStream.range(0, passes.get(0).length)
                .mapToDouble(i -> Stopwatch.median(
                        passes.stream().mapToDouble(pass -> pass[i]).toArray()))
                .toArray();
    }

    private static void print(
            String name, Map<String, String> programs, double[] ours, double[] theirs, List<CPeer> peers) {
        int at = 0;
        for (Map.Entry<String, String> program : programs.entrySet()) {
            if (programs.size() <= MOST_ROWS || Boolean.getBoolean("each")) {
                Bench.row(
                        name + ": " + program.getKey(),
                        RenderBench.render(program.getValue()).outcome().points(),
                        ours[at],
                        theirs[at],
                        Bench.ratio(ours[at], theirs[at]),
                        Bench.ratio(peers.get(at).bytesRatio, 1));
            }
            at++;
        }
        double locus = geometricMean(Arrays.stream(ours));
        double c = geometricMean(Arrays.stream(theirs));
        Bench.row(
                "**" + name + "**",
                "",
                locus,
                c,
                "**" + Bench.ratio(locus, c) + "**",
                Bench.ratio(geometricMean(peers.stream().mapToDouble(peer -> peer.bytesRatio)), 1));
    }

    private static double geometricMean(DoubleStream values) {
        return Math.exp(values.map(Math::log).average().orElseThrow());
    }
}
