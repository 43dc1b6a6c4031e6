package dev.locus.service.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.cli.Servers;
import dev.locus.service.http.Server;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** The server keeps nothing, so the page must not lose a graded class unnoticed. */
@Tag("slow")
class LosingResultsTest extends GradingPage {
    @ParameterizedTest
    @CsvSource({"sheet, grades.csv, reports, reports.zip", "reports, reports.zip, sheet, grades.csv"})
    void leavingIsWarnedOfUntilBothFilesAreDownloaded(String first, String firstFile, String second, String secondFile)
            throws IOException {
        assertThat(warnsOnLeaving()).isFalse();
        gradeClass("class.zip", Map.of("ann.fml", CIRCLE));
        download("#download-" + first, firstFile);
        assertThat(warnsOnLeaving()).isTrue();
        download("#download-" + second, secondFile);
        assertThat(warnsOnLeaving()).isFalse();
    }

    @Test
    void aClassIsShownThoughTheServerStopsJustAfterItReplies() throws IOException {
        String usualOrigin = origin;
        try (Server server = Servers.start("--isolates 1")) {
            origin = "http://127.0.0.1:" + server.port();
            open("/grading");
            // The page gets the reply only once the server is gone.
            browser.executeScript("""
                    const blob = Response.prototype.blob;
                    Response.prototype.blob = function () {
                      return new Promise((resolve) => (window.release = () => resolve(blob.call(this))));
                    };""");
            choose("reference", write("circle.fml", CIRCLE));
            choose("submissions", zip("class.zip", Map.of("ann.fml", CIRCLE)));
            find("#grade").click();
            await("the reply", () -> script("return 'release' in window").equals("true"));
        } finally {
            // The check for requests to other hosts knows only the usual server.
            browser.manage().logs().get("performance");
            origin = usualOrigin;
        }
        browser.executeScript("release()");

        awaitText("#rows", "Accepted");
        openStudent("ann");
        awaitText("#student-work", "origin is");
        press(Keys.ESCAPE);
        assertThat(reports()).containsKey("index.html");
        browser.manage().logs().get("performance");
    }
}
