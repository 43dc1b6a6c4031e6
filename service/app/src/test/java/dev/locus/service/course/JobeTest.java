package dev.locus.service.course;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.locus.service.Coursework;
import dev.locus.service.cli.Servers;
import dev.locus.service.http.Api;
import dev.locus.service.http.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JobeTest {
    private static final String RUNS = "/jobe/index.php/restapi/runs";

    @Test
    void aRunIsACombinatorGradersResultWithTheOverlay() throws IOException {
        JsonNode run = run(Map.of("reference", Coursework.REFERENCE, "submission", Coursework.HALF, "rubric", " "));
        JsonNode result = new ObjectMapper().readTree(run.get("stdout").asText());
        assertThat(run.get("outcome").asInt() + run.get("stderr").asText()).isEqualTo("15");
        assertThat(result.fieldNames())
                .toIterable()
                .containsExactlyInAnyOrder("fraction", "epiloguehtml", "testresults", "files");
        assertThat(result.get("fraction").asDouble()).isBetween(0.4, 0.6);
        assertThat(result.get("epiloguehtml").asText()).contains("<img src=\"overlay.png\"");
        assertThat(result.at("/files/overlay.png").asText()).startsWith("iVBORw0KGg");
    }

    @Test
    void aWrongAnswerIsAMarkAndAWrongQuestionIsNot() throws IOException {
        JsonNode wrong = run(Map.of(
                "reference",
                Coursework.REFERENCE,
                "submission",
                Coursework.BROKEN,
                "rubric",
                Map.of("maxScore", 5),
                "lang",
                "zh"));
        assertThat(wrong.get("stdout").asText())
                .contains("\"fraction\":0,", "&lt;script&gt;", "得分")
                .doesNotContain("<script>", "secret");
        JsonNode faulty = run(Map.of("reference", "secret is;", "submission", Coursework.RIGHT));
        assertThat(faulty.get("outcome").asInt()).isEqualTo(21);
        assertThat(faulty.get("cmpinfo").asText()).isNotEmpty();
        assertThat(faulty.toString()).doesNotContain("secret");
    }

    @Test
    void aWrongKeyIs403AndTheRateLimit401() {
        try (Server server = Servers.start("key", "--rate 0.001 --burst 2")) {
            Web web = new Web(server.address());
            String languages = "/jobe/index.php/restapi/languages";
            assertThat(web.get("", languages, "X-API-KEY", "wrong").status()).isEqualTo(403);
            assertThat(web.get("", languages, "X-API-KEY", "key")
                            .ok()
                            .at("/0/0")
                            .asText())
                    .isEqualTo("fml");
            assertThat(web.post(
                                    "",
                                    RUNS,
                                    Map.of("run_spec", Map.of("language_id", "c", "sourcecode", "")),
                                    "X-API-KEY",
                                    "key")
                            .status())
                    .isEqualTo(400);
            assertThat(web.get("", languages, "X-API-KEY", "key").code()).isEqualTo("401 RATE_LIMITED");
        }
    }

    private static JsonNode run(Map<String, Object> question) throws IOException {
        Map<String, Object> spec = Map.of(
                "language_id",
                "fml",
                "sourcecode",
                new ObjectMapper().writeValueAsString(question),
                "input",
                "",
                "file_list",
                List.of(),
                "parameters",
                List.of());
        return new ObjectMapper()
                .readTree(Api.wrongRequest()
                        .contentType("application/json; charset=utf-8")
                        .body(Map.of("run_spec", spec))
                        .post(RUNS)
                        .asByteArray());
    }

    @Test
    void workThatNeedsAPersonIsAFailureOfTheSandboxWhichCostsNothing() throws IOException {
        JsonNode run = run(Map.of("reference", Coursework.REFERENCE, "submission", "%PDF-1.7\n\0"));
        assertThat(run.get("outcome").asInt() + " " + run.get("cmpinfo").asText())
                .startsWith("21 This is");
    }

    // CodeRunner shows Answer in a review, and puts Global extra and a test's code into every page.
    @Test
    void thePrototypeTakesTheReferenceFromAFieldThatStudentsNeverGet() throws IOException {
        assertThat(Files.readString(Path.of("../docs/coderunner-prototype.xml")))
                .containsPattern("\"reference\": \\{\\{ \\(TESTCASES\\[0]\\.extra")
                .doesNotContain("QUESTION.answer");
    }
}
