package dev.locus.service.pages;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** What a student does in the playground. */
abstract class Playground extends Browser {
    static final String LINE = "for T from 0 to 9 step 1 draw (T, 2*T);";

    static String packed(String source) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream deflater = new DeflaterOutputStream(bytes)) {
            deflater.write(source.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.toByteArray());
    }

    static void openProgram(String source) {
        open("/#program=" + packed(source));
        settle();
    }

    static void settle() {
        find("#workspace[aria-busy=false]");
    }

    static void showTab(String stage) {
        find("#tab-" + stage).click();
        settle();
    }

    static void pickExample(String name, String start) {
        find("#show-gallery").click();
        find("#examples [value=" + name + "]").click();
        await(name, () -> program().startsWith(start));
    }

    static void pointAt(WebElement target, int right, int down) {
        new Actions(browser, Duration.ZERO).moveToElement(target, right, down).perform();
    }

    static String markedSource() {
        return script("return [...document.querySelectorAll('.source-mark')].map(mark => mark.textContent).join('')");
    }

    /** How often the page has asked for this path. */
    static int requestsFor(String path) {
        return Integer.parseInt(script("return performance.getEntriesByName('" + origin + path + "').length"));
    }
}
