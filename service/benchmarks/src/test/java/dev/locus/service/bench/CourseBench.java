package dev.locus.service.bench;

import dev.locus.service.Jar;
import dev.locus.service.course.Postgres;
import dev.locus.service.course.SmallCourse;
import dev.locus.service.course.Web;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;

/** A stored submission beside {@code /grade}, and a large course beside a small one. */
final class CourseBench {
    private static final int CLIENTS = 32;
    private static final int ATTEMPTS = 20;
    private static final int ROUNDS = 5;
    private static final int REQUESTS = 1_600;

    private CourseBench() {}

    static void run() throws Exception {
        Bench.heading("Store", "Submissions a second", "/grade a second", "Time");
        compare("SQLite", Map.of());
        try (Postgres postgres = new Postgres()) {
            compare("PostgreSQL", Map.of("LOCUS_DATABASE_URL", postgres.url()));
        }
        growth();
    }

    private static Jar.Served serve(Path dir, Map<String, String> more) throws IOException {
        Map<String, String> settings = new HashMap<>(more);
        settings.putAll(Map.of(
                "LOCUS_COURSE",
                SmallCourse.in(dir, "").folder().toString(),
                "LOCUS_DATA",
                dir.resolve("data").toString(),
                "LOCUS_STAFF_KEYS",
                "staff"));
        return Jar.serve("512m", settings);
    }

    // The answer is right, which is the cheapest to grade, so that storing it weighs the most.
    private static void compare(String store, Map<String, String> settings) throws Exception {
        Path dir = Files.createTempDirectory(Path.of("target"), "course");
        try (Jar.Served served = serve(dir, settings)) {
            Web web = new Web(served.uri("").toString());
            int[] radii = radii(web, 200);
            double[][] seconds = new double[2][ROUNDS];
            for (int round = -3; round < ROUNDS; round++) {
                double stored = crowd(REQUESTS, i -> submit(web, i % 200, SmallCourse.arc(radii[i % 200], 1)));
                double plain = crowd(
                        REQUESTS,
                        i -> web.post(
                                        "",
                                        "/grade",
                                        Map.of(
                                                "reference",
                                                SmallCourse.arc(radii[i % 200], 1),
                                                "submission",
                                                SmallCourse.arc(radii[i % 200], 1)))
                                .ok());
                seconds[0][Math.max(0, round)] = stored;
                seconds[1][Math.max(0, round)] = plain;
            }
            double[] median = Arrays.stream(seconds)
                    .mapToDouble(rounds -> Arrays.stream(rounds).sorted().toArray()[ROUNDS / 2])
                    .toArray();
            Bench.row(store, REQUESTS / median[0], REQUESTS / median[1], Bench.ratio(median[0], median[1]));
        } finally {
            FileUtils.deleteDirectory(dir.toFile());
        }
    }

    private static void growth() throws Exception {
        Path dir = Files.createTempDirectory(Path.of("target"), "course");
        Bench.heading("Students", "A student's list, ms", "Time", "Results, ms", "Time", "Database, MiB");
        try (Jar.Served served = serve(dir, Map.of())) {
            Web web = new Web(served.uri("").toString());
            int[] radii = radii(web, 2_000);
            double[] small = null;
            for (int[] range : new int[][] {{0, 200}, {200, 2_000}}) {
                int count = range[1] - range[0];
                crowd(
                        count * ATTEMPTS,
                        i -> submit(
                                web,
                                range[0] + i % count,
                                SmallCourse.arc(radii[range[0] + i % count], i / count % 4 == 0 ? 0.5 : 1)));
                double[] ms = Stopwatch.race(
                        () -> web.get("staff", SmallCourse.SUBMISSIONS + "?student=s77")
                                .ok(),
                        () -> web.get("staff", "/assignments/hw/results?files=true")
                                .ok());
                small = small == null ? ms : small;
                Bench.row(
                        range[1],
                        ms[0],
                        Bench.ratio(ms[0], small[0]),
                        ms[1],
                        Bench.ratio(ms[1], small[1]),
                        Files.size(dir.resolve("data/locus.db")) >> 20);
            }
        } finally {
            FileUtils.deleteDirectory(dir.toFile());
        }
    }

    private static int[] radii(Web web, int students) {
        return IntStream.range(0, students)
                .map(i -> web.get("staff", "/assignments/hw?student=s" + i)
                        .ok()
                        .at("/questions/0/parameters/r")
                        .asInt())
                .toArray();
    }

    private static void submit(Web web, int student, String source) {
        if (web.post(
                        "staff",
                        SmallCourse.SUBMISSIONS,
                        Map.of("student", "s" + student, "question", "circle", "source", source))
                .ok()
                .get("grade")
                .isNull()) {
            throw new IllegalStateException("a submission was not graded at once");
        }
    }

    /** The seconds that the clients take for this many requests. */
    private static double crowd(int requests, IntConsumer request) {
        ExecutorService clients = Executors.newFixedThreadPool(CLIENTS);
        try {
            long started = System.nanoTime();
            IntStream.range(0, requests)
                    .mapToObj(i -> CompletableFuture.runAsync(() -> request.accept(i), clients))
                    .toList()
                    .forEach(CompletableFuture::join);
            return (System.nanoTime() - started) / 1e9;
        } finally {
            clients.shutdownNow();
        }
    }
}
