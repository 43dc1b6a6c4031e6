package dev.locus.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.restassured.RestAssured;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The packaged server as an operator meets it: settings, logs, metrics and signals. */
class OperatingIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            LOCUS_ISOLATES        | 0
            LOCUS_QUEUE           | many
            LOCUS_RATE            | -1
            LOCUS_RATE            | NaN
            LOCUS_CACHE_MIB       | 4096
            LOCUS_MAX_STEPS       | 1e9
            LOCUS_API_KEYS        | ,
            LOCUS_API_KEYS        | a secret
            LOCUS_TRUSTED_PROXIES | proxy.example
            LOCUS_TRUSTED_PROXIES | 10.0.0.0/99
            LOCUS_CORS_ORIGINS    | example.edu
            """)
    @Tag("slow")
    void aBadSettingStopsTheStartAndIsNamed(String variable, String value) throws Exception {
        ProcessBuilder builder = Jar.command("256m", "serve", "--port", "0").redirectErrorStream(true);
        builder.environment().put(variable, value);
        Process process = builder.start();
        try {
            assertThat(process.inputReader(UTF_8).readLine())
                    .startsWith("locus: ")
                    .contains(variable)
                    .doesNotContain("secret");
            assertThat(process.waitFor()).isEqualTo(2);
        } finally {
            process.destroy();
        }
    }

    @Test
    void theLogIsJsonWithIdsAndHoldsNeitherKeysNorPrograms() throws Exception {
        Path log = folder.resolve("log");
        String id;
        String link = "eJxLyy9SCFFIK8rPVTBQKMlXMDZQKC5JLVAw0DMwVEgpSixX0DDWCtFKzi_WCNHUUQCxizPzgGxNawAEJhB2";
        Map<String, String> variables = Map.of("LOCUS_API_KEYS", "hush1,hush2", "LOCUS_RATE", "", "LOCUS_QUEU", "1");
        try (Jar.Served served = Jar.serve("256m", variables, log)) {
            Supplier<RequestSpecification> keyed =
                    () -> RestAssured.given().port(served.port()).header("Authorization", "Bearer hush2");
            id = keyed.get().body("rot is hushName;").post("/render").header("X-Request-Id");
            keyed.get()
                    .header("X-Request-Id", "from-proxy")
                    .get("/render/" + link)
                    .then()
                    .statusCode(200);
            keyed.get()
                    .header("X-Request-Id", "hush \"}")
                    .get("/hush?hush=1")
                    .then()
                    .statusCode(404);
            keyed.get().body("while 1 { }").post("/render?maxSteps=9999").then().statusCode(422);
            RestAssured.given()
                    .port(served.port())
                    .header("Authorization", "Bearer hush3")
                    .post("/render")
                    .then()
                    .statusCode(401);

            Scrape scrape = new Scrape(keyed.get().get("/metrics").asString());
            assertThat(scrape.sum("locus_requests_seconds_count{route=\"/render/{program}\",status=\"200\"}"))
                    .isOne();
            assertThat(scrape.sum("locus_limits_met_total{limit=\"STEP_LIMIT_EXCEEDED\"}"))
                    .isOne();
            assertThat(scrape.sum("locus_stage_seconds_count{stage=\"compile\"}"))
                    .isEqualTo(3);
            assertThat(scrape.sum("locus_tier_entries_total{tier=\"lanes\"}")).isPositive();
            assertThat(scrape.text())
                    .contains("locus_queue_waiting", "locus_isolates ")
                    .doesNotContain("hush", link);
        }
        assertThat(Files.readString(log))
                .doesNotContain("hush", link, "without API keys")
                .contains("LOCUS_QUEU]", "Stopped");
        Map<String, JsonNode> byId = new HashMap<>();
        for (String line : Files.readAllLines(log)) {
            JsonNode fields = new ObjectMapper().readTree(line).path("mdc");
            byId.put(fields.path("requestId").asText(), fields);
        }
        assertThat(byId.get(id).path("code").asText()).isEqualTo("UNDEFINED_NAME");
        assertThat(byId.get("from-proxy").path("caller").asText()).isEqualTo("key-2");
    }

    @Test
    void servingEveryoneWithoutKeysIsWarnedOf() throws IOException {
        Path log = folder.resolve("log");
        Jar.serve("256m", Map.of("LOCUS_HOST", "0.0.0.0"), log).close();
        assertThat(Files.readString(log)).contains("WARN", "without API keys");
    }

    @Test
    @Tag("slow")
    void sigtermFinishesARunningProgram() throws IOException {
        Jar.Served served = Jar.serve("256m", Map.of("LOCUS_MAX_STEPS", "9000000000000", "LOCUS_TIMEOUT_MS", "3000"));
        try (served;
                Wire client = new Wire(served.port()).send(Wire.post("/render", "while 1 { }"))) {
            Scrape.await(served.port(), "locus_isolates_busy", 1);
            served.process().destroy();
            assertThat(client.rest()).startsWith("HTTP/1.1 422").contains("TIME_LIMIT_EXCEEDED");
        }
    }
}
