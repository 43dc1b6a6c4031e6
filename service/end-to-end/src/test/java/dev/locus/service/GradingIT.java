package dev.locus.service;

import static dev.locus.service.Coursework.BROKEN;
import static dev.locus.service.Coursework.HALF;
import static dev.locus.service.Coursework.REFERENCE;
import static dev.locus.service.Coursework.RIGHT;
import static dev.locus.service.Coursework.bytes;
import static dev.locus.service.Coursework.ofDataUrl;
import static dev.locus.service.Coursework.unzip;
import static dev.locus.service.Coursework.zip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.anyOf;
import static org.hamcrest.Matchers.containsString;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.restassured.RestAssured;
import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Whole classes and hostile files, against the packaged server in the heap that it promises to need. */
@Tag("slow")
class GradingIT {
    private static Jar.Served served;

    @BeforeAll
    static void serve() throws IOException {
        served = Jar.serve("512m", Map.of("LOCUS_ISOLATES", "2", "LOCUS_QUEUE", "0"));
    }

    @AfterAll
    static void stop() {
        served.close();
    }

    @Test
    void aClassOf200WithEveryTroubleIsAccountedFor() throws IOException {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        entries.put("syntax.fml", bytes(BROKEN));
        entries.put("endless.fml", bytes("while 1 { rot is 0; }"));
        entries.put("empty.fml", new byte[0]);
        entries.put("gbk.txt", ("-- 椭圆\n" + RIGHT).getBytes(Charset.forName("GBK")));
        entries.put("word.docx", zip(Map.of("word/document.xml", bytes("<w/>"))));
        entries.put("inner.zip", zip(Map.of("a.fml", bytes(RIGHT))));
        entries.put("two/draft.fml", bytes(HALF));
        entries.put("two/final.fml", bytes(RIGHT));
        for (String name : List.of("../up.fml", "<script>alert(1).fml", "=1+1.fml")) {
            entries.put(name, bytes(RIGHT));
        }
        entries.put("__MACOSX/._gbk.txt", new byte[9]);
        IntStream.range(0, 190).forEach(i -> entries.put("s" + (1000 + i) + ".fml", bytes(arc(i))));

        JsonNode reply = json(batch(zip(entries), "?files=true"));
        Map<String, JsonNode> results = new HashMap<>();
        List<String> accounted = new ArrayList<>(reply.get("skipped").findValuesAsText("file"));
        for (JsonNode result : reply.get("results")) {
            results.put(result.get("student").textValue(), result);
            accounted.add(result.get("file").textValue());
            result.get("otherFiles").forEach(file -> accounted.add(file.textValue()));
        }
        assertThat(results).hasSize(200);
        assertThat(entries.keySet()).allMatch(name -> accounted.stream().anyMatch(file -> file.startsWith(name)));
        Map.of(
                        "syntax",
                        "compile_error",
                        "endless",
                        "limit_exceeded",
                        "empty",
                        "inconclusive",
                        "gbk",
                        "accepted",
                        "word",
                        "inconclusive",
                        "inner",
                        "accepted",
                        "two",
                        "accepted",
                        "=1+1",
                        "accepted")
                .forEach((student, verdict) -> assertThat(
                                results.get(student).get("verdict").textValue())
                        .as(student)
                        .isEqualTo(verdict));
        for (int i = 0; i < 190; i += 9) {
            JsonNode alone =
                    json(form().multiPart("submission", arc(i)).post("/grade").then());
            assertThat(results.get("s" + (1000 + i)).properties()).containsAll(alone.properties());
        }
        Map<String, String> reports = unzip(ofDataUrl(reply.at("/files/reports").textValue()));
        assertThat(reports).hasSize(202);
        assertThat(reports.keySet()).noneMatch(name -> name.contains("../") || name.contains("<"));
        assertThat(reports.remove("grades.csv")).contains("'=1+1").doesNotContainPattern("(?m)(^|,)\"?=");
        assertThat(reports.get("index.html")).contains("&lt;script&gt;alert(1)");
        assertThat(reports.values()).noneMatch(page -> page.contains("<script") || page.contains("secret"));
    }

    @Test
    void aClassOf2000FitsAndRenderKeepsAnswering() throws IOException {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        // Together they are nearly all that a zip may unpack to, and twice that as Java's strings.
        String comment = "\n-- " + "圆" + "x".repeat(120_000);
        IntStream.range(0, 2_000)
                .forEach(i -> entries.put("s" + i + ".fml", bytes((i % 10 == 0 ? HALF : RIGHT) + comment)));
        byte[] zip = zip(entries);
        CompletableFuture<JsonNode> reply = CompletableFuture.supplyAsync(() -> json(batch(zip, "?files=true")));
        do {
            RestAssured.given()
                    .port(served.port())
                    .body(RIGHT)
                    .post("/render")
                    .then()
                    .statusCode(200);
            // Without a pause, these requests would take a whole core from the class.
            LockSupport.parkNanos(20_000_000);
        } while (!reply.isDone());
        assertThat(reply.join().at("/summary/verdicts").toString()).isEqualTo("{\"accepted\":1800,\"partial\":200}");
    }

    @Test
    void badArchivesAreRefusedWithTheCause() throws IOException {
        byte[] good = zip(Map.of("a.fml", bytes(RIGHT)));
        batch(Arrays.copyOf(good, good.length / 2), "").statusCode(400).body("detail", containsString("zip"));
        batch(bytes("Rar!\032\007\001\000 and so on"), "").statusCode(400).body("detail", containsString("RAR"));
        byte[] encrypted = good.clone();
        encrypted[6] |= 1;
        encrypted[new String(good, StandardCharsets.ISO_8859_1).indexOf("PK\001\002") + 8] |= 1;
        batch(encrypted, "")
                .statusCode(400)
                .body("detail", anyOf(containsString("encrypted"), containsString("password")));
        byte[] mebibyte = new byte[1 << 20];
        batch(zip(IntStream.range(0, 257).boxed().collect(Collectors.toMap(i -> i + ".fml", i -> mebibyte))), "")
                .statusCode(413)
                .body("detail", containsString("256"));
        batch(new byte[65 << 20], "").statusCode(413).body("detail", containsString("64"));
        batch(new byte[90 << 20], "").statusCode(413).body("detail", containsString("64"));
    }

    @Test
    void aPictureThatClaimsToBeHugeIsRefusedUnread() {
        byte[] png = RestAssured.given()
                .port(served.port())
                .body(RIGHT)
                .post("/render")
                .asByteArray();
        ByteBuffer header = ByteBuffer.wrap(png).putInt(16, 50_000).putInt(20, 50_000);
        CRC32 crc = new CRC32();
        crc.update(png, 12, 17);
        header.putInt(29, (int) crc.getValue());
        form().multiPart("submission", "a.png", png)
                .post("/grade")
                .then()
                .statusCode(413)
                .body("detail", containsString("50000"));
    }

    private static String arc(int student) {
        return RIGHT.replace("2*PI", "2*PI*" + Math.min(100, student + 10) + "/100");
    }

    private static RequestSpecification form() {
        return RestAssured.given().port(served.port()).multiPart("reference", "reference.fml", bytes(REFERENCE));
    }

    private static ValidatableResponse batch(byte[] zip, String query) {
        return form().multiPart("submissions", "class.zip", zip)
                .post("/grade/batch" + query)
                .then();
    }

    private static JsonNode json(ValidatableResponse response) {
        try {
            return new ObjectMapper()
                    .readTree(response.statusCode(200).extract().asByteArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
