package dev.locus.service.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.cli.Servers;
import dev.locus.service.http.Server;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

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
    void swaggerUiRunsTheExampleAgainWithTheKey() {
        expectConsoleError("401");
        open("/docs");
        find("#operations-Operations-metrics .opblock-summary-control").click();
        find(".execute").click();
        find("#key").sendKeys("open-sesame", Keys.ENTER);
        awaitText(".live-responses-table", "locus_isolates");
    }
}
