package dev.locus.service.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.not;
import static org.hamcrest.Matchers.nullValue;

import dev.locus.service.Scrape;
import dev.locus.service.Wire;
import dev.locus.service.cli.Servers;
import io.restassured.RestAssured;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CacheTest {
    private static final String HOW = "X-Locus-Cache";
    private static final String LINE = "for T from 0 to 300 step 1 draw (T, T); -- CacheTest";

    @ParameterizedTest
    @CsvSource({
        "/render, width=9&height=8, HEIGHT",
        "/render, format=svg&fit=true, FIT",
        "/analyze, limit=290&offset=1, OFFSET"
    })
    void aRepeatIsAHitWithTheSameBytesAndTag(String route, String query, String name) {
        String source = LINE + name;
        var first = Api.post(route + "?" + query, source).header(HOW, "miss").extract();
        String[] options = query.split("&", -1);
        var again = Api.post(route + "?" + options[1] + "&" + options[0], source)
                .header(HOW, "hit")
                .header("ETag", first.header("ETag"))
                .extract();
        assertThat(again.asByteArray()).isEqualTo(first.asByteArray());
        Api.post(route, source).header(HOW, "miss").header("ETag", not(first.header("ETag")));

        for (String held : List.of(first.header("ETag"), "\"other\", W/" + first.header("ETag"), "\"other\"")) {
            var reply = Api.request()
                    .header("If-None-Match", held)
                    .contentType(Api.TEXT)
                    .body(source)
                    .post(route + "?" + query);
            assertThat(reply.statusCode()).isEqualTo(held.equals("\"other\"") ? 200 : 304);
            assertThat(reply.asByteArray().length == 0).isEqualTo(reply.statusCode() == 304);
        }
    }

    @Test
    void whatTheHeadersChooseIsPartOfTheQuestion() {
        String wrong = "rot is 1 -- CacheTest";
        Api.post("/render", wrong).statusCode(422).header("ETag", nullValue());
        Api.post("/render", wrong).statusCode(422).header(HOW, "hit");
        assertThat(Api.request()
                        .header("Accept-Language", "zh")
                        .contentType(Api.TEXT)
                        .body(wrong)
                        .post("/render")
                        .asString())
                .contains("分号");
        Api.post("/render", LINE).contentType("image/png");
        Api.request()
                .accept("image/svg+xml")
                .contentType(Api.TEXT)
                .body(LINE)
                .post("/render")
                .then()
                .contentType("image/svg+xml");
    }

    @Test
    void gzipIsGivenOnlyToThoseWhoAskForIt() throws IOException {
        Api.post("/analyze", LINE).header("Content-Encoding", "gzip").body("operationCount", equalTo(301));
        try (Wire wire = new Wire(Api.port())) {
            wire.send(Wire.post("/analyze", LINE)
                    .replace("Host:", "Connection: close\r\nAccept-Encoding: gzip;q=0\r\nHost:"));
            assertThat(wire.rest()).contains("\"operationCount\":301").doesNotContain("Content-Encoding");
        }
    }

    @ParameterizedTest
    @CsvSource({"/render", "/analyze"})
    void aTimeOutIsNeverKept(String route) {
        for (int i = 0; i < 2; i++) {
            var reply = Api.post(route + "?timeoutMs=1", "while 1 { draw (tan(1e9), 0); }")
                    .header(HOW, "miss");
            assertThat(reply.extract().asString()).contains("TIME_LIMIT_EXCEEDED");
        }
    }

    @Test
    void identicalRequestsInFlightRunOnceEvenWithNoCache() throws IOException {
        try (Server server = Servers.start("--isolates 1 --queue 1 --cache-mib 0 " + ClientsTest.UNHURRIED)) {
            List<Wire> clients = new ArrayList<>();
            try (Wire blocker = new Wire(server.port())) {
                ClientsTest.occupy(server, blocker);
                for (int i = 0; i < 20; i++) {
                    clients.add(new Wire(server.port())
                            .send(Wire.post("/render", LINE).replace("Host:", "Connection: close\r\nHost:")));
                }
                Scrape.await(server.port(), "locus_cache_requests_total{result=\"shared\"}", 19);
                // The first to ask may leave: the others still want the answer.
                clients.remove(0).close();
            }
            for (Wire client : clients) {
                try (client) {
                    assertThat(client.rest()).startsWith("HTTP/1.1 200").contains("X-Locus-Points: 301");
                }
            }
            assertThat(Scrape.of(server.port()).sum("locus_stage_seconds_count{stage=\"run\"}"))
                    .isOne();
        }
    }

    @Test
    void itStaysWithinItsBytes() {
        try (Server server = Servers.start("--cache-mib 1")) {
            for (int i = 0; i < 60; i++) {
                String source = "for T from 0 to 3000 step 1 draw (sin(T), " + i + ");";
                RestAssured.given()
                        .port(server.port())
                        .body(source)
                        .post("/analyze")
                        .then()
                        .statusCode(200);
            }
            assertThat(Scrape.of(server.port()).sum("locus_cache_bytes")).isBetween(0.8 * (1 << 20), 1.0 * (1 << 20));
        }
    }
}
