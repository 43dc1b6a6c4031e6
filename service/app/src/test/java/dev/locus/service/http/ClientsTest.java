package dev.locus.service.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import dev.locus.service.Coursework;
import dev.locus.service.Scrape;
import dev.locus.service.Wire;
import dev.locus.service.cli.Servers;
import io.restassured.RestAssured;
import io.restassured.response.ValidatableResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.slf4j.LoggerFactory;

/** Clients that are slow, silent or gone, and a server that is stopping. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("slow")
class ClientsTest {
    /** With these, an endless loop holds its isolate for as long as its client stays. */
    static final String UNHURRIED = "--max-steps 9000000000000 --timeout-ms 3600000 --wait-ms 3600000";

    private static final String CUT_OFF = "locus_limits_met_total{limit=\"SLOW_CLIENT\"}";
    private static final String BUSY = "locus_isolates_busy";
    private static final String DOT = "draw (1, 1);";

    /** Once a run counts as slow, it keeps its isolate whoever comes. */
    static void occupy(Server server, Wire client) throws IOException {
        client.send(Wire.post("/render", "while 1 { }"));
        Scrape.await(server.port(), "locus_isolates_slow", 1);
    }

    // TransferPaceTest has the rule itself. These clients stall, so they are too slow on any machine.
    @Test
    void clientsThatStallInAHeadOrABodyAreCutOff() throws IOException {
        try (Server server = Servers.start("--client-timeout-ms 500");
                Wire head = new Wire(server.port()).send("POST /render HTTP/1.1\r\nX-Slow: ");
                Wire body = new Wire(server.port()).send(Wire.head("/render", 100_000) + "x")) {
            assertThat(head.rest() + body.rest()).isEmpty();
            Scrape.await(server.port(), CUT_OFF, 2);
            Scrape.await(server.port(), "locus_transfer_bytes", 0);
        }
    }

    @Test
    void aClientThatDoesNotReadIsCutOffAndItsReplyIsFreed() throws IOException {
        try (Server server = Servers.start("--client-timeout-ms 500");
                Wire reader = new Wire(server.port())) {
            reader.send(Wire.post("/analyze?limit=200000", "for T from 1 to 200000 step 1 draw (sin(T), cos(T));"));
            Scrape.await(server.port(), CUT_OFF, 1);
            Scrape.await(server.port(), "locus_transfer_bytes", 0);
        }
    }

    @Test
    void moreStalledUploadsThanThreadsOrConnectionsKeepNobodyOut() throws IOException {
        List<Wire> stalled = new ArrayList<>();
        try (Server server = Servers.start("--client-timeout-ms 600000 --stop-timeout-ms 0")) {
            for (int i = 0; i < 1_100; i++) {
                stalled.add(new Wire(server.port()).send(Wire.head("/grade/batch", 80 << 20) + "x"));
            }
            render(server).statusCode(200);
            assertThat(Scrape.of(server.port()).sum("locus_limits_met_total{limit=\"TOO_MANY_CONNECTIONS\"}"))
                    .isPositive();
        } finally {
            IOUtils.close(stalled.stream()
                    .map(wire -> (java.io.Closeable) wire::close)
                    .toArray(java.io.Closeable[]::new));
        }
    }

    @Test
    void aClientThatHangsUpFreesItsIsolate() throws IOException {
        try (Server server = Servers.start("--isolates 1 " + UNHURRIED)) {
            try (Wire client = new Wire(server.port())) {
                occupy(server, client);
            }
            render(server).statusCode(200);
            Scrape.await(server.port(), BUSY, 0);
        }
    }

    @Test
    void aClientThatLeavesInTheMiddleOfItsClassIsNoErrorOfTheServer() throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        IntStream.range(0, 200).forEach(i -> files.put(i + ".fml", Coursework.bytes(Coursework.RIGHT)));
        String part = "--b\r\nContent-Disposition: form-data; name=\"%s\"\r\n\r\n";
        String form = part.formatted("reference") + Coursework.REFERENCE + "\r\n" + part.formatted("submissions")
                + new String(Coursework.zip(files), ISO_8859_1) + "\r\n--b--\r\n";
        ListAppender<ILoggingEvent> errors = new ListAppender<>();
        errors.start();
        Logger log = (Logger) LoggerFactory.getLogger(Problems.class);
        log.addAppender(errors);
        try (Server server = Servers.start("")) {
            try (Wire client = new Wire(server.port())) {
                client.send(Wire.head("/grade/batch?files=true", form.length())
                                .replace("Host:", "Content-Type: multipart/form-data; boundary=b\r\nHost:"))
                        .send(form.getBytes(ISO_8859_1));
                assertThat(client.in().readNBytes(12)).asString(ISO_8859_1).isEqualTo("HTTP/1.1 200");
            }
            Scrape.await(server.port(), "locus_transfer_bytes", 0);
        } finally {
            log.detachAppender(errors);
        }
        assertThat(errors.list).isEmpty();
    }

    @Test
    void anOldClientThatClosesItsOwnSideStillGetsItsAnswer() throws IOException {
        try (Server server = Servers.start(UNHURRIED);
                Wire client = new Wire(server.port())) {
            client.send(Wire.post("/render?timeoutMs=1500", "while 1 { }").replace("HTTP/1.1", "HTTP/1.0"))
                    .endSending();
            assertThat(client.rest()).contains("TIME_LIMIT_EXCEEDED");
        }
    }

    @Test
    void aRequestSentBehindAWaitingOneLosesNoByte() throws IOException {
        try (Server server = Servers.start("--isolates 1 " + UNHURRIED);
                Wire client = new Wire(server.port())) {
            try (Wire holder = new Wire(server.port())) {
                occupy(server, holder);
                client.send(Wire.post("/render", DOT));
                Scrape.await(server.port(), "locus_queue_waiting", 1);
                client.send("GET /health HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n");
                // The server finds this hang-up in the same round in which it looks at the waiting client, and reads
                // its next byte.
            }
            assertThat(client.rest()).containsSubsequence("HTTP/1.1 200", "IEND", "HTTP/1.1 200", "alive");
        }
    }

    @Test
    void classesThatMemoryHasNoRoomForWaitTheirTurn() throws IOException {
        byte[] zip = Coursework.zip(Map.of("1.fml", Coursework.bytes(Coursework.RIGHT)));
        try (Server server = Servers.start("--isolates 1 " + UNHURRIED)) {
            List<CompletableFuture<String>> verdicts;
            try (Wire holder = new Wire(server.port())) {
                occupy(server, holder);
                verdicts = Stream.generate(() -> CompletableFuture.<String>supplyAsync(
                                () -> RestAssured.given()
                                        .port(server.port())
                                        .multiPart("reference", Coursework.REFERENCE)
                                        .multiPart("submissions", "a.zip", zip)
                                        .post("/grade/batch")
                                        .path("results[0].verdict"),
                                task -> new Thread(task).start()))
                        .limit(5)
                        .toList();
                Scrape.await(server.port(), "locus_classes_waiting", 3);
            }
            assertThat(verdicts.stream().map(CompletableFuture::join)).containsOnly("accepted");
            Scrape.await(server.port(), "locus_transfer_bytes", 0);
        }
    }

    @Test
    void aStoppingServerFailsReadyRefusesWorkAndFinishesWhatItHas() throws IOException {
        Server server = Servers.start("--client-timeout-ms 600000");
        CompletableFuture<Void> stopped;
        try (Wire accepted = new Wire(server.port()).send(Wire.head("/render", DOT.length() + 1) + " ")) {
            Scrape.await(server.port(), "locus_transfer_bytes", 7);
            stopped = CompletableFuture.runAsync(server::close, task -> new Thread(task).start());
            while (render(server).extract().statusCode() == 200) {
                Thread.onSpinWait();
            }
            render(server).statusCode(503).body("code", equalTo("STOPPING"));
            Api.request().port(server.port()).get("/ready").then().statusCode(503);
            Api.request().port(server.port()).get("/health").then().statusCode(200);
            assertThat(stopped).isNotDone();
            assertThat(accepted.send(DOT).rest()).startsWith("HTTP/1.1 200").contains("IEND");
        }
        stopped.join();
    }

    private static ValidatableResponse render(Server server) {
        return Api.request().port(server.port()).body(DOT).post("/render").then();
    }
}
