package dev.locus.service.bench;

import dev.locus.service.Jar;
import dev.locus.service.course.Passes;
import dev.locus.service.course.SmallCourse;
import dev.locus.service.course.Web;
import dev.locus.service.store.Database;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;

/** Deadline night, with a tenth of the answers endless or costly: reading results, regrading and Check, beside the idle server. */
final class ResultsBench {
    private static final String HW = "/assignments/hw";
    private static final int CLASS = 300;
    private static final int ATTEMPTS = 3;
    private static final int READINGS = 9;
    private static final int LOAD_SECONDS = 60;
    private static final int MEAN_PAUSE_MS = 2_000;
    private static final List<String> COSTLY = List.of(
            "n = 0; while 1 < 2 { n = n + 1; draw (mod(n, 200), 50); }",
            "for X from 0 to 700 step 1 { for Y from 0 to 700 step 1 draw (X, Y); }",
            "origin is (400, 400); for T from 0 to 900 step 0.001 draw (0.4*T*cos(7*T), 0.4*T*sin(7*T));");

    private final Web web;
    private final List<String> passes = new ArrayList<>();
    private final List<Integer> radii = new ArrayList<>();
    private final Path data;

    private ResultsBench(Web web, Path data) {
        this.web = web;
        this.data = data;
    }

    static void run() throws Exception {
        Path dir = Files.createTempDirectory(Path.of("target"), "results");
        Map<String, String> settings = Map.of(
                "LOCUS_COURSE",
                SmallCourse.in(dir, "hiddenResults: afterRelease").folder().toString(),
                "LOCUS_DATA",
                dir.resolve("data").toString(),
                "LOCUS_STAFF_KEYS",
                "staff");
        try (Jar.Served served = Jar.serve("512m", settings)) {
            new ResultsBench(new Web(served.uri("").toString()), dir.resolve("data")).measure();
        } finally {
            FileUtils.deleteDirectory(dir.toFile());
        }
    }

    private void measure() throws Exception {
        growTo(200);
        double[] small = readings();
        growTo(CLASS);
        Night night = new Night();
        // Both readings are of the work as it is at the end of the night.
        double[] idle = readings();
        growTo(2_000);
        double[] large = readings();
        Bench.heading("Results", "200, ms", "2,000, ms", "Time", "300 idle, ms", "300 at work, ms", "Time");
        for (int form = 0; form < 3; form++) {
            Bench.row(
                    List.of("JSON", "JSON with files, as `/teach` reads it", "CSV")
                            .get(form),
                    small[form],
                    large[form],
                    Bench.ratio(large[form], small[form]),
                    idle[form],
                    night.readings[form],
                    Bench.ratio(night.readings[form], idle[form]));
        }
        List<Double> times = night.checks.stream().sorted().toList();
        Bench.heading(
                "Ordinary Checks",
                "Refused",
                "Median, ms",
                "99th percentile, ms",
                "Submissions",
                "Regraded in " + LOAD_SECONDS + " s");
        Bench.row(
                times.size(),
                night.refused.get(),
                times.get(times.size() / 2),
                times.get(times.size() * 99 / 100),
                night.submitted.get(),
                night.regraded);
    }

    private String answer(int student, Random random) {
        return student % 10 == 0
                ? COSTLY.get(random.nextInt(COSTLY.size()))
                : SmallCourse.arc(radii.get(student), random.nextBoolean() ? 1 : 0.3 + random.nextInt(60) / 100.0);
    }

    private void growTo(int students) throws Exception {
        int first = passes.size();
        try (Database database = Database.sqlite(data)) {
            Passes signer = new Passes(database);
            database.change(tables -> IntStream.range(first, students)
                    .forEach(i -> passes.add(signer.invitation(tables.students().enrol("s" + i, "")))));
        }
        passes.subList(first, students)
                .forEach(pass -> radii.add(
                        web.get(pass, HW).ok().at("/questions/0/parameters/r").asInt()));
        together(first, students, 8, student -> {
                    Random random = new Random(student);
                    IntStream.range(0, student % 10 == 0 ? 1 : ATTEMPTS)
                            .forEach(i -> web.post(
                                            passes.get(student),
                                            SmallCourse.SUBMISSIONS,
                                            Map.of("question", "circle", "source", answer(student, random)))
                                    .ok());
                    web.post(passes.get(student), SmallCourse.SUBMISSIONS, SmallCourse.twice(SmallCourse.TWICE))
                            .ok();
                })
                .join();
        Web.until("all to be graded", () -> waiting() == 0);
    }

    private long waiting() {
        return web.get("staff", HW + "/status").ok().get("waiting").asLong();
    }

    /** The median milliseconds of each form of the results. */
    private double[] readings() throws Exception {
        List<Stopwatch.Work> forms = List.of(
                () -> read("", "application/json"),
                () -> read("?files=true", "application/json"),
                () -> read("", "text/csv"));
        double[][] times = new double[forms.size()][READINGS];
        for (int round = -READINGS / 2; round < READINGS; round++) {
            for (int form = 0; form < forms.size(); form++) {
                times[form][Math.max(0, round)] = Stopwatch.mean(forms.get(form), 0);
            }
        }
        return Arrays.stream(times)
                .mapToDouble(each -> Arrays.stream(each).sorted().toArray()[READINGS / 2])
                .toArray();
    }

    private void read(String query, String type) {
        Web.Got got = web.get("staff", HW + "/results" + query, "Accept", type);
        if (got.status() != 200) {
            throw new IllegalStateException(got.text());
        }
    }

    private static CompletableFuture<Void> together(int from, int to, int threads, IntConsumer work) {
        ExecutorService clients = Executors.newFixedThreadPool(threads);
        CompletableFuture<?>[] all = IntStream.range(from, to)
                .mapToObj(i -> CompletableFuture.runAsync(() -> work.accept(i), clients))
                .toArray(CompletableFuture<?>[]::new);
        clients.shutdown();
        return CompletableFuture.allOf(all);
    }

    /** All start at once. Each presses Check, or one time in five Submit, and pauses, while staff regrade and read the results. */
    private final class Night {
        final Queue<Double> checks = new ConcurrentLinkedQueue<>();
        final AtomicInteger refused = new AtomicInteger();
        final AtomicInteger submitted = new AtomicInteger();
        final double[] readings;
        final long regraded;
        private volatile boolean isOver;

        Night() throws Exception {
            CompletableFuture<Void> students = together(0, CLASS, CLASS, this::work);
            Thread.sleep(10_000);
            long started = System.currentTimeMillis();
            web.post("staff", HW + "/regrade", Map.of()).ok();
            Thread.sleep(1_000L * LOAD_SECONDS);
            readings = readings();
            try (Database database = Database.sqlite(data)) {
                regraded = database.read(tables -> tables.submissions().of("hw")).stream()
                        .filter(each -> each.round() > 0
                                && !each.isWaiting()
                                && each.graded().time() < started + 1_000L * LOAD_SECONDS)
                        .count();
            }
            isOver = true;
            students.join();
            Web.until("the regrade", () -> waiting() == 0);
        }

        private void work(int student) {
            Random random = new Random(-student);
            while (!isOver) {
                boolean submits = random.nextInt(5) == 0;
                long started = System.nanoTime();
                int status = web.post(
                                passes.get(student),
                                submits ? SmallCourse.SUBMISSIONS : HW + "/practice",
                                Map.of("question", "circle", "source", answer(student, random)))
                        .status();
                if (submits) {
                    submitted.incrementAndGet();
                } else if (student % 10 != 0) {
                    checks.add((System.nanoTime() - started) / 1e6);
                    refused.addAndGet(status == 200 ? 0 : 1);
                }
                LockSupport.parkNanos(1_000_000L * random.nextInt(2 * MEAN_PAUSE_MS));
            }
        }
    }
}
