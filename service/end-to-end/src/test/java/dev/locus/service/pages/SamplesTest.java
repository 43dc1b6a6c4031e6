package dev.locus.service.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A sample replaces nothing unasked, and takes no part in real work. */
@Tag("slow")
class SamplesTest extends GradingPage {
    @Test
    void theSampleClassAsksBeforeItReplacesWork() throws IOException {
        gradeClass("mine.zip", Map.of("ann.fml", CIRCLE));
        find("#sample").click();
        answer("no");
        assertThat(find("#submissions-slot").getText()).contains("mine.zip");
        assertThat(texts("#rows th b")).containsExactly("ann");

        find("#sample").click();
        answer("yes");
        awaitText("#results-title", "sample-class.zip");
        assertThat(warnsOnLeaving()).isFalse();
    }

    @Test
    void theFirstOwnFileRemovesAllOfTheSampleClass() throws IOException {
        gradeTheSample();
        choose("submissions", zip("mine.zip", Map.of("ann.fml", CIRCLE)));
        assertThat(texts("#class .filled .detail")).singleElement().asString().startsWith("mine.zip");
        assertThat(find("#results").isDisplayed()).isFalse();
        awaitText("#class-status", "The sample class has been removed");

        choose("reference", write("circle.fml", CIRCLE));
        grade();
        assertThat(texts("#rows .score")).containsExactly("100");
    }

    @Test
    void theSamplePictureAsksTooAndLeavesNothingBehind() throws IOException {
        find("#tab-practice").click();
        choose("target", write("circle.fml", CIRCLE));
        find("#example").click();
        answer("no");
        assertThat(find("#target-slot").getText()).contains("circle.fml");

        find("#example").click();
        answer("yes");
        awaitOverlay("#practice-result");
        assertThat(program()).isNotEmpty();
        choose("target", folder.resolve("circle.fml"));
        assertThat(program()).isEmpty();
        assertThat(all("#practice-result .grade")).isEmpty();
    }
}
