package dev.locus.service.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.locus.service.Coursework;
import dev.locus.service.Wire;
import io.restassured.RestAssured;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("slow")
class ReplicasIT {
    @Test
    void noRequestFailsWhenOneReplicaIsKilledAndTheOtherIsStopped(@TempDir Path folder) throws Exception {
        assumeTrue(
                Cluster.nginx().isPresent() || "required".equals(System.getProperty("locus.nginx")),
                "nginx is not installed");
        Crowd.Call ellipse = Crowd.Call.drawing("ellipse", Coursework.RIGHT);
        try (Cluster cluster = new Cluster(folder)) {
            cluster.start();
            Crowd crowd = new Crowd(cluster.uri(), "", 16, random -> ellipse.afresh());
            try (crowd) {
                cluster.loseEachReplica(crowd, 200);
            }
            assertThat(crowd.outcomes()).containsOnlyKeys("200");
            assertThat(Files.readString(folder.resolve("access.log"))).contains("\"answers\":\"502, 200\"");

            Supplier<RequestSpecification> client =
                    () -> RestAssured.given().port(cluster.uri().getPort());
            String id = client.get()
                    .header("X-Forwarded-For", "192.0.2.7")
                    .multiPart("reference", Coursework.REFERENCE)
                    .multiPart("submission", Coursework.RIGHT + " ".repeat(500_000))
                    .post("/grade")
                    .then()
                    .body("verdict", equalTo("accepted"))
                    .extract()
                    .header("X-Request-Id");
            client.get()
                    .get("/render/" + "A".repeat(60_000))
                    .then()
                    .statusCode(400)
                    .body("code", equalTo("INVALID_REQUEST"));
            client.get().get("/metrics").then().statusCode(404);
            assertThat(client.get()
                            .header("X-Request-Id", "mine-1")
                            .get("/health")
                            .headers()
                            .getValues("X-Request-Id"))
                    .containsExactly("mine-1");
            assertThat(client.get()
                            .header("X-Request-Id", "not usable")
                            .get("/health")
                            .header("X-Request-Id"))
                    .matches("[0-9a-f]{32}");
            assertOwnRefusalsAreProblems(cluster.uri().getPort());

            cluster.stopReplicas();
            client.get()
                    .get("/ready")
                    .then()
                    .statusCode(503)
                    .header("Retry-After", "1")
                    .body("code", equalTo("BUSY"));
            assertThat(Files.readString(cluster.log(0))).contains(id).doesNotContain("192.0.2.7");
            assertThat(Files.readString(cluster.log(1))).contains("Answered", "Stopped");
            assertThat(Files.readString(folder.resolve("access.log")))
                    .contains(id)
                    .doesNotContain("AAAA");
        }
    }

    private static void assertOwnRefusalsAreProblems(int port) throws IOException {
        String end = "Host: x\r\nConnection: close\r\n\r\n";
        Map<String, Integer> refused = Map.of(
                "not HTTP at all HTTP/1.1\r\n\r\n",
                400,
                "GET /health HTTP/1.1\r\n\r\n",
                400,
                "GET /%zz HTTP/1.1\r\n" + end,
                400,
                "POST /render HTTP/1.1\r\nTransfer-Encoding: gzip\r\n" + end,
                400,
                "GET /problems/method HTTP/1.1\r\n" + end,
                404,
                "TRACE / HTTP/1.1\r\n" + end,
                405,
                "POST /render HTTP/1.1\r\nContent-Length: 999999999\r\n" + end,
                413,
                "GET /" + "a".repeat(66_000) + " HTTP/1.1\r\n" + end,
                414,
                "GET / HTTP/1.1\r\nX-Long: " + "a".repeat(66_000) + "\r\n" + end,
                431);
        for (Map.Entry<String, Integer> request : refused.entrySet()) {
            try (Wire client = new Wire(port).send(request.getKey())) {
                client.endSending();
                assertThat(client.rest())
                        .as("%.40s", request.getKey())
                        .contains("\"status\":" + request.getValue())
                        .doesNotContain("<html>");
            }
        }
    }
}
