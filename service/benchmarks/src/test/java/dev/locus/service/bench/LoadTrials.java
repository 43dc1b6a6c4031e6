package dev.locus.service.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.Coursework;
import dev.locus.service.Jar;
import dev.locus.service.Scrape;
import dev.locus.service.Wire;
import dev.locus.service.load.Cluster;
import dev.locus.service.load.Crowd;
import io.restassured.RestAssured;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;

/** Whether the packaged server holds up. A trial whose promise is broken ends the run with an error. */
final class LoadTrials {
    private static final Crowd.Call ROSE = Crowd.Call.drawing("ordinary", Drawings.ROSE);
    private static final Crowd.Call ENDLESS = Crowd.Call.failing("endless loop", "x = 0; while 1 { x = x + sin(x); }");
    private static final List<Crowd.Call> ORDINARY = List.of(
            ROSE,
            Crowd.Call.drawing("ordinary", Drawings.LINES),
            Crowd.Call.drawing("ordinary", Drawings.disc(20, 300)));
    private static final List<Crowd.Call> HOSTILE = List.of(
            ENDLESS,
            Crowd.Call.failing("endless recursion", "def f(n) { return f(n + 1) + 1; } rot is f(0);"),
            Crowd.Call.drawing(
                    "largest canvas",
                    "size is 3; for i from -2048 to 2048 step 32 { color is (mod(i, 251), mod(i, 241), 0); for T from -2048 to 2048 step 1 draw (T, i); color is (0, mod(i, 239), mod(i, 233)); draw (i, i); }"));

    private LoadTrials() {}

    static void run() throws Exception {
        mixed();
        flood();
        replicas();
        slowClients();
    }

    private static void mixed() throws Exception {
        try (Jar.Served served = Jar.serve("512m", Map.of())) {
            String idleGrades = gradeClass(served);
            Function<Random, Crowd.Call> mix = random -> {
                List<Crowd.Call> kind = random.nextInt(10) == 0 ? HOSTILE : ORDINARY;
                return kind.get(random.nextInt(kind.size())).afresh();
            };
            new Crowd(served.uri("/"), "", 4, mix).close();
            double[] before = footprint(served);
            Crowd crowd = new Crowd(served.uri("/"), "", 200, mix);
            Crowd.Call health = new Crowd.Call("/health", "/health", "", "{\"status\":\"alive\"}\n".getBytes(UTF_8));
            Crowd probe = new Crowd(served.uri("/"), "", 1, random -> after(100, health));
            String busyGrades;
            try (crowd;
                    probe) {
                long end = System.currentTimeMillis() + 60_000;
                Thread.sleep(10_000);
                busyGrades = gradeClass(served);
                Thread.sleep(Math.max(0, end - System.currentTimeMillis()));
            }
            double[] after = footprint(served);
            table("200 clients for 60 s", crowd, probe);
            Bench.heading("After a collection", "Before", "After");
            Bench.row("Heap besides the cache, MiB", before[0], after[0]);
            Bench.row("Cache, MiB", before[1], after[1]);
            Bench.row("Threads", (int) before[2], (int) after[2]);
            assertThat(crowd.outcomes().keySet()).isSubsetOf("200", "413", "422", "429", "503");
            assertThat(probe.outcomes()).containsOnlyKeys("200");
            assertThat(busyGrades).isEqualTo(idleGrades);
            System.out.println("\nA class of 200 that was graded meanwhile got the same reply as on the idle server.");
        }
    }

    private static void flood() throws Exception {
        try (Jar.Served served = Jar.serve("512m", Map.of("LOCUS_API_KEYS", "flood,rose"))) {
            try (Crowd warmUp = new Crowd(served.uri("/"), "rose", 2, random -> ROSE.afresh())) {
                warmUp.awaitMore(2_000);
            }
            // More clients than the queue has places.
            Crowd flood = new Crowd(served.uri("/"), "flood", 300, random -> ENDLESS.afresh());
            Crowd roses = new Crowd(served.uri("/"), "rose", 4, random -> after(random.nextInt(50), ROSE.afresh()));
            try (flood;
                    roses) {
                Thread.sleep(30_000);
            }
            table("One key floods for 30 s", flood, roses);
            besideSlowRun("rose", roses, flood);
            assertThat(roses.outcomes()).containsOnlyKeys("200");
        }
    }

    static void campus() throws Exception {
        Crowd.Call mandelbrot =
                Crowd.Call.drawing("Mandelbrot", Files.readString(Path.of("../docs/examples/mandelbrot.fml")));
        try (Jar.Served served = Jar.serve("512m", Map.of())) {
            try (Crowd warmUp = new Crowd(served.uri("/"), "", 2, random -> ROSE.afresh())) {
                warmUp.awaitMore(2_000);
            }
            Crowd loops = new Crowd(served.uri("/"), "", 15, random -> ENDLESS.afresh());
            Crowd roses =
                    new Crowd(served.uri("/"), "", 84, random -> after(random.nextInt(2_000, 6_000), ROSE.afresh()));
            Crowd fractals = new Crowd(served.uri("/"), "", 1, random -> after(1_000, mandelbrot.afresh()));
            try (loops;
                    roses;
                    fractals) {
                Thread.sleep(45_000);
            }
            table("100 students at one address for 45 s", loops, roses, fractals);
            besideSlowRun("Mandelbrot", fractals, loops);
            assertThat(fractals.outcomes()).containsOnlyKeys("200");
            assertThat(roses.outcomes()).containsOnlyKeys("200");
        }
    }

    private static void besideSlowRun(String name, Crowd waiting, Crowd endless) {
        double slowRun = endless.answers().stream()
                .filter(answer -> answer.outcome().equals("422"))
                .mapToDouble(answer -> Double.parseDouble(answer.timing().replaceAll(".*run;dur=([\\d.]+).*", "$1")))
                .max()
                .orElseThrow();
        double slowest =
                waiting.answers().stream().mapToDouble(Crowd.Answer::ms).max().orElseThrow();
        Bench.heading("Slowest " + name + ", ms", "Longest slow run, ms", "Time");
        Bench.row(slowest, slowRun, Bench.ratio(slowest, slowRun));
    }

    private static void replicas() throws Exception {
        Path folder = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "cluster");
        try (Cluster cluster = new Cluster(folder)) {
            cluster.start();
            Crowd crowd = new Crowd(cluster.uri(), "", 50, random -> ROSE.afresh());
            try (crowd) {
                cluster.loseEachReplica(crowd, 3_000);
            }
            table("One replica killed, the other stopped", crowd);
            assertThat(crowd.outcomes()).containsOnlyKeys("200");
        }
    }

    private static void slowClients() throws Exception {
        String largeReply = Wire.post("/analyze?limit=100000", "for T from 1 to 100000 step 1 draw (sin(T), cos(T));");
        Bench.heading("A byte a second", "Clients", "Most isolates held", "All cut off after, s");
        try (Jar.Served served = Jar.serve("512m", Map.of())) {
            try (Wire first = new Wire(served.port()).send(largeReply.replace("Host:", "Connection: close\r\nHost:"))) {
                first.rest();
            }
            trickle(served, "of a head", 200, "POST /render HTTP/1.1\r\nX-Slow: ", wire -> wire.send("x"));
            trickle(served, "of a body", 200, Wire.head("/render", 100_000), wire -> wire.send("x"));
            trickle(served, "of a reply", 10, largeReply, wire -> wire.in().read());
        }
    }

    private static void trickle(Jar.Served served, String name, int count, String start, IOConsumer<Wire> eachSecond)
            throws Exception {
        String cutOff = "locus_limits_met_total{limit=\"SLOW_CLIENT\"}";
        double expected = Scrape.of(served.port()).sum(cutOff) + count;
        List<Wire> clients = new ArrayList<>();
        long started = System.nanoTime();
        for (int i = 0; i < count; i++) {
            clients.add(new Wire(served.port()).send(start));
            if (start.contains("/analyze")) {
                clients.get(i).in().read();
            }
        }
        double held = 0;
        for (Scrape now = Scrape.of(served.port()); now.sum(cutOff) < expected; now = Scrape.of(served.port())) {
            assertThat(System.nanoTime() - started).as(name).isLessThan(TimeUnit.MINUTES.toNanos(1));
            held = Math.max(held, now.sum("locus_isolates_busy"));
            for (Wire client : clients) {
                try {
                    eachSecond.accept(client);
                } catch (IOException cut) {
                    client.close();
                }
            }
            Thread.sleep(1_000);
        }
        Bench.row(name, count, (int) held, (int) TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - started));
        for (Wire client : clients) {
            client.close();
        }
    }

    private static void table(String title, Crowd... crowds) {
        Bench.heading(title, "Answers", "Median, ms", "Slowest, ms");
        Stream.of(crowds)
                .flatMap(crowd -> crowd.answers().stream())
                .collect(Collectors.groupingBy(
                        answer -> answer.kind() + ": " + answer.outcome(), TreeMap::new, Collectors.toList()))
                .forEach((name, answers) -> {
                    double[] ms = answers.stream()
                            .mapToDouble(Crowd.Answer::ms)
                            .sorted()
                            .toArray();
                    Bench.row(name, ms.length, ms[ms.length / 2], ms[ms.length - 1]);
                });
    }

    private static String gradeClass(Jar.Served served) throws IOException {
        List<String> work = List.of(
                Coursework.RIGHT, Coursework.HALF, Coursework.BROKEN, "rot is 1;" + Coursework.RIGHT, ENDLESS.source());
        Map<String, byte[]> entries = new TreeMap<>();
        IntStream.range(0, 200)
                .forEach(i ->
                        entries.put("s" + i + ".fml", Coursework.bytes(work.get(i % 40 < work.size() ? i % 40 : 0))));
        return RestAssured.given()
                .port(served.port())
                .multiPart("reference", Coursework.REFERENCE)
                .multiPart("submissions", "class.zip", Coursework.zip(entries))
                .post("/grade/batch")
                .then()
                .statusCode(200)
                .extract()
                .asString();
    }

    private static double[] footprint(Jar.Served served) throws IOException, InterruptedException {
        String jcmd = Path.of(Jar.JAVA).resolveSibling("jcmd").toString();
        assertThat(new ProcessBuilder(jcmd, "" + served.process().pid(), "GC.run")
                        .start()
                        .waitFor())
                .isZero();
        Scrape scrape = Scrape.of(served.port());
        double cache = scrape.sum("locus_cache_bytes") / (1 << 20);
        return new double[] {
            scrape.sum("jvm_memory_used_bytes{area=\"heap\"") / (1 << 20) - cache,
            cache,
            scrape.sum("jvm_threads_live_threads")
        };
    }

    private static Crowd.Call after(long ms, Crowd.Call call) {
        java.util.concurrent.locks.LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(ms));
        return call;
    }
}
