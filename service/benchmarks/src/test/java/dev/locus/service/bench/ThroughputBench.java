package dev.locus.service.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.Interpreter;
import dev.locus.Job;
import dev.locus.service.Jar;
import dev.locus.service.Scrape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Roses a second with every core busy. The load generator runs on the same cores as the server. */
final class ThroughputBench {
    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final int ROUNDS = 5;
    private static final int SECONDS = 4;
    private static final int WARM_UP_SECONDS = 60;
    private static final int WINDOW_SECONDS = 1;
    private static final Path LOG = Path.of("target/throughput.log");

    private ThroughputBench() {}

    static void run() throws Exception {
        Path fresh = script("fresh", """
                local n = 0
                local run = os.time()
                request = function()
                  n = n + 1
                  return wrk.format("POST", nil, nil, rose .. "-- " .. run .. " " .. n)
                end""");
        Path same = script("same", "wrk.method = 'POST'\nwrk.body = rose");
        double[] warming;
        double[][] rates = new double[4][ROUNDS];
        try (Jar.Served served = Jar.serve("512m", Map.of(), Files.writeString(LOG, ""))) {
            warming = warming(served, fresh);
            assertThat(Scrape.of(served.port()).sum("locus_cache_requests_total{result=\"hit\"}"))
                    .isZero();
            wrk(served, same, WARM_UP_SECONDS / 6);
            onEveryCore(ThroughputBench::library);
            for (int round = 0; round < ROUNDS; round++) {
                rates[0][round] = onEveryCore(ThroughputBench::library);
                rates[1][round] = wrk(served, fresh, SECONDS);
                rates[2][round] = wrk(served, same, SECONDS);
                rates[3][round] = onEveryCore(ThroughputBench::gnuplot);
            }
        }
        double[] rate = Stream.of(rates).mapToDouble(Stopwatch::median).toArray();
        Bench.heading("Roses", "A second", "Beside", "A second", "Rate");
        Bench.row("uncached", rate[1], "the library alone", rate[0], Bench.ratio(rate[1], rate[0]));
        Bench.row("uncached", rate[1], "a live gnuplot a core", rate[3], Bench.ratio(rate[1], rate[3]));
        Bench.row("the same again", rate[2], "uncached", rate[1], Bench.ratio(rate[2], rate[1]));

        Bench.heading("Started under load", "Warm, a second", "Seconds to 80% of that");
        started("this jar", warming);
        String earlier = System.getProperty("jar");
        if (earlier != null) {
            try (Jar.Served served = Jar.serve(Path.of(earlier), "512m", Map.of(), Files.writeString(LOG, ""))) {
                started("the earlier jar", warming(served, fresh));
            }
        }
    }

    /** The rate in each window from the server's start on. */
    private static double[] warming(Jar.Served served, Path script) throws IOException {
        double[] rates = new double[WARM_UP_SECONDS / WINDOW_SECONDS];
        for (int i = 0; i < rates.length; i++) {
            rates[i] = wrk(served, script, WINDOW_SECONDS);
        }
        return rates;
    }

    private static void started(String name, double[] rates) {
        double warm = Stopwatch.median(Arrays.copyOfRange(rates, 2 * rates.length / 3, rates.length));
        Bench.row(
                name,
                warm,
                WINDOW_SECONDS
                        * Arrays.stream(rates)
                                .takeWhile(one -> one < 0.8 * warm)
                                .count());
    }

    private static double library() throws Exception {
        Interpreter interpreter = new Interpreter();
        return perSecond(() -> interpreter.render(Job.of(Drawings.ROSE)));
    }

    private static double gnuplot() throws Exception {
        try (Gnuplot gnuplot = new Gnuplot()) {
            String script = gnuplot.script(
                    Drawings.ROSE,
                    new Interpreter().render(Job.of(Drawings.ROSE)).picture().frame());
            gnuplot.draw(script);
            return perSecond(() -> gnuplot.draw(script));
        }
    }

    private static double perSecond(Stopwatch.Work work) throws Exception {
        return 1_000 / Stopwatch.mean(work, TimeUnit.SECONDS.toNanos(SECONDS));
    }

    private static double onEveryCore(Callable<Double> rate) throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(CORES);
        try {
            double sum = 0;
            for (Future<Double> one : threads.invokeAll(Collections.nCopies(CORES, rate))) {
                sum += one.get();
            }
            return sum;
        } finally {
            threads.shutdown();
        }
    }

    private static double wrk(Jar.Served served, Path script, int seconds) throws IOException {
        Process wrk = new ProcessBuilder(
                        "wrk",
                        "-t1",
                        "-c" + 16 * CORES,
                        "-d" + seconds,
                        "-s",
                        script.toString(),
                        served.uri("/render").toString())
                .redirectErrorStream(true)
                .start();
        String report = new String(wrk.getInputStream().readAllBytes(), UTF_8);
        assertThat(report).contains("Requests/sec").doesNotContain("Non-2xx", "Socket errors");
        return Double.parseDouble(report.replaceAll("(?s).*Requests/sec: *([\\d.]+).*", "$1"));
    }

    private static Path script(String name, String lua) throws IOException {
        return Files.writeString(Path.of("target", name + ".lua"), "local rose = [[" + Drawings.ROSE + "]]\n" + lua);
    }
}
