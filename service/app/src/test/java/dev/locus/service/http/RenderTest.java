package dev.locus.service.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.nullValue;

import io.restassured.response.ValidatableResponse;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;

class RenderTest {
    @Test
    void drawsAProgramSentAsCurlSendsIt() throws IOException {
        // The validator would read this body as a form.
        ValidatableResponse response = Api.wrongRequest()
                .contentType("application/x-www-form-urlencoded")
                .body("color is red; -- 100% & more\nfor T from -5 to 1+3 step 1 draw (T, 2);")
                .post("/render")
                .then()
                .contentType("image/png")
                .header("X-Locus-Points", "10")
                .header("X-Locus-Origin", "16,11")
                .header("X-Locus-Warnings", nullValue())
                .header("Server-Timing", containsString("run;dur="));
        assertThat(Api.picture(response).getRGB(16 + 4, 11 + 2)).isEqualTo(0xFFFF0000);
    }

    @Test
    void takesOptionsBesideTheSourceAndInTheQuery() throws IOException {
        BufferedImage image = Api.picture(Api.request()
                .contentType(Api.JSON)
                .body("{\"source\": \"draw (1, 2); draw (99, 0); draw (1/0, 0); -- 中文\", \"width\": 30}")
                .post("/render?height=20")
                .then()
                .header("X-Locus-Warnings", "POINTS_OFF_CANVAS,UNDEFINED_POINTS"));
        assertThat(List.of(image.getWidth(), image.getHeight(), image.getRGB(1, 2)))
                .containsExactly(30, 20, 0xFF000000);
    }

    @Test
    void anEmptyProgramIsABlankPicture() throws IOException {
        assertThat(Api.picture(Api.post("/render", "")).getWidth()).isEqualTo(21);
    }

    @Test
    void readsTheDeclaredCharset() {
        Api.request()
                .contentType("text/plain; charset=GBK")
                .body("draw （1，2）；".getBytes(Charset.forName("GBK")))
                .post("/render")
                .then()
                .header("X-Locus-Points", "1");
    }

    @Test
    void aWrongProgramIsAProblemWithItsDiagnostics() {
        Api.post("/render", "rot is 0;\nfor T fom 0 to 1 step 1 draw (T, T);")
                .statusCode(422)
                .contentType("application/problem+json")
                .body("code", equalTo("EXPECTED_TOKEN"))
                .body("detail", equalTo("Line 2: Expected 'FROM', but found 'fom'."))
                .body("diagnostics[0].hint", equalTo("Did you mean FROM?"))
                .body("diagnostics[0].column", equalTo(7));
    }

    @Test
    void theCourseDialectSaysWhatStandardWouldAccept() {
        Api.post("/render?dialect=course", "rot is 2**-1;")
                .statusCode(422)
                .body("detail", containsString("standard dialect does"));
    }

    @Test
    void refusalsNameTheirLimit() {
        Api.post("/render", "rot is " + "(".repeat(100_000))
                .statusCode(422)
                .body("code", equalTo("NESTING_TOO_DEEP"), "detail", containsString("256"));
        Api.post("/render", " ".repeat(2 << 20))
                .statusCode(413)
                .body("code", equalTo("SOURCE_TOO_LARGE"), "detail", containsString("1048576"));
        Api.post("/render?maxSteps=9999", "for T from 0 to 1e12 step 1 draw (1, 1);")
                .statusCode(422)
                .body("code", equalTo("STEP_LIMIT_EXCEEDED"), "detail", containsString("9999"));
        Api.post("/render?timeoutMs=1", "for T from 0 to 1e12 step 1 draw (tan(T), 1);")
                .statusCode(422)
                .body("code", equalTo("TIME_LIMIT_EXCEEDED"));
    }

    @Test
    void theSourceLimitCountsBytesInEitherFormOfBody() {
        String atLimit = "--" + "中".repeat(((1 << 20) - 4) / 3) + "ab";
        Api.post("/render", atLimit).statusCode(200);
        Api.post("/render", atLimit + "c").statusCode(413);
        String escaped = atLimit.replace("中", "\\u4e2d");
        Api.request()
                .contentType(Api.JSON)
                .body("{\"source\": \"" + escaped + "\"}")
                .post("/render")
                .then()
                .statusCode(200);
        Api.request()
                .contentType(Api.JSON)
                .body("{\"source\": \"" + escaped + "c\"}")
                .post("/render")
                .then()
                .statusCode(413);
    }
}
