package dev.locus.service.toy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.locus.service.Jar;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The toy as a process, with nothing of Locus on its class path. */
@Tag("slow")
class ToyIT {
    @Test
    void theJarMarksEachStageAndNamesTheOneFault() throws IOException {
        Process check = Jar.command(
                        "128m",
                        "check",
                        "--seed",
                        "7",
                        "--format",
                        "json",
                        "--",
                        Jar.JAVA,
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        Path.of("interpreters/target/test-classes")
                                .toAbsolutePath()
                                .toString(),
                        Toy.class.getName(),
                        Fault.LOOP_STOPS_EARLY.name())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        JsonNode grade = new ObjectMapper().readTree(check.inputReader(UTF_8));

        assertThat(grade.get("checks"))
                .filteredOn(stage -> stage.get("score").equals(stage.get("maxScore")))
                .extracting(stage -> stage.get("name").asText())
                .containsExactly("tokens", "trees");
        assertThat(grade.get("mistakes").findValuesAsText("code")).containsExactly("LOOP_END_EXCLUSIVE");
    }
}
