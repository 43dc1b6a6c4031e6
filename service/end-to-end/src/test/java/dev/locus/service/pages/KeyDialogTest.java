package dev.locus.service.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.cli.Servers;
import dev.locus.service.http.Server;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

@Tag("slow")
class KeyDialogTest extends Browser {
    private static Server keyed;
    private static String usualOrigin;

    @BeforeAll
    static void startAServerWithKeys() {
        keyed = Servers.start("open-sesame", "--isolates 1");
        usualOrigin = origin;
        origin = "http://127.0.0.1:" + keyed.port();
    }

    @BeforeEach
    void forgetTheKey() {
        // A picture names no icon, so the browser asks for the default one.
        expectConsoleError("favicon.ico");
        open("/assets/shared/logo.svg");
        browser.executeScript("sessionStorage.clear()");
    }

    @AfterAll
    static void stopIt() {
        if (keyed != null) {
            origin = usualOrigin;
            keyed.close();
        }
    }

    @Test
    void aPageAsksUntilItHasTheKeyAndThenGoesOn() {
        expectConsoleError("401");

        open("/");
        find("#key").sendKeys("wrong", Keys.ENTER);
        awaitText("#key-dialog", "not accepted");
        find("#key").sendKeys(Keys.ESCAPE);
        awaitText("body", "Press Key");
        find("#retry").click();
        find("#key").sendKeys(Keys.ESCAPE);
        await("the dialog to close", () -> all("#key-dialog").isEmpty());

        find("#key-button").click();
        find("#key").sendKeys(" open-sesame ", Keys.ENTER);
        awaitText("body", "points:");
        assertThat(browser.executeScript("return localStorage.getItem('locus.key')"))
                .isEqualTo("");

        open("/");
        awaitText("body", "points:");
        assertThat(all("#key-dialog")).isEmpty();
    }

    @Test
    void aWorkingKeyCanBeRememberedLaterAndForgotten() {
        browser.executeScript("sessionStorage['locus.key'] = 'open-sesame'");
        open("/grading");
        find("#key-button").click();
        find("#key-keep").click();
        find("#key-dialog .primary").click();
        await("the dialog to close", () -> all("#key-dialog").isEmpty());
        String keys = "return [sessionStorage['locus.key'], localStorage['locus.key']].join()";
        assertThat(script(keys)).isEqualTo("open-sesame,open-sesame");

        find("#key-button").click();
        find("#key-forget").click();
        await("the key to go", () -> script(keys).equals(","));
    }

    @Test
    void theDialogWaitsToBeAskedWhileTheUserTypes() {
        expectConsoleError("401");
        browser.executeScript("sessionStorage['locus.key'] = 'open-sesame'");
        open("/");
        awaitText("#status", "points:");
        // From here on the server sees a key that it no longer takes.
        script("""
                const set = XMLHttpRequest.prototype.setRequestHeader;
                XMLHttpRequest.prototype.setRequestHeader = function (name, value) {
                  set.call(this, name, value.replace('open-sesame', 'withdrawn'));
                };""");
        retype("rot is ");
        awaitText("#failure", "Press Key");
        press("1;");
        assertThat(program()).isEqualTo("rot is 1;");
        assertThat(all("#key-dialog")).isEmpty();
        find("#retry").click();
        awaitText("#key-dialog", "not accepted");
    }

    @Test
    void theGradingPageDropsItsMessageOnceItHasTheKey() {
        expectConsoleError("401");
        open("/grading#compare-one");
        find("#example").click();
        find("#key").sendKeys(Keys.ESCAPE);
        awaitText("#practice-status", "needs a key");
        find("#key-button").click();
        find("#key").sendKeys("open-sesame", Keys.ENTER);
        await("the message to go", () -> all("#practice-status .error").isEmpty());
    }

    @Test
    void authorizeAndTheDialogSetTheSameKey() {
        expectConsoleError("401");
        open("/docs");
        find(".auth-wrapper .authorize").click();
        find(".auth-container input").sendKeys("wrong", Keys.ENTER);
        find(".btn-done").click();
        assertThat(script("return sessionStorage['locus.key']")).isEqualTo("wrong");
        find("#operations-Operations-metrics .opblock-summary-control").click();
        find(".execute").click();
        awaitText("#key-dialog", "not accepted");
        find("#key").sendKeys("open-sesame", Keys.ENTER);
        awaitText(".live-responses-table", "locus_isolates");

        find(".auth-wrapper .authorize").click();
        find(".auth-btn-wrapper [aria-label='Remove authorization']").click();
        assertThat(script("return sessionStorage['locus.key']")).isEmpty();
    }

    @Test
    void swaggerUiRunsTheExampleAgainWithTheKey() {
        expectConsoleError("401");
        open("/docs");
        find("#operations-Operations-metrics .opblock-summary-control").click();
        find(".execute").click();
        find("#key").sendKeys("open-sesame", Keys.ENTER);
        awaitText(".live-responses-table", "locus_isolates");
    }
}
