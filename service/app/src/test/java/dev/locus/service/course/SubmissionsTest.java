package dev.locus.service.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.is;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.locus.service.Coursework;
import dev.locus.service.cli.Ran;
import dev.locus.service.cli.Servers;
import dev.locus.service.http.Api;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SubmissionsTest extends WithCourse {
    private static final String PATH = SmallCourse.SUBMISSIONS;

    @Test
    void practiceLeavesOutHiddenTestsAndKeepsNothing() {
        String ann = student("ann");
        JsonNode grade = web.post(ann, HW + "/practice", SmallCourse.twice("def twice(x) = 4;"))
                .ok();
        assertThat(grade.get("score") + "/" + grade.get("maxScore")).isEqualTo("20/20");
        assertThat(status().get("submissions").asInt()).isZero();
        assertThat(submit(ann, SmallCourse.twice("def twice(x) = 4;"))
                        .at("/grade/maxScore")
                        .asInt())
                .isEqualTo(40);
    }

    @Test
    void aStoredGradeIsTheGradeInEitherLanguage() {
        String ann = student("ann");
        List<String> sources = List.of(
                SmallCourse.arc(70, 0.5),
                SmallCourse.circle(web, ann, 1).get("source").replace("120, 120", "150, 130"),
                "for T fom 0; rot is \"",
                "def f(n) = f(n + 1);\nf(1);",
                "");
        for (String source : sources) {
            Map<String, String> answer = Map.of("question", "Circle", "source", source);
            int attempt = submit(ann, answer).get("attempt").asInt();
            for (String lang : List.of("en", "zh")) {
                assertThat(web.get(ann, PATH + "?limit=1&offset=" + (attempt - 1) + "&lang=" + lang)
                                .ok()
                                .at("/submissions/0/grade"))
                        .isEqualTo(web.post(ann, HW + "/practice?lang=" + lang, answer)
                                .ok());
            }
        }
        JsonNode page = web.get(STAFF, PATH + "?limit=2&offset=2").ok();
        assertThat(page.get("submissions").findValuesAsText("source")).isEqualTo(sources.subList(2, 4));
        assertThat(page.get("nextOffset").asInt()).isEqualTo(4);
        assertThat(Coursework.ofDataUrl(
                        submit(ann, SmallCourse.twice("a\0b")).get("source").asText()))
                .asString(UTF_8)
                .isEqualTo("a\0b");
    }

    @Test
    void aKeyCountsOnceAndTheLimitHoldsAlsoAtTheSameMoment() throws IOException {
        edit("attempts: 3");
        String ann = student("ann");
        ExecutorService threads = Executors.newFixedThreadPool(20);
        List<Web.Got> got = IntStream.range(0, 20)
                .mapToObj(i -> CompletableFuture.supplyAsync(
                        () -> web.post(ann, PATH, SmallCourse.twice("-- " + i % 5), "Idempotency-Key", "k" + i % 5),
                        threads))
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();
        threads.shutdown();
        assertThat(got.stream()
                        .filter(reply -> reply.status() == 201)
                        .map(reply -> reply.json().get("id"))
                        .distinct())
                .hasSize(3);
        assertThat(got.stream().filter(reply -> reply.status() != 201).map(Web.Got::code))
                .hasSize(8)
                .containsOnly("409 NO_ATTEMPTS_LEFT");

        Map<String, String> circle = SmallCourse.circle(web, ann, 1);
        web.post(ann, PATH, circle, "Idempotency-Key", "c").ok();
        assertThat(web.post(ann, PATH, SmallCourse.circle(web, ann, 0.5), "Idempotency-Key", "c")
                        .code())
                .isEqualTo("422 IDEMPOTENCY_KEY_REUSED");
        assertThat(web.post(student("bob"), PATH, circle, "Idempotency-Key", "c")
                        .ok()
                        .get("student")
                        .asText())
                .isEqualTo("lms-bob");
    }

    @Test
    @Tag("slow")
    void theTermsDecideWhatCountsAndThePlatformFollows() throws IOException {
        String ann = student("ann");
        submit(ann, SmallCourse.twice(SmallCourse.TWICE));
        submit(ann, SmallCourse.twice("def twice(x) = 4;"));
        assertThat(total(ann)).isEqualTo(40);
        edit("counts: Latest");
        assertThat(total(ann)).isEqualTo(20);

        String late = "late: {perDay: 0.25}\ndue: " + Instant.now().minus(30, ChronoUnit.HOURS);
        edit(late);
        awaitScore("ann", 20);
        assertThat(web.get(ann, PATH).ok().at("/submissions/0/daysLate").asInt())
                .isEqualTo(2);
        edit(late + "\nextensions: {lms-ann: 2099-01-01 00:00Z}");
        awaitScore("ann", 40);

        edit("opens: 2099-01-01 00:00Z");
        assertThat(List.of(
                        web.get(ann, HW).code(),
                        web.post(ann, PATH, SmallCourse.twice("")).code(),
                        web.post(ann, HW + "/practice", SmallCourse.twice("")).code()))
                .containsOnly("403 NOT_OPEN");
        assertThat(web.get(ann, "/assignments").ok().at("/assignments/0/questions"))
                .isEmpty();
        assertThat(web.get(STAFF, HW).ok().get("questions")).hasSize(2);
    }

    @Test
    void aBrokenEditIsReportedAndTheLastSoundOneStaysAlsoAfterARestart() throws IOException {
        String ann = student("ann");
        course.with("attempts: many");
        Web.until(
                "the fault",
                () -> web.get(STAFF, "/assignments")
                        .ok()
                        .at("/faults/hw")
                        .asText()
                        .contains("line 7, attempts"));
        start("key");
        assertThat(submit(ann, SmallCourse.twice(SmallCourse.TWICE))
                        .at("/grade/score")
                        .asInt())
                .isEqualTo(40);
        assertThat(web.get(STAFF, HW + "/results").ok().at("/warnings/0/code").asText())
                .isEqualTo("BROKEN_EDIT");
    }

    @Test
    @Tag("slow")
    void regradingUsesTheMendedReferenceAndKeepsAdjustments() throws IOException {
        String ann = student("ann");
        String version = submit(ann, SmallCourse.twice("def twice(x) = x * x;"))
                .get("version")
                .asText();
        web.post(
                        STAFF,
                        HW + "/adjustments",
                        Map.of(
                                "adjustments",
                                List.of(Map.of(
                                        "student",
                                        "lms-ann",
                                        "question",
                                        "circle",
                                        "score",
                                        7.5,
                                        "comment",
                                        "Shown in class"))))
                .ok();
        awaitScore("ann", 27.5);
        Files.writeString(course.folder().resolve("hw/twice.fml"), "def twice(x) = x ** 2;");
        assertThat(web.post(STAFF, HW + "/regrade", Map.of())
                        .ok()
                        .get("waiting")
                        .asInt())
                .isEqualTo(1);
        awaitScore("ann", 47.5);
        JsonNode list = web.get(ann, PATH).ok();
        assertThat(list.at("/submissions/0/version").asText())
                .isEqualTo(version)
                .isNotEqualTo(status().get("version").asText());
        assertThat(list.at("/standing/questions/0/comment").asText()).isEqualTo("Shown in class");
        assertThat(web.post(
                                STAFF,
                                HW + "/adjustments",
                                Map.of("adjustments", List.of(Map.of("student", "lms-ann", "score", 101))))
                        .code())
                .isEqualTo("400 INVALID_ADJUSTMENTS");
    }

    @Test
    @Tag("slow")
    void adjustmentsFollowThePointsAndAnEditThatBreaksOneVariantIsRefused() throws IOException {
        String ann = student("ann");
        web.post(
                        STAFF,
                        HW + "/adjustments",
                        Map.of("adjustments", List.of(Map.of("student", "lms-ann", "question", "circle", "score", 45))))
                .ok();
        Path yaml = course.folder().resolve("hw/assignment.yaml");
        Files.writeString(yaml, Files.readString(yaml).replace("points: 60", "points: 6"));
        awaitScore("ann", 4.5);
        Files.writeString(course.folder().resolve("hw/circle.fml"), "\nrot is 1/(r - 80);", StandardOpenOption.APPEND);
        Web.until(
                "the fault",
                () -> web.get(STAFF, "/assignments")
                        .ok()
                        .at("/faults/hw")
                        .asText()
                        .contains("questions[0].reference"));
        assertThat(total(ann)).isEqualTo(4.5);
    }

    @Test
    void aStudentInvitedFromOneMoodleWorksheetIsFoundInAnother() throws IOException {
        String sheet =
                "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed\nParticipant %d,Ann Lee,ann@example.com,,,10.00,Yes\nParticipant %d,Bo Li,bo@example.com,,,10.00,Yes\n";
        String links = Servers.invite(
                "--data",
                dir.resolve("data"),
                "--sheet",
                Files.writeString(dir.resolve("first.csv"), sheet.formatted(1, 2)));
        submit(links.lines().toList().get(1).replaceFirst(".*#pass=", ""), SmallCourse.twice(SmallCourse.TWICE));
        assertThat(Api.wrongRequest()
                        .port(server.port())
                        .header("Authorization", "Bearer " + STAFF)
                        .accept("text/csv")
                        .multiPart("sheet", "s.csv", Coursework.bytes(sheet.formatted(2, 1)))
                        .post(HW + "/results")
                        .asString())
                .contains("ann@example.com,,4", "bo@example.com,,,");
    }

    @Test
    void staffGetTheClassItsSheetItsReportsAndItsCopies() throws IOException {
        String ann = student("ann");
        student("idle");
        submit(ann, SmallCourse.circle(web, ann, 1));
        String other = IntStream.range(0, 20)
                .mapToObj(i -> "s" + i)
                .filter(id -> !web.get(STAFF, HW + "?student=" + id)
                        .ok()
                        .at("/questions/0/parameters")
                        .equals(web.get(ann, HW).ok().at("/questions/0/parameters")))
                .findFirst()
                .orElseThrow();
        submit(
                STAFF,
                Map.of(
                        "student",
                        other,
                        "question",
                        "circle",
                        "source",
                        SmallCourse.circle(web, ann, 1).get("source")));
        Supplier<RequestSpecification> staff =
                () -> Api.wrongRequest().port(server.port()).header("Authorization", "Bearer " + STAFF);
        staff.get()
                .multiPart(
                        "adjustments",
                        "a.csv",
                        Coursework.bytes("name,question,score\nName of ann,twice,10\nnobody,,1"))
                .post(HW + "/adjustments")
                .then()
                .statusCode(200)
                .body("warnings[0].code", is("ADJUSTMENT_UNUSED"));

        JsonNode all = new ObjectMapper()
                .readTree(staff.get()
                        .queryParam("files", true)
                        .get(HW + "/results")
                        .asString());
        assertThat(all.get("results")
                        .valueStream()
                        .limit(2)
                        .map(result -> result.get("verdict").asText() + " " + result.get("score")))
                .containsExactly("partial 70", "missing null");
        assertThat(all.at("/similar/0/students").toString()).contains("lms-ann", other);
        assertThat(Coursework.unzip(
                        Coursework.ofDataUrl(all.at("/files/reports").asText())))
                .containsOnlyKeys("index.html", "grades.csv", "lms-ann.html", other + ".html");
        assertThat(staff.get()
                        .accept("text/csv")
                        .multiPart("sheet", "s.csv", Coursework.bytes("Name,Grade / 10\nName of ann,\nName of idle,\n"))
                        .post(HW + "/results")
                        .asString())
                .contains("Name of ann,7", "Name of idle,\n");
    }

    @Test
    void deletingAStudentLeavesNothingOfThem() throws IOException {
        String ann = student("zebedee");
        submit(ann, SmallCourse.twice("-- zebedee's own words\n" + SmallCourse.TWICE));
        awaitScore("zebedee", 40);
        web.post(STAFF, "/students/delete?student=lms-zebedee", Map.of()).ok();
        assertThat(web.get(ann, PATH).status()).isEqualTo(401);
        assertThat(Coursework.files(dir.resolve("data")).values())
                .isNotEmpty()
                .noneMatch(file -> new String(file, UTF_8).contains("zebedee"));
    }

    @Test
    void badInputIsRefusedAndCostsNoAttempt() {
        String ann = student("ann");
        assertThat(Stream.of(
                                Map.of("source", ""),
                                Map.of("question", "square", "source", ""),
                                Map.of("question", "twice"),
                                Map.of("question", "twice", "source", 3),
                                List.of(),
                                Map.of("student", "a\0", "question", "twice", "source", ""))
                        .map(body -> web.post(ann, PATH, body).status()))
                .containsOnly(400);
        assertThat(web.post(ann, PATH, SmallCourse.twice(" ".repeat(SubmissionService.MAX_SOURCE_BYTES + 1)))
                        .status())
                .isEqualTo(413);
        assertThat(web.get(ann, PATH + "?limit=1001").status()).isEqualTo(400);
        assertThat(web.get(ann, "/assignments/none").status()).isEqualTo(404);
        assertThat(status().get("submissions").asInt()).isZero();
    }

    @Test
    void onlyStaffLearnWhyAVariantIsBroken() throws IOException {
        Path hw = course.folder().resolve("hw");
        JsonNode before = status().get("version");
        // The check of an edit tries a = b = 1 and a = b = 2, which both work.
        Files.writeString(hw.resolve("odd.fml"), "a = 1; b = 1; rot is 1/(a + b - 3);" + SmallCourse.arc(50, 1));
        Files.writeString(
                hw.resolve("assignment.yaml"),
                "version: 1\nseed: 1\nquestions: [{name: odd, points: 1, reference: odd.fml, parameters: {a: [1, 2], b: [1, 2]}}]");
        Web.until("the edit", () -> !status().get("version").equals(before));
        String unlucky = IntStream.range(0, 20)
                .mapToObj(i -> "s" + i)
                .filter(user ->
                        web.get(STAFF, HW + "?student=lms-" + user).text().contains("questions[0].reference"))
                .findFirst()
                .orElseThrow();
        String pass = student(unlucky);
        Map<String, String> answer = Map.of("source", "rot is 0;");
        assertThat(List.of(
                        web.get(pass, HW).text(),
                        web.post(pass, HW + "/practice", answer).text(),
                        submit(pass, answer).toString()))
                .allSatisfy(reply ->
                        assertThat(reply).contains("itself has a fault").doesNotContain("questions[0]"));
        assertThat(web.get(STAFF, HW + "/results").ok().get("warnings").toString())
                .contains("VARIANT_BROKEN", "questions[0].reference");
        assertThat(Ran.locus("", "grade", hw, hw.resolve("odd.fml"), "--student", "lms-" + unlucky)
                        .out())
                .contains("VARIANT_BROKEN");
    }
}
