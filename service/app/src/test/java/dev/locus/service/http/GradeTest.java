package dev.locus.service.http;

import static dev.locus.service.Coursework.BROKEN;
import static dev.locus.service.Coursework.REFERENCE;
import static dev.locus.service.Coursework.RIGHT;
import static dev.locus.service.Coursework.bytes;
import static dev.locus.service.Coursework.ofDataUrl;
import static dev.locus.service.Coursework.unzip;
import static dev.locus.service.Coursework.zip;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsInAnyOrder;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;
import static org.hamcrest.Matchers.startsWith;

import dev.locus.service.Workbooks;
import dev.locus.service.sheet.Download;
import io.restassured.builder.MultiPartSpecBuilder;
import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradeTest {
    @Test
    void gradesJsonWithARubricAsAnObjectOrAsText() {
        for (Object rubric : List.of(Map.of("maxScore", 10), "{\"maxScore\": 10}")) {
            json(Map.of("reference", REFERENCE, "submission", RIGHT, "rubric", rubric))
                    .statusCode(200)
                    .body("verdict", is("accepted"), "score", is(10), "overlay", startsWith("data:image/png;base64,"));
        }
    }

    @Test
    void aWrongProgramIsAGradeAndAWrongReferenceARefusal() {
        json(Map.of("reference", REFERENCE, "submission", BROKEN))
                .statusCode(200)
                .body("verdict", is("compile_error"), "diagnostics[0].line", is(1))
                .body(not(containsString("secret")));
        json(Map.of("reference", BROKEN, "submission", RIGHT)).statusCode(422);
    }

    @Test
    void aPictureIsAFileADataUrlOrBase64() {
        byte[] png = Api.post("/render", REFERENCE).extract().asByteArray();
        String base64 = Base64.getEncoder().encodeToString(png);
        json(Map.of("reference", "data:image/png;base64," + base64, "submission", RIGHT))
                .body("verdict", is("accepted"), "diagnostics.code", hasItem("PRACTICE_SCORE"));
        json(Map.of("reference", REFERENCE, "submission", base64)).body("verdict", is("accepted"));
        form().multiPart("submission", "a.png", png).post("/grade").then().body("verdict", is("accepted"));
        json(Map.of("reference", REFERENCE, "submission", "data:image/png;base64,?"))
                .statusCode(400);
    }

    @Test
    void aHandoutIsAReferenceWithPartsAndNeedsNoWarning() {
        byte[] png = Api.post("/render?handout=true", "-- part: all (3)\n" + REFERENCE)
                .extract()
                .asByteArray();
        json(Map.of("reference", Base64.getEncoder().encodeToString(png), "submission", RIGHT))
                .body("verdict", is("accepted"), "parts.name", is(List.of("all")), "diagnostics", is(List.of()));
        Api.post("/render?handout=true&format=svg", REFERENCE).statusCode(400);
    }

    @Test
    void aFormTakesFilesPlainFieldsAndOptions() {
        form().multiPart(new MultiPartSpecBuilder(RIGHT)
                        .controlName("submission")
                        .charset("UTF-16LE")
                        .build())
                .multiPart("rubric", "r.json", "{\"maxScore\": 7}".getBytes(StandardCharsets.UTF_16))
                .multiPart("tier", "walker")
                .post("/grade")
                .then()
                .body("score", is(7));
        form().multiPart("submission", "a.fml", new byte[0])
                .post("/grade")
                .then()
                .body("verdict", is("empty_drawing"));
    }

    @Test
    void theTimeLimitIsTheBackstop() {
        json(Map.of("reference", REFERENCE, "submission", RIGHT, "timeoutMs", 60_000))
                .statusCode(200);
        json(Map.of("reference", REFERENCE, "submission", RIGHT, "timeoutMs", 60_001))
                .statusCode(400);
    }

    @ParameterizedTest
    @CsvSource({
        "rubrik, {}, rubrik",
        "reference, x, twice",
        "dialect, klingon, dialect",
        "rubric, '{\"color\": 1}', color",
        "tier, vm, twice"
    })
    void aWrongFieldIsRefusedByName(String field, String value, String named) {
        form().multiPart("submission", RIGHT)
                .multiPart(field, value)
                .post("/grade?tier=vm")
                .then()
                .statusCode(400)
                .body("detail", containsString(named));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            multipart/form-data             | x                                                                                             | 400
            multipart/form-data; boundary=b | no parts                                                                                      | 400
            multipart/form-data; boundary=b | --b~Content-Disposition: form-data; name=reference~~cut short                                 | 400
            multipart/form-data; boundary=b | --b~~nameless~--b--~                                                                          | 400
            multipart/form-data; boundary=b | --b~Content-Disposition: form-data; name=rubric~Content-Type: text/plain; charset=no~~x~--b--~ | 415
            application/json                | {"reference":                                                                                 | 400
            application/json                | {"reference": "", "submission": 1}                                                            | 400
            text/plain                      | rot is 1;                                                                                     | 415
            """)
    void aMalformedBodyIsAProblemDocument(String type, String body, int status)
            throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + Api.port() + "/grade"))
                .header("Content-Type", type)
                .POST(HttpRequest.BodyPublishers.ofString(body.replace("~", "\r\n")))
                .build();
        assertThat(HttpClient.newHttpClient()
                        .send(request, HttpResponse.BodyHandlers.ofString())
                        .body())
                .contains("\"status\":" + status);
    }

    @Test
    void aClassComesBackAsJsonCsvOrReports() throws IOException {
        byte[] zip = zip(Map.of(
                "s1_11_assignsubmission_file_/a.fml",
                bytes(RIGHT),
                "s2_12_assignsubmission_file_/a.fml",
                bytes(BROKEN)));
        String sheet =
                "Identifier,Grade,Maximum Grade\r\nParticipant 11,,10\r\nParticipant 12,,10\r\nParticipant 13,,10\r\n";
        Function<String, ValidatableResponse> batch = accept -> form().multiPart("submissions", "class.zip", zip)
                .multiPart("sheet", "sheet.csv", bytes(sheet))
                .accept(accept)
                .post("/grade/batch?files=true")
                .then()
                .statusCode(200);
        var json = batch.apply("application/json")
                .body(
                        "results.verdict",
                        containsInAnyOrder("accepted", "compile_error", "missing"),
                        "summary.mean",
                        is(50))
                .extract()
                .jsonPath();
        byte[] csv = batch.apply("text/csv").extract().asByteArray();
        byte[] reports = batch.apply("application/zip").extract().asByteArray();
        assertThat(csv)
                .isEqualTo(ofDataUrl(json.getString("files.csv")))
                .asString(UTF_8)
                .contains("Participant 11,10", "Participant 13,,10");
        assertThat(reports).isEqualTo(ofDataUrl(json.getString("files.reports")));
        assertThat(unzip(reports)).hasSize(4).containsKeys("index.html", "grades.csv");
        assertThat(unzip(reports).values()).noneMatch(page -> page.contains("<script") || page.contains("secret"));
    }

    @Test
    void aSheetComesBackInItsOwnCharset() throws IOException {
        Charset gbk = Charset.forName("GB18030");
        byte[] csv = form().multiPart("submissions", "class.zip", zip(Map.of("2001.fml", bytes(RIGHT))))
                .multiPart("sheet", "sheet.csv", "学号,成绩\r\n2001,\r\n".getBytes(gbk), "text/csv")
                .multiPart("sheetCharset", "GB18030")
                .accept("text/csv")
                .post("/grade/batch")
                .then()
                .contentType(containsString("gb18030"))
                .extract()
                .asByteArray();
        assertThat(csv).asString(gbk).startsWith("学号,成绩\r\n2001,100");
    }

    @Test
    void aWorkbookComesBackAsAWorkbookInEveryReply() throws IOException {
        byte[] zip = zip(Map.of("20260000001.fml", bytes(RIGHT)));
        BiFunction<byte[], String, ValidatableResponse> batch =
                (sheet, accept) -> form().multiPart("submissions", "class.zip", zip)
                        .multiPart("sheet", "sheet", sheet)
                        .accept(accept)
                        .post("/grade/batch?files=true")
                        .then();
        byte[] given = Files.readAllBytes(Workbooks.LIBREOFFICE);
        byte[] xlsx = batch.apply(given, Download.XLSX_TYPE)
                .statusCode(200)
                .header("Content-Disposition", containsString("grades.xlsx"))
                .extract()
                .asByteArray();
        assertThat(unzip(xlsx).get(Workbooks.LAB)).contains("<v>10</v></c><c r=\"D4\"", "The drawing is right.");
        var json = batch.apply(given, "application/json").extract().jsonPath();
        assertThat(ofDataUrl(json.getString("files.xlsx"))).isEqualTo(xlsx);
        assertThat(batch.apply(given, "text/csv").extract().asString()).contains("20260000001,Ann,10,");
        Map<String, String> reports = unzip(ofDataUrl(json.getString("files.reports")));
        assertThat(reports).containsOnlyKeys("grades.xlsx", "index.html", "20260000001.html");
        assertThat(reports.get("index.html")).contains("href=\"grades.xlsx\"");

        batch.apply(bytes("ID,Grade\n20260000001,\n"), Download.XLSX_TYPE).statusCode(406);
        batch.apply(new byte[0], "application/json")
                .statusCode(400)
                .body("field", is("sheet"), "detail", containsString("an empty file"));
    }

    @Test
    void theRubricsSchemaIsPublished() {
        Api.request().get("/rubric.schema.json").then().statusCode(200).body("properties.maxScore.default", is(100));
    }

    // The validator cannot read a multipart request, but checks its reply.
    private static RequestSpecification form() {
        return Api.wrongRequest().multiPart("reference", "reference.fml", bytes(REFERENCE));
    }

    private static ValidatableResponse json(Map<String, Object> body) {
        return Api.request().contentType(Api.JSON).body(body).post("/grade").then();
    }
}
