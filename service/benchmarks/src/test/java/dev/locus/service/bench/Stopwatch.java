package dev.locus.service.bench;

import java.util.Arrays;

/** Times rivals in alternating rounds, so that a drift of the machine's speed falls on all of them alike. */
final class Stopwatch {
    private static final int ROUNDS = 7;
    private static final long WARM_UP_NANOS = 1_500_000_000;
    private static final long ROUND_NANOS = 150_000_000;

    interface Work {
        void run() throws Exception;
    }

    private Stopwatch() {}

    /** Each rival's milliseconds a run: the median of the rounds. */
    static double[] race(Work... rivals) throws Exception {
        for (Work rival : rivals) {
            mean(rival, WARM_UP_NANOS);
        }
        double[][] rounds = new double[rivals.length][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < rivals.length; i++) {
                rounds[i][round] = mean(rivals[i], ROUND_NANOS);
            }
        }
        return Arrays.stream(rounds).mapToDouble(Stopwatch::median).toArray();
    }

    static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    static double mean(Work work, long atLeastNanos) throws Exception {
        long started = System.nanoTime();
        int runs = 0;
        do {
            work.run();
            runs++;
        } while (System.nanoTime() - started < atLeastNanos);
        return (System.nanoTime() - started) / 1e6 / runs;
    }
}
