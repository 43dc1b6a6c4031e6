package dev.locus.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JarIT {
    @TempDir
    Path elsewhere;

    @Test
    void knowsItsVersion() throws IOException {
        assertThat(Jar.command("64m", "--version").start().getInputStream())
                .asString(UTF_8)
                .matches("locus \\d+\\.\\d+\\.\\d+\\R");
    }

    @Test
    @Tag("slow")
    void rendersTenMillionPointsInASmallHeapFromAnyFolder() throws IOException, InterruptedException {
        Files.writeString(
                elsewhere.resolve("spiral.fml"), "for T from 0 to 1000 step 0.0001 draw (2*T*cos(T*7), 2*T*sin(T*7));");
        Process process = Jar.command("128m", "render", "spiral.fml", "--timeout-ms", "60000")
                .directory(elsewhere.toFile())
                .start();
        assertThat(process.waitFor()).isZero();
        assertThat(ImageIO.read(elsewhere.resolve("spiral.png").toFile()).getWidth())
                .isGreaterThan(4_000);
    }

    @Test
    void servesWithTheSettingsOfItsVariables() throws IOException, InterruptedException {
        try (Jar.Served served = Jar.serve("128m", Map.of("LOCUS_MAX_STEPS", "77"))) {
            HttpRequest request = HttpRequest.newBuilder(served.uri("/render"))
                    .POST(HttpRequest.BodyPublishers.ofString("for T from 0 to 99 step 1 draw (T, T);"))
                    .build();
            assertThat(HttpClient.newHttpClient()
                            .send(request, HttpResponse.BodyHandlers.ofString())
                            .body())
                    .contains("limit of 77 steps");
            Process second =
                    Jar.command("64m", "serve", "--port", "" + served.port()).start();
            assertThat(second.getErrorStream())
                    .asString(UTF_8)
                    .startsWith("locus: Cannot listen")
                    .hasLineCount(1);
            assertThat(second.waitFor()).isEqualTo(2);
        }
    }

    @Test
    @Tag("slow")
    void theLargestAnalysisIsStreamedAndALackOfMemoryIsNamed(@TempDir Path scratch) throws Exception {
        Path sum = Files.writeString(scratch.resolve("sum.fml"), "rot is 1" + "+1".repeat(524_000) + ";");
        assertThat(Jar.command(
                                "512m",
                                "analyze",
                                sum.toString(),
                                "--stages",
                                "tokens,ast,parseTree",
                                "--timeout-ms",
                                "600000")
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor())
                .isZero();
        Path colours = Files.writeString(
                scratch.resolve("colours.fml"),
                "size is 256; for i from 0 to 399 step 1 { draw (mod(i, 20)*200 - 2000, floor(i/20)*200 - 2000) of (i, i/2, 0); }");
        Process small = Jar.command("48m", "render", colours.toString(), "--timeout-ms", "600000")
                .start();
        assertThat(small.errorReader(UTF_8).lines()).singleElement().asString().contains("needs more memory");
        assertThat(small.waitFor()).isEqualTo(70);
    }
}
