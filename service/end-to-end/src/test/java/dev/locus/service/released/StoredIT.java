package dev.locus.service.released;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.locus.service.Jar;
import dev.locus.service.course.Postgres;
import dev.locus.service.course.Web;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Opens what each release stored, as users do, and compares the replies with those that the release itself gave. A
 * reply may gain fields.
 */
class StoredIT {
    private static final String RELEASES = "dev.locus.service.released.Release#withStoredFiles";
    private static final ObjectMapper JSON = new ObjectMapper();

    @TempDir
    Path dir;

    /** Fills a release's database, and records its replies. The arguments are its jar and its folder. */
    public static void main(String[] args) throws Exception {
        Path jar = Path.of(args[0]).toAbsolutePath();
        Release release = new Release(Path.of(args[1]));
        StoredWork.record(jar, release);
        StoredFiles files = StoredFiles.copy(jar, release, Files.createTempDirectory("stored"));
        try (StoredCourse course = StoredCourse.serve(files)) {
            record(release, course.replies());
        }
        record(release, files.grades());
        record(release, files.projectGrades());
    }

    @ParameterizedTest
    @MethodSource(RELEASES)
    @Tag("slow")
    void aCourseOpensWholeAndGoesOn(Release release) throws Exception {
        StoredFiles files = StoredFiles.copy(Jar.FILE, release, dir);
        try (StoredCourse course = StoredCourse.serve(files)) {
            assertAsRecorded(release, course.replies());
            assertLinksHold(files, course.web());
            assertThePlatformIsKnown(course);
            assertAnnsVariantIsStillRight(files, course.web());
        }
    }

    @ParameterizedTest
    @MethodSource(RELEASES)
    @Tag("slow")
    void aCourseOpensWholeOnPostgreSqlToo(Release release) throws Exception {
        StoredFiles files = StoredFiles.copy(Jar.FILE, release, dir);
        try (Postgres postgres = new Postgres();
                StoredCourse course = StoredCourse.serve(files, postgres)) {
            assertAsRecorded(release, course.replies());
            assertThat(course.web()
                            .get(files.text("withdrawn.pass"), "/assignments")
                            .status())
                    .isEqualTo(401);
            assertThePlatformIsKnown(course);
            assertAnnsVariantIsStillRight(files, course.web());
            course.web()
                    .post(
                            StoredCourse.STAFF,
                            "/assignments/hw/adjustments",
                            Map.of("adjustments", List.of(Map.of("student", "ann", "comment", "Seen"))))
                    .ok();
            String other = course.web().get(StoredCourse.STAFF, "/students").ok().findValuesAsText("student").stream()
                    .filter(id -> id.endsWith("-57"))
                    .findFirst()
                    .orElseThrow();
            course.web()
                    .post(StoredCourse.STAFF, "/students/join", Map.of("student", "ann", "other", other))
                    .ok();
            assertThat(course.web()
                            .get(course.launch("57"), StoredCourse.SUBMISSIONS)
                            .ok()
                            .at("/standing/comment")
                            .asText())
                    .isEqualTo("Seen");
        }
    }

    @ParameterizedTest
    @MethodSource(RELEASES)
    @Tag("slow")
    void aHandoutAnAssignmentAndAdjustmentsGiveTheSameGrades(Release release) throws Exception {
        assertAsRecorded(release, StoredFiles.copy(Jar.FILE, release, dir).grades());
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource(RELEASES)
    void projectsSettingsMeanTheSame(Release release) throws Exception {
        assumeTrue("required".equals(System.getProperty("locus.projects"))
                || Files.isExecutable(Path.of("/usr/bin/bwrap")));
        assertAsRecorded(release, StoredFiles.copy(Jar.FILE, release, dir).projectGrades());
    }

    private static void assertLinksHold(StoredFiles files, Web web) throws Exception {
        assertThat(files.invite("ann")).isEqualTo(files.text("ann.pass"));
        assertThat(web.get(files.text("withdrawn.pass"), "/assignments").status())
                .isEqualTo(401);
    }

    private static void assertThePlatformIsKnown(StoredCourse course) {
        Web web = course.web();
        web.post(StoredCourse.STAFF, "/assignments/hw/resend", Map.of()).ok();
        Web.until("the unsent score", () -> course.platform().gradebook.containsKey("57"));
        assertThat(course.platform().gradebook.get("57").get("scoreGiven").asDouble())
                .isEqualTo(10);
        assertThat(web.get(course.launch("57"), StoredCourse.SUBMISSIONS).ok().get("submissions"))
                .hasSize(1);
        assertThat(course.platform().faults).isEmpty();
    }

    private static void assertAnnsVariantIsStillRight(StoredFiles files, Web web) throws IOException {
        String ann = files.text("ann.pass");
        JsonNode first = web.get(ann, StoredCourse.SUBMISSIONS).ok().at("/submissions/0");
        Map<String, JsonNode> again = Map.of("question", first.get("question"), "source", first.get("source"));

        JsonNode repeated = web.post(ann, StoredCourse.SUBMISSIONS, again, "Idempotency-Key", "0")
                .ok();
        assertThat(repeated.get("id")).isEqualTo(first.get("id"));

        JsonNode next = web.post(ann, StoredCourse.SUBMISSIONS, again).ok();
        assertThat(next.get("attempt").asInt()).isGreaterThan(1);
        assertThat(next.get("version")).isEqualTo(first.get("version"));
        Web.until(
                "the grade",
                () -> web.get(StoredCourse.STAFF, "/assignments/hw/status")
                                .ok()
                                .get("waiting")
                                .asInt()
                        == 0);
        assertThat(web.get(ann, StoredCourse.SUBMISSIONS)
                        .ok()
                        .get("submissions")
                        .valueStream()
                        .filter(submission -> submission.get("id").equals(next.get("id")))
                        .map(submission -> submission.at("/grade/verdict").asText()))
                .containsExactly("accepted");
    }

    private static void record(Release release, Map<String, JsonNode> replies) throws IOException {
        Path folder = Files.createDirectories(release.file("stored/replies"));
        for (Map.Entry<String, JsonNode> reply : replies.entrySet()) {
            Files.writeString(folder.resolve(reply.getKey() + ".json"), reply.getValue() + "\n");
        }
    }

    private static void assertAsRecorded(Release release, Map<String, JsonNode> replies) throws IOException {
        for (Map.Entry<String, JsonNode> reply : replies.entrySet()) {
            String recorded = release.text("stored/replies/" + reply.getKey() + ".json");
            // The stored assignment has extensions for students who are not in its zip, of which that release said
            // nothing.
            if (reply.getValue().get("warnings") instanceof ArrayNode warnings) {
                warnings.removeIf(warning -> warning.path("code").asText().equals("EXTENSION_UNUSED"));
            }
            assertHolds(reply.getKey(), reply.getValue(), JSON.readTree(recorded));
        }
    }

    private static void assertHolds(String path, JsonNode now, JsonNode then) {
        if (then.isObject()) {
            then.properties()
                    .forEach(field ->
                            assertHolds(path + "/" + field.getKey(), now.path(field.getKey()), field.getValue()));
        } else if (then.isArray()) {
            assertThat(now.isArray()).as(path + " is an array").isTrue();
            assertThat(now.size()).as(path).isEqualTo(then.size());
            IntStream.range(0, then.size()).forEach(i -> assertHolds(path + "/" + i, now.get(i), then.get(i)));
        } else {
            assertThat(now.toString()).as(path).isEqualTo(then.toString());
        }
    }
}
