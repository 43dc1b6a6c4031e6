package dev.locus.service.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.locus.service.cli.Servers;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.support.ui.WebDriverWait;

/**
 * The base of browser tests: one server and one headless Chromium for all of them. A test fails on a console error and
 * on a request to another host. Without Chromium they are skipped, unless {@code -Dlocus.browser=required}.
 */
abstract class Browser {
    /** With this, a test that does not wait for a reply fails every time, and not only on a busy machine. */
    private static final int LATENCY_MILLIS = Integer.getInteger("locus.latency", 0);

    private static final String LATE_REQUESTS = """
            { const { send: sendNow, abort: abortNow } = XMLHttpRequest.prototype;
              Object.assign(XMLHttpRequest.prototype, {
                send(body) { this.held = setTimeout(() => { this.held = 0; sendNow.call(this, body); }, %d); },
                abort() {
                  clearTimeout(this.held);
                  if (this.held) this.dispatchEvent(new Event('abort'));
                  else abortNow.call(this);
                },
              }); }""".formatted(LATENCY_MILLIS);

    static ChromeDriver browser;
    static String origin;

    private final List<String> expectedErrors = new ArrayList<>();

    @BeforeAll
    static void start() {
        if (browser != null) {
            return;
        }
        Optional<File> chromium = onPath("chromium");
        Optional<File> driver = onPath("chromedriver");
        if (chromium.isEmpty() || driver.isEmpty()) {
            String reason = "Browser tests need chromium and chromedriver on the PATH";
            assertThat(System.getProperty("locus.browser")).as(reason).isNotEqualTo("required");
            System.err.println("Skipped: " + reason);
            assumeTrue(false, reason);
        }
        origin = "http://127.0.0.1:" + Servers.start("--isolates 2").port();
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.orElseThrow())
                .addArguments("--headless", "--disable-gpu", "--disable-dev-shm-usage", "--disable-quic")
                .addArguments("--disable-background-networking", "--disable-component-update", "--accept-lang=en");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox"); // Chromium does not start as root with it.
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE", "performance", "ALL"));
        // Naming the driver keeps Selenium from downloading one.
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(driver.orElseThrow())
                        .build(),
                options);
        Runtime.getRuntime().addShutdownHook(new Thread(browser::quit));
    }

    @BeforeEach
    void forgetTheLastTest() {
        closeAllTabs();
        browser.executeCdpCommand("Storage.clearDataForOrigin", Map.of("origin", origin, "storageTypes", "all"));
        viewport(1366, 768);
        browser.manage().logs().get("browser");
        browser.manage().logs().get("performance");
    }

    @AfterEach
    void nothingFailedOrLeftTheHost() throws IOException {
        assertThat(browser.manage().logs().get("browser").getAll())
                .filteredOn(entry -> entry.getLevel().equals(Level.SEVERE))
                .extracting(LogEntry::getMessage)
                .filteredOn(message -> expectedErrors.stream().noneMatch(message::contains))
                .as("console errors")
                .isEmpty();
        assertThat(requests())
                .filteredOn(url -> !url.matches("(?s)(data:|about:|(blob:)?" + Pattern.quote(origin) + "/).*"))
                .as("requests to other hosts")
                .isEmpty();
    }

    /** Chromium logs every failed request, so a test that provokes one names a part of that line. */
    void expectConsoleError(String part) {
        expectedErrors.add(part);
    }

    static void open(String path) {
        browser.get(origin + path);
    }

    /** Opens a tab that shares nothing with this one but the browser, and goes to it. */
    static String newTab() {
        String tab = browser.switchTo().newWindow(WindowType.TAB).getWindowHandle();
        if (LATENCY_MILLIS > 0) {
            browser.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", LATE_REQUESTS));
        }
        return tab;
    }

    static void goTo(String tab) {
        browser.switchTo().window(tab);
    }

    /** Leaves one new tab, as when somebody else sits down. */
    static void closeAllTabs() {
        Set<String> old = browser.getWindowHandles();
        String fresh = newTab();
        old.forEach(tab -> browser.switchTo().window(tab).close());
        goTo(fresh);
    }

    static void append(String text) {
        find(".CodeMirror").click();
        browser.switchTo().activeElement().sendKeys(Keys.chord(Keys.CONTROL, Keys.END), text);
    }

    /** The start of each program that Recent lists. */
    static List<String> recent() {
        find("#show-recent").click();
        List<String> sources =
                all("#recent code").stream().map(WebElement::getText).toList();
        find("#recent form button").click();
        return sources;
    }

    static void answer(String button) {
        find("#confirm [value=" + button + "]").click();
        await("the question to go", () -> all("#confirm").isEmpty());
    }

    /** Whether all of it is on the screen, with nothing over its middle. */
    static boolean isInView(String selector) {
        return Boolean.TRUE.equals(browser.executeScript("""
                const { top, bottom, left, width, height } = arguments[0].getBoundingClientRect();
                const there = document.elementFromPoint(left + width / 2, top + height / 2);
                return height > 0 && top >= 0 && bottom <= innerHeight && arguments[0].parentNode.contains(there)""", find(selector)));
    }

    static void block(String... patterns) {
        browser.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of(patterns)));
    }

    static void viewport(int width, int height) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    /** Waits for it to be there. */
    static WebElement find(String selector) {
        await(selector, () -> !all(selector).isEmpty());
        return browser.findElement(By.cssSelector(selector));
    }

    static List<WebElement> all(String selector) {
        return browser.findElements(By.cssSelector(selector));
    }

    static void press(CharSequence... keys) {
        new Actions(browser).sendKeys(keys).perform();
    }

    static void retype(String source) {
        find(".CodeMirror").click();
        new Actions(browser)
                .keyDown(Keys.CONTROL)
                .sendKeys("a")
                .keyUp(Keys.CONTROL)
                .sendKeys(source)
                .perform();
    }

    static String script(String code) {
        return String.valueOf(browser.executeScript(code));
    }

    /** Puts these entries, a JSON object, into the storage of the open page. */
    static void store(String entries) {
        browser.executeScript("Object.assign(localStorage, JSON.parse(arguments[0]))", entries);
    }

    static String program() {
        return script("return document.querySelector('.CodeMirror').CodeMirror.getValue()");
    }

    static String valueOf(String selector) {
        return Objects.requireNonNull(find(selector).getDomProperty("value"));
    }

    static void awaitText(String selector, String part) {
        await(
                selector + " to show " + part,
                () -> all(selector).stream().anyMatch(found -> found.getText().contains(part)));
    }

    /** The limit is only there to end a test that has failed, so it leaves room for a busy machine. */
    static void await(String what, BooleanSupplier condition) {
        new WebDriverWait(browser, Duration.ofSeconds(Long.getLong("locus.patience", 120)), Duration.ofMillis(30))
                .ignoring(StaleElementReferenceException.class)
                .withMessage(what)
                .until(unused -> condition.getAsBoolean());
    }

    private static List<String> requests() throws IOException {
        ObjectMapper json = new ObjectMapper();
        List<String> urls = new ArrayList<>();
        for (LogEntry entry : browser.manage().logs().get("performance")) {
            JsonNode event = json.readTree(entry.getMessage()).path("message");
            if (event.path("method").asText().equals("Network.requestWillBeSent")) {
                urls.add(event.at("/params/request/url").asText());
            }
        }
        return urls;
    }

    private static Optional<File> onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
    }
}
