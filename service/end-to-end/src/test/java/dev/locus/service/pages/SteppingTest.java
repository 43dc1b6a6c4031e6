package dev.locus.service.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

@Tag("slow")
class SteppingTest extends Playground {
    private static final String DOTS = """
            size is 9;
            def dot(x) {
                print(x, 2*x);
                draw (x, 20);
            }
            dot(10);
            dot(40);
            for T from 10 to 90 step 40 draw (T, 60);
            rot is 0;
            """;

    @Test
    void theLexerGivesBackWhatFollowsTheLongestMatch() {
        openProgram("rot is 1e+;");
        stepThrough("lexer");
        keys(Keys.DOWN, Keys.DOWN);
        assertThat(sentence()).contains("“is”", "IS");
        keys(Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT);
        assertThat(sentence()).contains("“;”", "no edge");
        assertThat(all(".automaton .edge.lit")).hasSize(3);
        keys(Keys.RIGHT);
        assertThat(eventSource()).isEqualTo("e+;");
        assertThat(find(".automaton .current").getText()).endsWith("NUM");
        assertThat(all(".automaton .edge.lit")).hasSize(1);
        keys(Keys.RIGHT);
        assertThat(texts("#accepted span")).containsExactly("rot", "is", "1");

        find("#language").click();
        awaitText("#debug-sentence", "接受“1”");
    }

    @Test
    void theParseTreeGrowsUpToAnError() {
        openProgram("rot is 1 + 2;\norigin is (3 4);");
        stepThrough("parser");
        keys(Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT);
        assertThat(texts("#rule-stack li")).containsExactly("program", "statement", "expr", "term");
        assertThat(texts("#growing-tree text")).containsExactly("program", "statement", "rot", "is", "expr", "term");
        keys(Keys.DOWN, Keys.UP);
        assertThat(eventSource()).isEqualTo("1 + 2");
        assertThat(texts("#rule-stack li")).containsExactly("program", "statement");
        keys(Keys.END);
        assertThat(sentence()).startsWith("Error");
        assertThat(texts("#rule-stack li")).containsExactly("program", "statement", "pair");

        press(Keys.ESCAPE);
        assertThat(find("#stages").isDisplayed()).isTrue();
        assertThat(eventSource()).isEmpty();
    }

    @Test
    void aRunIsSteppedOverAndOutAndPlayedToABreakpoint() {
        openProgram(DOTS);
        assertThat(texts("#output li span")).containsExactly("10, 20", "40, 80");
        stepThrough("run");
        all(".CodeMirror-code .CodeMirror-linenumber").get(6).click();
        find("#debug-continue").click();
        awaitStep();
        assertThat(eventSource()).isEqualTo("dot(40);");
        assertThat(texts("#output li:not([hidden]) span")).containsExactly("10, 20");
        find("#replay[data-points='1']");

        keys(Keys.RIGHT);
        assertThat(find("#calls").getText()).contains("dot from line 7");
        assertThat(find("#variables tr").getText()).isEqualTo("x 40");
        keys(Keys.LEFT, Keys.DOWN, Keys.RIGHT);
        assertThat(eventSource()).contains("draw (T, 60)");
        keys(Keys.UP);
        assertThat(eventSource()).isEqualTo("rot is 0;");

        keys(Keys.HOME, "p");
        assertThat(eventSource()).isEqualTo("dot(40);");
        keys("c");
        assertThat(sentence()).contains("has ended");
        assertThat(find("#replay").isDisplayed()).isFalse();

        retype("n = 7; n = n + 1;");
        awaitText("#debug-count", "of 3");
        assertThat(find("#variables tr").getText()).isEqualTo("n 7");
    }

    @Test
    void aClickOnThePictureGoesToTheStepThatDrewIt() {
        for (String options : List.of("", "&yAxis=up", "&fit=true&yAxis=up&width=200&height=200")) {
            browser.get("about:blank");
            open("/#program=" + packed("size is 30; for T from 0 to 2 step 1 draw (40*T, 20*T*T);") + options);
            settle();
            // The last dot is in the corner that is farthest from the first.
            WebElement picture = find("#picture");
            int down = picture.getSize().height * (options.isEmpty() ? 35 : -35) / 100;
            new Actions(browser, Duration.ZERO)
                    .moveToElement(picture, picture.getSize().width * 35 / 100, down)
                    .click()
                    .perform();
            awaitText("#variables", "T 2");
            assertThat(find("#next-operations").getText()).as(options).contains("DRAW 80, 80");
        }
        find("#viewer").sendKeys(Keys.ENTER);
        awaitText("#debug-sentence", "Nothing was drawn there");
    }

    @Test
    void aPhoneShowsTheSourceAndTheControlsTogether() {
        viewport(360, 640);
        openProgram(DOTS);
        for (String stage : List.of("lexer", "parser", "run")) {
            stepThrough(stage);
            assertThat(script("return document.documentElement.scrollWidth <= innerWidth"))
                    .as(stage)
                    .isEqualTo("true");
            assertThat(script("""
                            document.querySelector('#workspace').scrollIntoView();
                            return document.querySelector('#debug-controls').getBoundingClientRect().bottom <= innerHeight
                            """)).as(stage).isEqualTo("true");
            find("#debug-close").click();
        }
    }

    @Test
    void anOperationMarksItsOwnSource() {
        openProgram("rot is 0; for T from 0 to 1 step 1 draw (T, 2);");
        showTab("operations");
        pointAt(find("#stage tbody tr:nth-child(2)"), 0, 0);
        assertThat(markedSource()).startsWith("draw (T, 2)");
    }

    private static void stepThrough(String stage) {
        find("#debug-open").click();
        find("#debug-" + stage).click();
        awaitStep();
    }

    private static void keys(CharSequence... keys) {
        for (CharSequence key : keys) {
            press(key);
            awaitStep();
        }
    }

    private static void awaitStep() {
        find("#debugger[aria-busy=false]");
    }

    private static String sentence() {
        return find("#debug-sentence").getText();
    }

    private static String eventSource() {
        return String.join("", texts(".event-mark"));
    }

    private static List<String> texts(String selector) {
        return all(selector).stream()
                .map(found -> found.getDomProperty("textContent"))
                .toList();
    }
}
