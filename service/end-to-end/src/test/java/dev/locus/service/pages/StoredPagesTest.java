package dev.locus.service.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.released.Release;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The adjustments that an instructor's browser kept with a release are applied to the same class again. */
@Tag("slow")
class StoredPagesTest extends GradingPage {
    @ParameterizedTest
    @MethodSource("dev.locus.service.released.Release#withStoredFiles")
    void adjustmentsAreApplied(Release release) throws IOException {
        store(release.text("stored/browser.json"));
        browser.navigate().refresh();
        awaitText("#adjustments-reminder", "class.zip (1)");
        choose("reference", release.file("stored/course/hw/square.fml"));
        choose("submissions", release.file("stored/class.zip"));
        grade();
        awaitScore("ann", "61.5");
        openStudent("ann");
        assertThat(valueOf("#adjusted-comment")).isEqualTo("Neat, 很整洁");
    }
}
