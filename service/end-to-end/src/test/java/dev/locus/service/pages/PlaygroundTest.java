package dev.locus.service.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class PlaygroundTest extends Playground {
    @Test
    void aProgramIsTypedBrokenMendedAndKept() {
        open("/");
        awaitText("#status", "507 × 510");
        retype(LINE);
        awaitText("#status", "points: 10 ");

        retype(LINE.replace("from", "fom"));
        awaitText("#problems", "Did you mean FROM?");
        assertThat(find(".underline").getText()).isEqualTo("fom");
        assertThat(find("#outdated").isDisplayed()).isTrue();

        find("#problems button").click();
        press(Keys.RIGHT, "r");
        awaitText("#status", "points: 10 ");
        assertThat(all(".underline, #problems li")).isEmpty();

        browser.navigate().refresh();
        settle();
        assertThat(program()).isEqualTo(LINE);
        find("#language").click();
        awaitText("#status", "10 个点");
        assertThat(find("#tabs").getText()).contains("记号", "语法树");
    }

    @Test
    @Tag("slow")
    void everyStageLeadsToItsSource() {
        openProgram("/* 🌹 */ rot is 1 + 2*3;\ndraw (4, 5);");
        pointAt(find(".node[aria-label='*']"), 0, 0);
        assertThat(markedSource()).isEqualTo("2*3");
        showTab("tokens");
        pointAt(find("#stage tbody tr:nth-child(2)"), 0, 0);
        assertThat(markedSource()).isEqualTo("rot");
        showTab("parseTree");
        pointAt(find(".node[aria-label='expr']"), 0, 0);
        assertThat(markedSource()).isEqualTo("1 + 2*3");
        showTab("bytecode");
        pointAt(find("#stage tbody tr"), 0, 0);
        assertThat(markedSource()).isEqualTo("3");
        showTab("operations");
        pointAt(find("#stage tbody tr:nth-child(2)"), 0, 0);
        assertThat(markedSource()).isEqualTo("draw (4, 5);");

        showTab("tokens");
        assertThat(requestsFor("/analyze")).as("one for each stage").isEqualTo(5);
        assertThat(requestsFor("/render")).isEqualTo(1);
    }

    @Test
    @Tag("slow")
    void aCaretInABlockPicksTheInnermostRowOrNode() {
        openProgram("for i from 1 to 3 step 1 {\n" + "size is 1 + 2 + 3 + 4;\n".repeat(60) + "rot is 7*i;\n}");
        script("document.querySelector('.CodeMirror').CodeMirror.setCursor(61, 9)");
        assertThat(find(".node.current").getDomAttribute("aria-label")).isEqualTo("i");
        showTab("parseTree");
        assertThat(find(".node.current").getDomAttribute("aria-label")).isEqualTo("i");
        showTab("bytecode");
        assertThat(find("tr.current td:last-child").getText()).startsWith("62:");
    }

    @Test
    @Tag("slow")
    void theKeyboardReachesEverything() {
        openProgram("rot is 1 + 2*3;");
        tabTo("#editor textarea");
        tabTo("#viewer");
        press("0", "-");
        assertThat(find("#zoom-reset").getText()).isEqualTo("267%");
        assertThat(find("#coordinates").getText()).matches("\\(-?\\d+, -?\\d+\\)");

        tabTo(".node");
        press(Keys.HOME, Keys.DOWN, Keys.DOWN, Keys.RIGHT);
        assertThat(markedSource()).isEqualTo("2*3");
        press(Keys.ENTER);
        assertThat(all(".node")).hasSize(4);

        find("#tab-ast").sendKeys(Keys.HOME);
        find("#stage table");
        press(Keys.TAB, Keys.DOWN);
        assertThat(markedSource()).isEqualTo("is");

        tabTo("#show-gallery");
        press(Keys.ENTER);
        find("#examples [value=rose] img");
        press(Keys.TAB, Keys.ENTER);
        await("the rose", () -> program().startsWith("-- Rose"));
    }

    @Test
    @Tag("slow")
    void theCoordinatesAreThePlanesUnderFitAndYUp() {
        open("/#program=" + packed("draw (1000, 2000); draw (1020, 2040);")
                + "&fit=true&yAxis=up&width=200&height=400");
        settle();
        pointAt(find("#picture"), 50, -100);
        String[] shown = find("#coordinates").getText().replaceAll("[()]", "").split(", ", -1);
        assertThat(Double.parseDouble(shown[0])).isBetween(1015.0, 1017.0);
        assertThat(Double.parseDouble(shown[1])).isBetween(2030.0, 2033.0);
    }

    @Test
    @Tag("slow")
    void aLongRunAndALongSourceAreShownAPageAtATime() {
        openProgram("for T from 1 to 1700000 step 1 draw (T/10000, 1);\n" + "rot is 1 + 2;\n".repeat(3000));
        assertThat(find("#pages").getText()).isEqualTo("of 3,001");
        showTab("tokens");
        assertThat(script("return document.querySelectorAll('#stage tbody tr').length"))
                .isEqualTo("200");
        showTab("operations");
        find("#page").sendKeys(Keys.chord(Keys.CONTROL, "a"), "8500", Keys.ENTER);
        awaitText("#stage tbody tr:last-child", "1700000 DRAW 170, 1");
        assertThat(Integer.parseInt(script("return document.querySelectorAll('*').length")))
                .isLessThan(3000);
    }

    @Test
    @Tag("slow")
    void aLateReplyDoesNotReplaceANewerOne() {
        openProgram(LINE);
        script("""
                const send = XMLHttpRequest.prototype.send;
                XMLHttpRequest.prototype.send = function (body) {
                  if (!body.includes('300') || body.includes('stages')) return send.call(this, body);
                  this.abort = () => {}; // So that the reply does arrive.
                  window.release = (done) => {
                    this.addEventListener('loadend', () => setTimeout(done, 200));
                    send.call(this, body);
                  };
                };""");
        retype("draw (300, 300);");
        await("the held request", () -> script("return 'release' in window").equals("true"));
        retype("draw (50, 50);");
        awaitText("#status", "71 × 71");
        browser.executeAsyncScript("release(arguments[0])");
        assertThat(find("#picture").getDomProperty("naturalWidth")).isEqualTo("71");
        assertThat(find("#status").getText()).contains("71 × 71");
    }

    @Test
    @Tag("slow")
    void aFailedRequestKeepsTheProgramAndSaysWhy() {
        expectConsoleError("/analyze");
        openProgram(LINE);
        browser.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of("*/analyze")));
        try {
            retype("draw (50, 50);");
            awaitText("#failure", "The server could not be reached");
        } finally {
            browser.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of()));
        }
        assertThat(program()).isEqualTo("draw (50, 50);");
        // The page also tries again by itself, and may already have hidden the button.
        script("document.querySelector('#retry').click()");
        awaitText("#status", "71 × 71");
        assertThat(find("#failure").isDisplayed()).isFalse();

        find("[name=width]").sendKeys("99999");
        find("[name=height]").sendKeys("9");
        awaitText("#failure", "width");
    }

    @Test
    @Tag("slow")
    void aBusyServerIsAskedAgain() {
        openProgram(LINE);
        script("""
                const send = XMLHttpRequest.prototype.send;
                XMLHttpRequest.prototype.send = function () {
                  XMLHttpRequest.prototype.send = send;
                  Object.defineProperty(this, 'status', {value: 429});
                  this.getAllResponseHeaders = () => 'retry-after: 1';
                  this.onload();
                };""");
        retype("draw (50, 50);");
        awaitText("#status", "71 × 71");
        assertThat(script("return XMLHttpRequest.prototype.send.name"))
                .as("the refusal was used")
                .isEqualTo("send");
    }

    private static void tabTo(String selector) {
        String arrived = "return document.activeElement.matches('" + selector + "')";
        for (int presses = 0; presses < 40 && !script(arrived).equals("true"); presses++) {
            press(Keys.TAB);
        }
        assertThat(script(arrived)).as("Tab reaches " + selector).isEqualTo("true");
    }
}
