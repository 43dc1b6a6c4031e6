package dev.locus.service.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.Coursework;
import dev.locus.service.Jar;
import dev.locus.service.Scrape;
import io.restassured.RestAssured;
import io.restassured.specification.RequestSpecification;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The hungriest requests of every kind, all at once, in the heap that Locus promises to need. */
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class MemoryIT {
    private static final String NOISE = """
            for y from -2048 to 2048 step 8 { for x from -2048 to 2048 step 8 {
                color is (mod(x*y, 256), mod(x*7 + y*y, 256), mod(x*x, 251)); draw (x, y); } }""";

    @Test
    void theyAreServedOrRefusedAndSmallProgramsGoOn(@TempDir Path folder) throws Exception {
        Map<String, String> hungry = new LinkedHashMap<>();
        hungry.put("/render", NOISE);
        hungry.put("/render?format=svg", NOISE);
        hungry.put("/analyze?optimize=true&limit=200000", NOISE);
        hungry.put("/analyze?stages=parseTree,bytecode", "rot is 1" + "+1".repeat(500_000) + ";");
        hungry.put("/analyze?stages=tokens", "rot is 1;".repeat(60_000));
        Path log = folder.resolve("log");
        ExecutorService clients = Executors.newCachedThreadPool();
        try (Jar.Served served = Jar.serve(
                "512m", Map.of("LOCUS_ISOLATES", "4", "LOCUS_TIMEOUT_MS", "60000", "LOCUS_WAIT_MS", "600000"), log)) {
            Supplier<RequestSpecification> client = () -> RestAssured.given().port(served.port());
            byte[] upload = new byte[60 << 20];
            List<Future<Integer>> statuses = new ArrayList<>();
            Crowd.Call small = Crowd.Call.drawing("small", Coursework.RIGHT);
            Crowd bystanders = new Crowd(served.uri("/"), "", 1, random -> small.afresh());
            try (bystanders) {
                for (int i = 0; i < 3; i++) {
                    String mark = " -- " + i;
                    hungry.forEach((path, source) -> statuses.add(clients.submit(
                            () -> client.get().body(source + mark).post(path).statusCode())));
                    statuses.add(clients.submit(() -> client.get()
                            .multiPart("reference", NOISE)
                            .multiPart("submission", "rot is 0.5;" + NOISE)
                            .post("/grade")
                            .statusCode()));
                    statuses.add(clients.submit(() -> client.get()
                            .multiPart("reference", NOISE)
                            .multiPart("submissions", "a.zip", upload)
                            .post("/grade/batch")
                            .statusCode()));
                }
                for (Future<Integer> status : statuses) {
                    assertThat(status.get()).isIn(200, 400, 413, 503);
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
}
