package dev.locus.service.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.locus.service.Coursework;
import io.restassured.RestAssured;
import io.restassured.specification.RequestSpecification;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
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
}
