package dev.locus.service.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.cli.Servers;
import dev.locus.service.http.Server;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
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
        awaitText("body", "needs an API key, sent as");

        open("/");
        find("#key").sendKeys(" open-sesame ", Keys.ENTER);
        awaitText("body", "points:");
        assertThat(browser.executeScript("return localStorage.getItem('locus.key')"))
                .isEqualTo("");

        open("/");
        awaitText("body", "points:");
        assertThat(all("#key-dialog")).isEmpty();
    }
}
