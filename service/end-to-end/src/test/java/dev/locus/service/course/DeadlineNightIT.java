package dev.locus.service.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.locus.service.Jar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two real servers take a class's work while one of them, the database and the platform each go away. */
@Tag("slow")
class DeadlineNightIT {
    private static final int STUDENTS = 200;
    private static final int ATTEMPTS = 3;
    private static final long OUTAGE_MS = 10_000;
    private static final String PUBLIC_URL = "https://locus.example.edu";

    /** One answer, sent again under its key until a replica gives a final reply. */
    private record Sent(int student, String key, Web.Got reply, Instant answered) {}

    private interface Outage {
        void end() throws Exception;
    }

    @TempDir
    Path dir;

    private final AtomicReferenceArray<Jar.Served> replicas = new AtomicReferenceArray<>(2);
    private final Map<String, String> settings = new HashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicInteger answered = new AtomicInteger();

    @AfterEach
    void stop() {
        threads.shutdownNow();
        IntStream.range(0, 2)
                .mapToObj(replicas::get)
                .filter(Objects::nonNull)
                .forEach(replica -> replica.process().destroyForcibly().onExit().join());
    }

    @Test
    void onSqlite() throws Exception {
        settings.put("LOCUS_DATA", dir.resolve("data").toString());
        night(() -> {
            Connection other =
                    DriverManager.getConnection("jdbc:sqlite:" + dir.resolve("data/locus.db") + "?busy_timeout=60000");
            try (java.sql.Statement lock = other.createStatement()) {
                lock.execute("BEGIN EXCLUSIVE");
            }
            return other::close;
        });
    }

    @Test
    void onPostgres() throws Exception {
        try (Postgres postgres = new Postgres()) {
            settings.put("LOCUS_DATABASE_URL", postgres.url());
            night(() -> {
                postgres.stop();
                return postgres::start;
            });
        }
    }

    @Test
    void aCourseWithoutAStaffKeyMakesOneOnLoopbackAndIsRefusedElsewhere() throws Exception {
        String course = SmallCourse.in(dir, "").folder().toString();
        Path log = dir.resolve("log");
        try (Jar.Served served =
                Jar.serve("256m", Map.of("LOCUS_COURSE", course, "XDG_DATA_HOME", dir.toString()), log)) {
            String key = served.process()
                    .inputReader(UTF_8)
                    .lines()
                    .filter(line -> line.startsWith("Staff key"))
                    .findFirst()
                    .orElseThrow()
                    .replaceFirst(".* ", "");
            new Web(served.uri("").toString()).get(key, "/students").ok();
            assertThat(Files.readString(log).replace("\\", ""))
                    .contains(dir + "/locus/course-")
                    .doesNotContain(key);
        }
        Process open = Jar.command("256m", "serve", "--course", course, "--host", "0.0.0.0", "--port", "0")
                .redirectErrorStream(true)
                .start();
        assertThat(open.inputReader(UTF_8).readLine()).contains("LOCUS_STAFF_KEYS");
        assertThat(open.waitFor()).isEqualTo(2);
    }

    private void night(Callable<Outage> loseDatabase) throws Exception {
        String terms = "attempts: " + ATTEMPTS + "\nlate: {perDay: 0.5}\ndue: ";
        SmallCourse course = SmallCourse.in(dir, terms + "2099-01-01 00:00Z");
        settings.putAll(Map.of(
                "LOCUS_COURSE",
                course.folder().toString(),
                "LOCUS_STAFF_KEYS",
                "staff",
                "LOCUS_PUBLIC_URL",
                PUBLIC_URL));
        try (SmallPlatform platform = new SmallPlatform()) {
            platform.register(course, () -> web(1));
            // They start together, so both find an empty database.
            CompletableFuture.allOf(Stream.of(0, 1)
                            .map(i -> CompletableFuture.runAsync(
                                    () -> replicas.set(i, Uncheck.apply(this::serve, i)), threads))
                            .toArray(CompletableFuture<?>[]::new))
                    .join();
            List<String> passes = IntStream.range(0, STUDENTS)
                    .mapToObj(i -> SmallPlatform.pass(platform.launch(web(i), PUBLIC_URL, "s" + i, claims -> claims)))
                    .toList();
            List<Integer> radii = passes.stream()
                    .map(pass -> web(0).get(pass, "/assignments/hw")
                            .ok()
                            .at("/questions/0/parameters/r")
                            .asInt())
                    .toList();

            // First everybody hands in while the database is away, and the due time passes before it is back.
            Instant due = Instant.now()
                    .plusSeconds(10)
                    .truncatedTo(ChronoUnit.SECONDS)
                    .plusMillis(1);
            due = due.atOffset(ZoneOffset.UTC).getSecond() == 0 ? due.plusSeconds(1) : due;
            course.with(terms + due);
            Web.until(
                    "both replicas to take the edit",
                    () -> Stream.of(0, 1)
                            .noneMatch(i -> web(i).get("staff", "/assignments/hw")
                                    .text()
                                    .contains("2099-01-01")));
            List<CompletableFuture<Sent>> sent = new ArrayList<>();
            Outage outage = loseDatabase.call();
            IntStream.range(0, STUDENTS)
                    .forEach(i -> sent.add(send(i, i, passes.get(i), "first", SmallCourse.arc(radii.get(i), 0.3))));
            Thread.sleep(OUTAGE_MS + 2_000);
            outage.end();
            sent.forEach(CompletableFuture::join);

            // Then each sends one answer too many, and each answer to both replicas, while one is killed and the
            // platform is away.
            platform.stop();
            Future<?> back = threads.submit(() -> {
                Thread.sleep(OUTAGE_MS);
                platform.start();
                return null;
            });
            for (int i = 0; i < STUDENTS; i++) {
                for (int attempt = 1; attempt <= ATTEMPTS; attempt++) {
                    for (int replica = 0; replica < (attempt == 1 ? 2 : 1); replica++) {
                        sent.add(send(
                                i,
                                i + attempt + replica,
                                passes.get(i),
                                "k" + attempt,
                                SmallCourse.arc(radii.get(i), 0.2 + 0.2 * attempt + i % 3 * 0.1)));
                    }
                }
            }
            Web.until("some replies", () -> answered.get() > STUDENTS + 50);
            replicas.get(0).process().destroyForcibly().onExit().join();
            List<Sent> all = sent.stream().map(CompletableFuture::join).toList();
            back.get();
            Web.until("all to be graded and sent", () -> {
                JsonNode status = web(1).get("staff", "/assignments/hw/status").ok();
                return status.get("waiting").asInt()
                                + status.get("scoresToSend").asInt()
                        == 0;
            });

            for (int i = 0; i < STUDENTS; i++) {
                check(i, all, web(1).get(passes.get(i), SmallCourse.SUBMISSIONS).ok(), due, platform);
            }
            Instant firstLate = due.plusSeconds(1);
            assertThat(all)
                    .as("work that arrived in time and was stored after it")
                    .anyMatch(each -> each.key().equals("first")
                            && each.answered().isAfter(firstLate)
                            && each.reply().json().get("daysLate").asInt() == 0);
            assertThat(platform.faults).isEmpty();
        }
    }

    private static void check(int student, List<Sent> all, JsonNode list, Instant due, SmallPlatform platform) {
        Map<String, Set<String>> idsByKey = all.stream()
                .filter(each -> each.student() == student && each.reply().status() != 409)
                .collect(Collectors.groupingBy(
                        Sent::key,
                        Collectors.mapping(each -> each.reply().ok().get("id").asText(), Collectors.toSet())));
        JsonNode stored = list.get("submissions");
        assertThat(idsByKey.values()).hasSize(ATTEMPTS).allMatch(ids -> ids.size() == 1);
        assertThat(stored.findValuesAsText("id"))
                .containsExactlyInAnyOrderElementsOf(
                        idsByKey.values().stream().flatMap(Set::stream).toList());
        for (JsonNode submission : stored) {
            boolean late = !Instant.parse(submission.get("time").asText()).isBefore(due.plusSeconds(1));
            assertThat(submission.at("/grade/checks").findValuesAsText("name").contains("late"))
                    .isEqualTo(late);
        }
        double best = stored.valueStream()
                .mapToDouble(submission -> submission.at("/grade/score").asDouble())
                .max()
                .orElseThrow();
        assertThat(platform.gradebook.get("s" + student).get("scoreGiven").asDouble())
                .isEqualTo(best)
                .isPositive();
    }

    private CompletableFuture<Sent> send(int student, int firstReplica, String pass, String key, String source) {
        return CompletableFuture.supplyAsync(
                () -> {
                    for (int replica = firstReplica; !Thread.currentThread().isInterrupted(); replica++) {
                        Web.Got reply = web(replica)
                                .post(
                                        pass,
                                        SmallCourse.SUBMISSIONS,
                                        Map.of("question", "circle", "source", source),
                                        "Idempotency-Key",
                                        key);
                        if (reply.status() != 0 && reply.status() != 503) {
                            answered.incrementAndGet();
                            return new Sent(student, key, reply, Instant.now());
                        }
                        LockSupport.parkNanos(200_000_000);
                    }
                    throw new CancellationException();
                },
                threads);
    }

    private Jar.Served serve(int number) throws IOException {
        return Jar.serve("512m", settings, Path.of("target/night-" + number + ".log"));
    }

    private Web web(int replica) {
        return new Web(replicas.get(replica % 2).uri("").toString());
    }
}
