package dev.locus.service.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import dev.locus.service.Coursework;
import io.restassured.RestAssured;
import io.restassured.path.json.JsonPath;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradeStagesTest {
    private static final String WAVE =
            "origin is (20, 200); for T from 0 to 200 step 0.1 draw (T, -(T/20)**2 + 9*sin(T/9));";

    @Test
    void eachStageThatIsSentIsACheck() {
        JsonPath grade = graded(Map.of("source", "rot is 2**3**2;", "trees", "(** (** 2 3) 2)", "points", ""));
        assertThat(grade.getList("checks.name")).containsExactly("trees", "points");
        assertThat(grade.getDouble("score")).isEqualTo(50);
        assertThat(grade.getList("mistakes.code")).containsExactly("POWER_LEFT_ASSOCIATIVE");
        assertThat(grade.getString("checks[0].message")).contains("Line 1", "(** 2 (** 3 2))", "(** (** 2 3) 2)");
    }

    @Test
    void aWrongProgramMustBeRejectedAtItsLine() {
        String source = "rot is 0;\nrot is @;";
        assertThat(graded(Map.of("source", source, "points", "Syntax error at line 2"))
                        .getString("verdict"))
                .isEqualTo("accepted");
        assertThat(graded(Map.of("source", source, "points", "Syntax error at line 1"))
                        .getDouble("score"))
                .isZero();
        assertThat(graded(Map.of("source", source, "points", "2 2")).getDouble("score"))
                .isZero();
    }

    @Test
    void anImageMayHaveAnyColourAndShowsItsInterpretersMistake() {
        assertThat(graded(Map.of("source", WAVE, "image", picture("color is red;" + WAVE)))
                        .getDouble("score"))
                .isEqualTo(100);
        JsonPath misread = graded(Map.of("source", WAVE, "image", picture(WAVE.replace("-(T/20)", "(T/20)"))));
        assertThat(misread.getList("mistakes.code")).containsExactly("UNARY_BINDS_TIGHTER");
    }

    @Test
    void aRequestWithNothingToGradeIsRefused() {
        for (Map<String, ?> body : List.of(
                Map.of("source", WAVE),
                Map.of("source", WAVE, "image", "no"),
                Map.of("source", WAVE, "points", List.of(1)))) {
            Api.wrongRequest()
                    .contentType(Api.JSON)
                    .body(body)
                    .post("/grade/stages")
                    .then()
                    .statusCode(400);
        }
    }

    private static String picture(String source) {
        return Base64.getEncoder()
                .encodeToString(Api.post("/render", source).extract().asByteArray());
    }

    private static JsonPath graded(Map<String, String> body) {
        return Api.request()
                .contentType(Api.JSON)
                .body(body)
                .post("/grade/stages")
                .then()
                .statusCode(200)
                .extract()
                .jsonPath();
    }

    @ParameterizedTest
    @CsvSource({
        "900000, 900005, false",
        "900000, 900001, true",
        "9000000, 9000005, false",
        "1234567, 1.23457e+06, true",
        "1234567, 1.23458e+06, false"
    })
    void aFarPointMayBeOffOnlyByWhatItsDigitsHide(String exact, String printed, boolean right) {
        String source = "for T from 0 to 0 step 1 draw (1, " + exact + ");";
        Api.request()
                .contentType(Api.JSON)
                .body(Map.of("source", source, "points", "1 " + printed))
                .post("/grade/stages")
                .then()
                .body("verdict", right ? equalTo("accepted") : equalTo("wrong_drawing"));
    }

    @Test
    void aPictureIsRefusedPastItsLimitInBytes() {
        byte[] png =
                Arrays.copyOf(Api.post("/render", Coursework.RIGHT).extract().asByteArray(), (16 << 20) + 1);
        RestAssured.given()
                .port(Api.port())
                .multiPart("source", Coursework.RIGHT)
                .multiPart("image", "a.png", png)
                .post("/grade/stages")
                .then()
                .statusCode(413)
                .body("detail", containsString("16 MiB"));
        RestAssured.given()
                .port(Api.port())
                .multiPart("reference", "a.png", png)
                .multiPart("submission", Coursework.RIGHT)
                .post("/grade")
                .then()
                .statusCode(413);
    }
}
