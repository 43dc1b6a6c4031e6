package dev.locus.service.course;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.locus.service.cli.Ran;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a student and the platform learn of hidden tests, and when. */
class HiddenTestsTest extends WithCourse {
    private static final String PATH = SmallCourse.SUBMISSIONS;
    private static final String WITHHELD = "hiddenResults: afterRelease\n";

    @Test
    void rightAndWrongLookAlikeUntilTheMarksAreReleased() throws IOException {
        edit(WITHHELD);
        Map<String, String> sources = Map.of(
                "right",
                "def twice(x) = 2 * x;",
                "wrong",
                "def twice(x) = 2 + x;",
                "crash",
                "def twice(x) = 4 + 0 / (x - 987123);");
        Set<String> seen = new HashSet<>();
        sources.forEach((user, source) -> {
            String pass = student(user);

            JsonNode second = web.post(pass, PATH, SmallCourse.twice("def twice(x) = 4;"), "Idempotency-Key", "k")
                    .ok();
            adjust(STAFF, "lms-" + user, "twice", 30, null);
            JsonNode first = submit(pass, SmallCourse.twice(source));
            assertThat(first.get("score") + "/" + first.get("maxScore") + " " + first.at("/grade/covers"))
                    .isEqualTo("20/20 0.5");
            seen.add(List.of(
                            first,
                            second,
                            web.post(pass, PATH, SmallCourse.twice("def twice(x) = 4;"), "Idempotency-Key", "k")
                                    .ok(),
                            web.get(pass, PATH).ok(),
                            web.get(pass, "/assignments/hw/attempts").ok(),
                            web.get(pass, PATH + "/" + first.get("id").asText()).ok())
                    .toString()
                    .replace(source, "")
                    .replaceAll("\"(id|time|student)\":\"[^\"]*\"", ""));
        });
        assertThat(seen).hasSize(1);
        assertThat(results()
                        .get("results")
                        .valueStream()
                        .map(result -> result.get("score").asInt()))
                .containsExactly(30, 40, 30);
        assertThat(status().get("awaitsRelease").asBoolean()).isTrue();
        assertThat(platform.gradebook).isEmpty();

        web.post(STAFF, HW + "/release", Map.of()).ok();
        assertThat(total(student("right"))).isEqualTo(40);
        awaitScore("right", 40);
    }

    @Test
    void theyAreReleasedOnceItHasClosedForEverybody() throws IOException {
        edit(WITHHELD + "due: 2020-01-01 00:00Z");
        String ann = student("ann");
        student("bob");
        submit(ann, SmallCourse.twice(SmallCourse.TWICE));
        assertThat(web.get(ann, PATH).ok().at("/standing/score").isNull()).isTrue();
        web.post(STAFF, HW + "/extensions?student=lms-bob&until=2099-01-01T00:00Z", Map.of())
                .ok();
        edit(WITHHELD + "closes: 2020-01-01 00:00Z");
        assertThat(web.get(ann, PATH).ok().at("/standing/score").isNull()).isTrue();
        assertThat(platform.gradebook).isEmpty();
        web.post(STAFF, HW + "/extensions?student=lms-bob&withdraw=true", Map.of())
                .ok();
        assertThat(total(ann)).isEqualTo(40);
        awaitScore("ann", 40);
    }

    @Test
    void checkSaysWhatItCoversAndNeverAcceptsNothing() throws IOException {
        String ann = student("ann");
        assertThat(web.post(ann, HW + "/practice", SmallCourse.twice("def twice(x) = 4;"))
                        .ok()
                        .get("summary")
                        .asText())
                .contains("covers 50%");
        edit("{value: twice(2)}, ", "");
        JsonNode grade = web.post(ann, HW + "/practice", SmallCourse.twice("")).ok();
        assertThat(Stream.of("verdict", "score", "maxScore", "covers")
                        .map(field -> grade.get(field).asText()))
                .containsExactly("inconclusive", "null", "40", "0");
        assertThat(web.post(ann, HW + "/practice", SmallCourse.twice("def"))
                        .ok()
                        .get("verdict")
                        .asText())
                .isEqualTo("compile_error");
    }

    @Test
    void aBriefListHasNoSourcesAndEachIsOnlyItsStudents() {
        String ann = student("ann");
        String id = submit(ann, SmallCourse.twice(SmallCourse.TWICE + " -- mine"))
                .get("id")
                .asText();
        assertThat(web.get(ann, "/assignments/hw/attempts").text())
                .contains(id, "\"score\":40")
                .doesNotContain("mine", "\"grade\"");
        assertThat(web.get(ann, PATH + "/" + id).ok().get("source").asText()).endsWith("mine");
        assertThat(web.get(student("bob"), PATH + "/" + id).status()).isEqualTo(404);
    }

    @Test
    void gradescopeShowsOnlyTheOpenTestsUntilItPublishes() throws IOException {
        course.with(WITHHELD);
        Path work = Files.writeString(dir.resolve("twice.fml"), "def twice(x) = 4;");
        JsonNode results = new ObjectMapper()
                .readTree(Ran.locus("", "grade", yaml(), work, "--student", "ann", "--format", "gradescope")
                        .out());
        assertThat(results.get("tests")
                        .valueStream()
                        .map(test -> test.path("visibility").asText("visible")))
                .containsExactly("visible", "after_published");
        assertThat(results.get("output").asText()).contains("test 1").doesNotContain("test 2", "20");
    }
}
