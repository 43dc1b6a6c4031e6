package dev.locus.service.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import com.atlassian.oai.validator.model.Request;
import com.atlassian.oai.validator.model.SimpleResponse;
import dev.locus.service.options.Option;
import io.restassured.response.Response;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OperationsTest {
    @Test
    void isAliveAndReady() {
        Api.request().get("/health").then().statusCode(200).body("status", equalTo("alive"));
        Api.request().get("/ready").then().statusCode(200).body("status", equalTo("ready"));
    }

    @Test
    void servesADescriptionOfEveryQueryOption() {
        String description = Api.request()
                .get("/openapi.yaml")
                .then()
                .contentType("application/yaml")
                .extract()
                .asString();

        Stream.concat(Option.OF_RENDER.stream(), Option.OF_ANALYZE.stream())
                .forEach(option -> assertThat(description).contains("{name: " + option.name() + ","));
    }

    @Test
    void theValidatorCanFail() {
        String reply = Api.post("/analyze", "").extract().asString();
        Predicate<String> fails = body -> Api.VALIDATOR
                .validateResponse(
                        "/analyze",
                        Request.Method.POST,
                        SimpleResponse.Builder.ok()
                                .withContentType("application/json")
                                .withHeader("Server-Timing", "run;dur=1")
                                .withBody(body)
                                .build())
                .hasErrors();
        assertThat(fails)
                .rejects(reply)
                .accepts(
                        reply.replace("\"steps\":0", "\"steps\":\"0\""), reply.replace("\"ok\"", "\"extra\":1,\"ok\""));
    }

    @Test
    void aFullQueueIsRefusedAndTheIsolateServesAgainAfterATimeOut() {
        try (Server server = Api.start(1, 0)) {
            Supplier<Response> slow = () -> Api.request()
                    .port(server.port())
                    .body("for T from 1 to 1e12 step 1 draw (T**T**0.1 + tan(T*1e9), 1); -- " + Thread.currentThread())
                    .post("/render?timeoutMs=1500");
            CompletableFuture<Response> first = CompletableFuture.supplyAsync(slow, task -> new Thread(task).start());
            List<Response> both = List.of(slow.get(), first.join());
            assertThat(both)
                    .extracting(reply -> reply.<String>path("code"))
                    .containsExactlyInAnyOrder("BUSY", "TIME_LIMIT_EXCEEDED");
            Api.request()
                    .port(server.port())
                    .body("draw (1, 1);")
                    .post("/render")
                    .then()
                    .header("X-Locus-Points", "1");
        }
    }
}
