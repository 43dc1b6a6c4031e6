package dev.locus.service.pages;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** What an instructor does in the grading page. */
abstract class GradingPage extends Browser {
    static final String CIRCLE =
            "origin is (60, 60); for T from 0 to 2*PI step PI/200 draw (50*cos(T), 50*sin(T));";
    static final String HALF_CIRCLE = CIRCLE.replace("2*PI", "PI");

    @TempDir
    Path folder;

    @BeforeEach
    void openThePage() {
        browser.executeCdpCommand(
                "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        open("/grading");
        browser.executeScript("""
                window.gradings = 0;
                const open = XMLHttpRequest.prototype.open;
                XMLHttpRequest.prototype.open = function (method, path) {
                  if (path.startsWith('/grade')) {
                    gradings++;
                    this.addEventListener('load', () => (window.reply = this.response));
                  }
                  open.call(this, method, path);
                };""");
    }

    static void gradeTheSample() {
        find("#sample").click();
        awaitText("#range", "1–15 of 15");
    }

    static void choose(String field, Path file) {
        find("#" + field + "-file").sendKeys(file.toString());
    }

    static List<String> texts(String selector) {
        Object texts = browser.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map((found) => found.innerText)", selector);
        return List.of(new ObjectMapper().convertValue(texts, String[].class));
    }

    static void awaitOverlay(String within) {
        await("an overlay", () -> !"0".equals(find(within + " figure img").getDomProperty("naturalWidth")));
    }

    static byte[] bytesOf(JsonNode dataUrl) {
        return Base64.getDecoder().decode(dataUrl.asText().replaceFirst("[^,]*,", ""));
    }

    byte[] downloaded(String name) throws IOException {
        Path file = folder.resolve(name);
        await("the download of " + name, () -> file.toFile().length() > 0);
        return Files.readAllBytes(file);
    }

    Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    Path zip(String name, Map<String, String> files) throws IOException {
        Path zip = folder.resolve(name);
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue().getBytes(UTF_8));
            }
        }
        return zip;
    }
}
