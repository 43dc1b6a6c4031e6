package dev.locus.service.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import java.io.IOException;
import java.net.Socket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WrongRequestTest {
    @ParameterizedTest
    @CsvSource({
        "/render?colour=red, colour",
        "/render?stages=ast, stages",
        "/render?dialect=pascal, dialect",
        "/render?tier=auto&tier=walker, tier",
        "/render?width=10, height",
        "/render?width=4097&height=1, 4096",
        "/render?width=1.5&height=1, width",
        "/render?maxSteps=200000001, maxSteps",
        "/render?timeoutMs=99999999999999999999, timeoutMs",
        "/analyze?limit=200001, limit",
        "/analyze?offset=-1, offset",
        "/analyze?stages=trees, stages"
    })
    void aWrongOptionIsNamed(String path, String named) {
        Api.wrongRequest()
                .contentType(Api.TEXT)
                .body("")
                .post(path)
                .then()
                .statusCode(400)
                .body("code", equalTo("INVALID_OPTION"), "detail", containsString(named));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"source": "rot is 0;"                      | not valid JSON
            {"source": ""} x                            | not valid JSON
            ["rot is 0;"]                               | object
            {"sauce": ""}                               | sauce
            {"source": 1}                               | source
            {"source": "", "width": 1, "width": 2}      | width
            {"source": "", "width": {}, "height": true} | width
            """)
    void wrongJsonIsNamed(String body, String named) {
        Api.wrongRequest()
                .contentType(Api.JSON)
                .body(body)
                .post("/render")
                .then()
                .statusCode(400)
                .body("detail", containsString(named));
    }

    @Test
    void bodiesThatAreNoProgramAreRefused() {
        Api.wrongRequest()
                .multiPart("source", "rot is 0;")
                .post("/render")
                .then()
                .statusCode(415)
                .body("detail", containsString("--data-binary"));
        Api.wrongRequest()
                .header("Content-Encoding", "gzip")
                .body("x")
                .post("/render")
                .then()
                .statusCode(415);
        Api.wrongRequest()
                .accept("text/html")
                .body("")
                .post("/render")
                .then()
                .statusCode(406)
                .body("detail", containsString("image/png"));
    }

    // These are no exchanges that the description could hold, and no well-behaved client sends the last ones.
    @ParameterizedTest
    @CsvSource({
        "GET /nothing, Accept: */*, 404, NOT_FOUND",
        "GET /render, Accept: */*, 405, Allow: POST",
        "POST /render, Content-Type: text/plain; charset=nonsense, 415, nonsense",
        "POST /render?width=%zz, Accept: */*, 400, percent-encoded",
        "GET /%zz, Accept: */*, 400, INVALID_REQUEST"
    })
    void everyFailureIsAProblemDocument(String request, String header, int status, String holds) throws IOException {
        try (Socket socket = new Socket(java.net.InetAddress.getLoopbackAddress(), Api.port())) {
            socket.getOutputStream()
                    .write((request + " HTTP/1.1\r\nHost: x\r\nConnection: close\r\n" + header + "\r\n\r\n")
                            .getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 " + status)
                    .contains("application/problem+json", "\"status\":" + status, holds);
        }
    }
}
