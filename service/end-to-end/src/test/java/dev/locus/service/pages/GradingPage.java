package dev.locus.service.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** What an instructor does in the grading page. */
abstract class GradingPage extends Browser {
    static final String CIRCLE = "origin is (60, 60); for T from 0 to 2*PI step PI/200 draw (50*cos(T), 50*sin(T));";
    static final String HALF_CIRCLE = CIRCLE.replace("2*PI", "PI");
    static final String PDF = "%PDF-1.4\n1 0 obj\n<< /Type /Catalog >>\nendobj\n%%EOF\n";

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
                  if (path.startsWith('/grade') && path !== '/grade/adjust') {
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

    /** Grades these programs, each named for its student, against the circle. */
    void gradeClass(String name, Map<String, String> work) throws IOException {
        choose("reference", write("circle.fml", CIRCLE));
        choose("submissions", zip(name, work));
        grade();
    }

    /** Presses the button, and waits for the results of that press. */
    static void grade() {
        find("#grade").click();
        await("results", () -> !find("#class-status .busy").isDisplayed());
        assertThat(find("#class-status").getText()).isEmpty();
    }

    static void search(String name) {
        find("#search").clear();
        find("#search").sendKeys(name);
    }

    /** The server works out each score, and one that is typed is sent digit by digit. */
    static void awaitScore(String student, String score) {
        search(student);
        await(
                student + " to have " + score,
                () -> find("#rows .score").getText().equals(score));
    }

    static void openStudent(String name) {
        search(name);
        find("#rows button").click();
        awaitText("#student-name", name);
    }

    /** Whether the browser would ask before it leaves the page. */
    static boolean warnsOnLeaving() {
        return Boolean.parseBoolean(script("return !dispatchEvent(new Event('beforeunload', { cancelable: true }))"));
    }

    /** Presses a button, and returns the file that it saves. The file is then deleted, so that its name is free. */
    byte[] download(String button, String name) throws IOException {
        find(button).click();
        byte[] content = downloaded(name);
        Files.delete(folder.resolve(name));
        return content;
    }

    /** The text of each file in the zip of reports. */
    Map<String, String> reports() throws IOException {
        Map<String, String> files = new HashMap<>();
        try (ZipInputStream zip =
                new ZipInputStream(new ByteArrayInputStream(download("#download-reports", "reports.zip")))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        }
        return files;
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
            // Results follow the order of the zip, and the order of Map.of differs from run to run.
            for (Map.Entry<String, String> file : new TreeMap<>(files).entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue().getBytes(UTF_8));
            }
        }
        return zip;
    }
}
