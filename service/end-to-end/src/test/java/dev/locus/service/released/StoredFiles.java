package dev.locus.service.released;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.locus.service.Jar;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;

/** A copy of the files that a release stored, and the jar whose commands read them. */
record StoredFiles(Path jar, Path folder) {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final List<String> FREE_TO_CHANGE =
            List.of("summary", "message", "feedback", "hint", "overlay", "target", "thumbnail", "revision", "project");

    static StoredFiles copy(Path jar, Release release, Path folder) throws IOException {
        FileUtils.copyDirectory(release.file("stored").toFile(), folder.toFile());
        return new StoredFiles(jar, folder);
    }

    /** Removes the wording and the pictures from a reply that is computed afresh. */
    static JsonNode marksOf(JsonNode reply) {
        if (reply instanceof ObjectNode object) {
            object.remove(FREE_TO_CHANGE);
        }
        reply.forEach(StoredFiles::marksOf);
        return reply;
    }

    String text(String name) throws IOException {
        return Files.readString(folder.resolve(name)).strip();
    }

    /** The pass in the student's personal link. */
    String invite(String student) throws IOException, InterruptedException {
        return run("invite --data . --student " + student).strip().replaceFirst("(?s).*#pass=", "");
    }

    Map<String, JsonNode> grades() throws IOException, InterruptedException {
        Files.writeString(
                folder.resolve("part.fml"), text("course/hw/circle.fml").replace("(0, -T)", "(0, 0)"));
        return Map.of(
                "handout", marks("grade handout.png part.fml"),
                "class", marks("grade course/hw class.zip --adjustments adjustments.csv"));
    }

    /** Each project has a right interpreter, and a wrong one in {@code old} that only the settings can choose. */
    Map<String, JsonNode> projectGrades() throws IOException, InterruptedException {
        for (String student : List.of("ann", "bo", "cy", "20230107")) {
            Path project = folder.resolve("projects/" + student);
            for (String name : List.of("listing.py", "fml.py")) {
                String source =
                        FileUtils.readFileToString(new File("app/src/test/resources/projects/python", name), UTF_8);
                FileUtils.write(project.resolve(name).toFile(), source, UTF_8);
                FileUtils.write(project.resolve("old/" + name).toFile(), source.replace("<= end", "< end"), UTF_8);
            }
        }
        Files.copy(folder.resolve("locus.yaml"), folder.resolve("projects/cy/locus.yaml"));
        ObjectNode mistakes = JSON.createObjectNode();
        marks("check --each projects --settings settings.yaml --stages points")
                .get("results")
                .forEach(result -> mistakes.putObject(result.get("student").asText())
                        .setAll(Map.of("verdict", result.get("verdict"), "mistakes", result.get("mistakes"))));
        return Map.of("projects", mistakes);
    }

    String run(String command) throws IOException, InterruptedException {
        Process process = Jar.command(jar, "512m", command.split(" ", -1))
                .directory(folder.toFile())
                .redirectError(folder.resolve("errors.log").toFile())
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(command + ": " + text("errors.log")).isZero();
        return printed;
    }

    private JsonNode marks(String command) throws IOException, InterruptedException {
        return marksOf(JSON.readTree(run(command + " --format json")));
    }
}
