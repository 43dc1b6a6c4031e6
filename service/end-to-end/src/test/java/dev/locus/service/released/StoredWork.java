package dev.locus.service.released;

import com.fasterxml.jackson.databind.JsonNode;
import dev.locus.service.course.Web;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;

/** Makes the database, the links and the handout of a release's folder, by using that release's jar as a class would. */
final class StoredWork {
    private final StoredFiles files;
    private final Web web;
    private int handedIn;

    private StoredWork(StoredFiles files, Web web) {
        this.files = files;
        this.web = web;
    }

    static void record(Path jar, Release release) throws Exception {
        StoredFiles files = StoredFiles.copy(jar, release, Files.createTempDirectory("stored"));
        files.run("render course/hw/circle.fml --handout -o handout.png");
        Files.writeString(files.folder().resolve("ann.pass"), files.invite("ann") + "\n");
        Files.writeString(files.folder().resolve("withdrawn.pass"), files.invite("bo") + "\n");
        files.run("invite --data . --withdraw bo");
        String platform;
        try (StoredCourse course = StoredCourse.serve(files)) {
            platform = course.platform().url();
            StoredWork work = new StoredWork(files, course.web());
            work.handInCircles(files.text("ann.pass"));
            work.handInSquares(files.invite("42"));
            // The signing key is made when it is first needed.
            course.web().get("", "/lti/keys").ok();
            String launched = course.launch("57");
            // The platform is away, so this score stays unsent.
            course.platform().stop();
            work.handIn(launched, "line", files.text("course/hw/line.fml"));
            work.adjust();
        }
        StoredCourse.movePlatform(files, platform, StoredCourse.STORED_PLATFORM);
        for (String name : List.of("locus.db", "ann.pass", "withdrawn.pass", "handout.png")) {
            Files.copy(
                    files.folder().resolve(name), release.file("stored/" + name), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private void handInCircles(String pass) throws IOException {
        JsonNode variant = web.get(pass, "/assignments/hw").ok().at("/questions/0/parameters");
        String right = files.text("course/hw/circle.fml")
                .replace("r = 50", "r = " + variant.get("r").asText())
                .replace("arm = 20", "arm = " + variant.get("arm").asText());
        for (String source : List.of(
                right,
                right.replace("(70, 70)", "(95, 70)"),
                "background is yellow; color is red;\n" + right,
                "for T from 0 to 60 step 1 draw (T, T);",
                "rot is 1;",
                "for T fom 0 to 1 step 1 draw (T, T); -- 拼错了",
                "def turn(n) { if n > 0 { turn(n - 1); } else { rot is 1/n; } }\nturn(3);",
                "while 1 { }",
                right.replace("(0, -T)", "(0, 0)")
                        + "\ndraw (1/0, 1);\nfor T from 0 to 40 step 1 draw (T + 70, 70);")) {
            handIn(pass, "circle", source);
        }
        handIn(pass, "line", "color is red; for T from 0 to 40 step 0.5 draw (T, 10);");
    }

    private void handInSquares(String pass) throws IOException {
        String right = files.text("course/hw/square.fml");
        for (String source : List.of(
                right,
                right.replace("def area(side)", "def area(side, other)"),
                right.replace("side * side", "9").replace("draw (side, T);", "draw (60, T);"))) {
            handIn(pass, "square", source);
        }
    }

    private void handIn(String pass, String question, String source) {
        Map<String, String> answer = Map.of("question", question, "source", source);
        web.post(pass, StoredCourse.SUBMISSIONS, answer, "Idempotency-Key", String.valueOf(handedIn++))
                .ok();
    }

    private void adjust() {
        List<Map<String, Object>> adjustments = List.of(
                Map.of("student", "ann", "question", "line", "score", 7.5, "comment", "Half a line, 画得很直"),
                Map.of("student", "42", "comment", "See me about area."),
                Map.of("student", "bo", "score", 12.25));
        web.post(StoredCourse.STAFF, "/assignments/hw/adjustments", Map.of("adjustments", adjustments))
                .ok();
    }
}
