package dev.locus.service.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.Coursework;
import dev.locus.service.copies.GeneratedClass;
import java.io.IOException;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.support.ui.Select;

@Tag("slow")
class AssignmentPageTest extends GradingPage {
    @Test
    void anAssignmentShowsItsQuestionsAndCopiesAndTakesAnAdjustmentToOneQuestion() throws IOException {
        Map<String, byte[]> work = new LinkedHashMap<>(GeneratedClass.of(20, 1).files());
        work.put("s0/polygon.fml", Coursework.bytes("def polygon(n, r) { draw (r, 0); }"));
        choose(
                "reference",
                Files.write(folder.resolve("hw.zip"), Coursework.zip(Coursework.files(GeneratedClass.ASSIGNMENT))));
        choose("submissions", Files.write(folder.resolve("class.zip"), Coursework.zip(work)));
        grade();
        assertThat(texts("#questions li b")).containsExactly("clock", "polygon", "koch");
        find("#similar summary").click();
        find("#similar mark");
        assertThat(all("#similar details[open] pre")).hasSize(2);

        browser.executeScript("scrollTo(0, 0)");
        openStudent("s0");
        assertThat(texts(".question[open] > summary"))
                .singleElement()
                .asString()
                .contains("polygon", "0 / 30");
        new Select(find("#adjusted-question")).selectByValue("polygon");
        find("#adjusted-score").sendKeys("12.5");
        awaitText("#student-grade .headline", "82.5");
        press(Keys.ESCAPE);
        assertThat(new String(download("#download-sheet", "grades.csv"), UTF_8))
                .containsPattern("s0,.*,82.5,100,.*,70,30,12.5,40");
    }
}
