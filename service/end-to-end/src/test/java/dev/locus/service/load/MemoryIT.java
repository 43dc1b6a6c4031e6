package dev.locus.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.Coursework;
import dev.locus.service.Jar;
import dev.locus.service.Scrape;
import io.restassured.RestAssured;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The hungriest requests of every kind, all at once, in the heap that Locus promises to need. */
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("slow")
class MemoryIT {
    private static final String NOISE = """
            for y from -2048 to 2048 step 8 { for x from -2048 to 2048 step 8 {
                color is (mod(x*y, 256), mod(x*7 + y*y, 256), mod(x*x, 251)); draw (x, y); } }""";

    private static final String GRADED = NOISE.replace("2048", "1024");

    private record Hungry(String path, String source, String alone) {}

    @Test
    void eachGetsWhatItWouldAloneOrIsToldToTryAgain(@TempDir Path folder) throws Exception {
        List<Hungry> hungry = List.of(
                new Hungry("/render", NOISE, "200"),
                new Hungry("/render?format=svg", NOISE, "200"),
                new Hungry("/analyze?optimize=true&limit=200000", NOISE, "200"),
                new Hungry(
                        "/analyze?stages=parseTree,bytecode",
                        "rot is 1" + "+1".repeat(500_000) + ";",
                        "413 RESULT_TOO_LARGE"),
                new Hungry("/analyze?stages=tokens", "rot is 1;".repeat(60_000), "200"));
        Path log = folder.resolve("log");
        ExecutorService clients = Executors.newCachedThreadPool();
        try (Jar.Served served = Jar.serve(
                "512m", Map.of("LOCUS_ISOLATES", "4", "LOCUS_TIMEOUT_MS", "60000", "LOCUS_WAIT_MS", "600000"), log)) {
            Supplier<RequestSpecification> client = () -> RestAssured.given().port(served.port());
            byte[] upload = new byte[60 << 20];
            List<Future<?>> checks = new ArrayList<>();
            Crowd.Call small = Crowd.Call.drawing("small", Coursework.RIGHT);
            Crowd bystanders = new Crowd(served.uri("/"), "", 1, random -> small.afresh());
            try (bystanders) {
                for (int i = 0; i < 3; i++) {
                    String mark = " -- " + i;
                    hungry.forEach(request -> checks.add(clients.submit(() -> assertEndsIn(
                            request.alone(),
                            () -> client.get().body(request.source() + mark).post(request.path())))));
                    checks.add(clients.submit(() -> assertEndsIn(
                            "200",
                            () -> client.get()
                                    .multiPart("reference", GRADED)
                                    .multiPart("submission", "rot is 0.5;" + GRADED)
                                    .post("/grade"))));
                    checks.add(clients.submit(() -> assertEndsIn(
                            "400 INVALID_ARCHIVE",
                            () -> client.get()
                                    .multiPart("reference", NOISE)
                                    .multiPart("submissions", "a.zip", upload)
                                    .post("/grade/batch"))));
                }
                for (Future<?> check : checks) {
                    check.get();
                }
            }
            assertThat(bystanders.outcomes()).containsOnlyKeys("200");
            client.get().body(NOISE).post("/render").then().statusCode(200);
            Scrape.await(served.port(), "locus_transfer_bytes", 0);
        } finally {
            clients.shutdownNow();
        }
        assertThat(Files.readString(log)).doesNotContain("OutOfMemoryError", "\"ERROR\"");
    }

    @Test
    void aSmallHeapRefusesWhatItCannotParseBeforeItRunsOut(@TempDir Path folder) throws IOException {
        Path log = folder.resolve("log");
        try (Jar.Served served = Jar.serve("128m", Map.of(), log)) {
            RestAssured.given()
                    .port(served.port())
                    .multiPart("reference", Coursework.REFERENCE)
                    .multiPart(
                            "submissions", "a.zip", Coursework.zip(Map.of("1.fml", Coursework.bytes(Coursework.RIGHT))))
                    .multiPart("sheet", "id,name,grade\n" + ("1" + ",a".repeat(100) + "\n").repeat(19_000))
                    .post("/grade/batch")
                    .then()
                    .statusCode(503);
            RestAssured.given()
                    .port(served.port())
                    .contentType("application/json; charset=utf-8")
                    .body("{\"reference\": \"\", \"submission\": \"中" + "a".repeat(14_000_000) + "\"}")
                    .post("/grade")
                    .then()
                    .statusCode(503);
        }
        assertThat(Files.readString(log)).contains("NOT_ENOUGH_MEMORY").doesNotContain("OutOfMemoryError");
    }

    /** While the others crowd the heap a request may be told to try again, but in the end it must get its own answer. */
    private static void assertEndsIn(String expected, Supplier<Response> request) {
        Response reply = request.get();
        while (reply.statusCode() == 503) {
            assertThat(reply.<String>path("code")).isIn("BUSY", "NOT_ENOUGH_MEMORY");
            LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(Long.parseLong(reply.header("Retry-After"))));
            reply = request.get();
        }
        assertThat(reply.statusCode() == 200 ? "200" : reply.statusCode() + " " + reply.path("code"))
                .isEqualTo(expected);
    }
}
