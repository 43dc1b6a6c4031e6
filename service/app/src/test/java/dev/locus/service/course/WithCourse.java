package dev.locus.service.course;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.nimbusds.jwt.JWTClaimsSet;
import dev.locus.service.cli.Servers;
import dev.locus.service.http.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The base of tests that need a running course, with a platform and the API key {@code key}. */
abstract class WithCourse {
    static final String STAFF = "staff";
    static final String HW = "/assignments/hw";

    @TempDir
    Path dir;

    SmallCourse course;
    SmallPlatform platform;
    Server server;
    Web web;

    @BeforeEach
    void serve() throws IOException {
        course = SmallCourse.in(dir, "");
        platform = new SmallPlatform();
        platform.register(course, () -> web);
        start("key");
    }

    void start(String keys) {
        if (server != null) {
            server.close();
        }
        server = Servers.course(course.folder(), dir.resolve("data"), keys);
        web = new Web(server.address());
    }

    @AfterEach
    void stop() {
        server.close();
        platform.close();
        assertThat(platform.faults).isEmpty();
    }

    Web.Got launch(String user, UnaryOperator<JWTClaimsSet.Builder> change) {
        return platform.launch(web, web.base(), user, change);
    }

    /** The pass of the student {@code lms-USER}. */
    String student(String user) {
        return SmallPlatform.pass(launch(user, claims -> claims));
    }

    static JWTClaimsSet.Builder asInstructor(JWTClaimsSet.Builder claims) {
        return claims.claim(SmallPlatform.LTI + "roles", List.of(SmallPlatform.ROLES + "membership#Instructor"));
    }

    /** Edits the assignment, and waits until that is served. */
    void edit(String terms) throws IOException {
        JsonNode before = status().get("version");
        course.with(terms);
        Web.until("the edit", () -> !status().get("version").equals(before));
    }

    Path yaml() {
        return course.folder().resolve("hw/assignment.yaml");
    }

    /** Changes a text in the assignment, in one step. It does not wait. */
    void replace(String old, String text) throws IOException {
        Files.move(
                Files.writeString(dir.resolve("next"), Files.readString(yaml()).replace(old, text)),
                yaml(),
                StandardCopyOption.ATOMIC_MOVE);
    }

    /** The same, and waits until that is served. */
    void edit(String old, String text) throws IOException {
        JsonNode before = status().get("version");
        replace(old, text);
        Web.until("the edit", () -> !status().get("version").equals(before));
    }

    JsonNode results() {
        return web.get(STAFF, HW + "/results").ok();
    }

    List<String> warnings() {
        return results().get("warnings").findValuesAsText("code");
    }

    /** A null score or comment is left out. */
    JsonNode adjust(String key, String student, String question, Number score, String comment) {
        Map<String, Object> row = new HashMap<>(Map.of("student", student, "question", question));
        row.put("score", score);
        row.put("comment", comment);
        return web.post(key, HW + "/adjustments", Map.of("adjustments", List.of(row)))
                .ok();
    }

    JsonNode status() {
        return web.get(STAFF, HW + "/status").ok();
    }

    JsonNode submit(String pass, Map<String, String> answer) {
        Web.Got got = web.post(pass, SmallCourse.SUBMISSIONS, answer);
        assertThat(got.status()).as(got.text()).isEqualTo(201);
        return got.json();
    }

    double total(String pass) {
        return web.get(pass, SmallCourse.SUBMISSIONS).ok().at("/standing/score").asDouble();
    }

    void awaitScore(String user, double score) {
        Web.until(
                "the score " + score,
                () -> platform.gradebook.containsKey(user)
                        && platform.gradebook.get(user).path("scoreGiven").asDouble() == score);
    }
}
