package dev.locus.service.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.cli.Servers;
import dev.locus.service.course.SmallCourse;
import dev.locus.service.course.SmallPlatform;
import dev.locus.service.course.Web;
import dev.locus.service.released.Release;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.support.ui.Select;

@Tag("slow")
class CoursePagesTest extends LiveCourse {
    @ParameterizedTest
    @MethodSource("dev.locus.service.released.Release#withStoredFiles")
    void anAnswerThatWasDraftedWithAReleaseOpens(Release release) throws IOException {
        open("/grading");
        store(release.text("stored/browser.json"));
        browser.get(Servers.invite("--data", dir.resolve("data"), "--student", "ann", "--public-url", origin)
                .strip()
                .replaceFirst("(?s).*,", ""));
        find(".choice a").click();
        find("#statement strong");
        assertThat(program()).isEqualTo("rot is 1; -- half done");
    }

    @Test
    void aStudentFollowsTheirLinkChecksAndSubmits() {
        browser.get(Servers.invite("--data", dir.resolve("data"), "--student", "ann", "--public-url", origin)
                .strip()
                .replaceFirst("(?s).*,", ""));
        awaitText("#who", "You are ann");
        assertThat(browser.getCurrentUrl()).doesNotContain("pass");
        find(".choice a").click();
        awaitText("#statement", "<script>");
        await("the target", () -> find("#target").isDisplayed());

        retype(SmallCourse.arc(Integer.parseInt(find("#statement strong").getText()), 1));
        find("#check").click();
        awaitText("#outcome", "60 / 60");
        awaitText("#attempts-left", "2");
        find("#submit").click();
        awaitText("#standing", "In all: 60 / 100");

        all("#question-tabs button").get(1).click();
        assertThat(program()).isEmpty();
        retype("def twice(x) = 4;");
        find("#submit").click();
        awaitText("#outcome", "This hidden test failed.");
        awaitText("#attempts-left", "1");
        browser.navigate().refresh();
        awaitText("#standing", "In all: 80 / 100");
        assertThat(program()).isEqualTo("def twice(x) = 4;");
        find("#language").click();
        awaitText("#submit", "提交");
    }

    @Test
    void staffSeeWorkArriveAndTheirAdjustmentIsStored() {
        Web web = new Web(origin);
        Servers.invite("--data", dir.resolve("data"), "--student", "ann", "--student", "bob");
        open("/teach/hw#pass=staff");
        awaitText("#not-started", "2 of 2");
        web.post(
                        "staff",
                        SmallCourse.SUBMISSIONS,
                        Map.of("student", "ann", "question", "twice", "source", "def twice(x) = 4;"))
                .ok();
        awaitText("#not-started", "1 of 2");
        awaitText("#questions", "Most often wrong: Test 2");

        GradingPage.openStudent("ann");
        new Select(find("#adjusted-question")).selectByValue("circle");
        find("#adjusted-score").sendKeys("15");
        press(Keys.ESCAPE);
        Web.until(
                "the adjustment",
                () -> web.get("staff", SmallCourse.SUBMISSIONS + "?student=ann")
                                .ok()
                                .at("/standing/score")
                                .asInt()
                        == 35);
        browser.navigate().refresh();
        find("#rows button");
        GradingPage.awaitScore("ann", "35");
        GradingPage.openStudent("ann");
        assertThat(find("#history").getText())
                .containsSubsequence("Attempt 1 at twice earned 20", "circle was set to 15", "staff");
        new Select(find("#adjusted-question")).selectByValue("circle");
        find("#undo-adjustment").click();
        awaitText("#student-grade .headline", "20");
        Web.until(
                "its removal",
                () -> web.get("staff", SmallCourse.SUBMISSIONS + "?student=ann")
                                .ok()
                                .at("/standing/score")
                                .asInt()
                        == 20);
    }

    @Test
    void aLaunchThatWasStartedElsewhereGoesNoFurther() throws IOException {
        try (SmallPlatform platform = registered()) {
            Web web = new Web(origin);
            SmallPlatform.Started login = platform.login(web, origin);
            browser.executeScript(
                    """
const form = Object.assign(document.createElement('form'), { method: 'post', action: arguments[0] });
for (const [name, value] of [['state', arguments[1]], ['id_token', arguments[2]]]) form.append(Object.assign(document.createElement('input'), { name, value }));
document.body.appendChild(form).submit();""",
                    origin + "/lti/launch",
                    login.state(),
                    platform.sign(platform.claims(login, origin, "trickster")));
            awaitText("#launch", "another browser");
        }
    }

    @Test
    void marksAwaitReleaseOnBothPagesUntilStaffPressTheButton() throws IOException {
        new SmallCourse(dir.resolve("course")).with("hiddenResults: afterRelease");
        String link = Servers.invite("--data", dir.resolve("data"), "--student", "ann")
                .strip()
                .replaceFirst("(?s).*#", "/learn/hw#");
        Web.until(
                "the edit",
                () -> new Web(origin)
                        .get("staff", "/assignments/hw")
                        .ok()
                        .get("awaitsRelease")
                        .asBoolean());
        open(link);
        find("#statement strong");
        all("#question-tabs button").get(1).click();
        retype("def twice(x) = 4;");
        find("#submit").click();
        awaitText("#outcome", "covers 50%");
        awaitText("#attempts summary", "1. ");
        assertThat(find("body").getText())
                .contains("when the marks are released")
                .doesNotContain("failed", "In all");

        open("/teach/hw#pass=staff");
        awaitText("#awaits-release", "gradebook gets no score");
        find("#rows button");
        GradingPage.awaitScore("ann", "20");
        find("#awaits-release button").click();
        find("#confirm .primary").click();
        await("the release", () -> all("#awaits-release").isEmpty());
        open(link);
        awaitText("#standing", "In all: 20 / 100");
    }

    @Test
    void aFrameWithoutStorageIsCheckedByThePlatformOrOfferedAWindow() throws IOException {
        expectConsoleError("Blocked autofocusing");
        Map<String, Object> denial = browser.executeCdpCommand(
                "Page.addScriptToEvaluateOnNewDocument",
                Map.of(
                        "source",
                        "for (const name of ['sessionStorage', 'localStorage']) Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError'); } });"));
        try (SmallPlatform platform = registered()) {
            platform.servePages(origin, "ann", claims -> claims);
            browser.get(platform.url() + "/course");
            browser.switchTo().frame(0);
            awaitText("#again", "Open in a new window");
            browser.get(platform.url() + "/course?lti_storage_target=_parent");
            browser.switchTo().frame(0);
            awaitText("#statement", "Draw a circle");
            assertThat(find("#submit").isEnabled()).isTrue();
        } finally {
            browser.executeCdpCommand("Page.removeScriptToEvaluateOnNewDocument", denial);
        }
    }

    @Test
    void anInstructorChoosesAnAssignmentInsideThePlatform() throws IOException {
        try (SmallPlatform platform = registered()) {
            platform.servePages(
                    origin,
                    "t",
                    claims -> claims.claim(
                                    SmallPlatform.LTI + "roles", List.of(SmallPlatform.ROLES + "membership#Instructor"))
                            .claim(SmallPlatform.LTI + "message_type", "LtiDeepLinkingRequest")
                            .claim(
                                    "https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings",
                                    Map.of(
                                            "deep_link_return_url",
                                            platform.url() + "/back",
                                            "accept_types",
                                            List.of("ltiResourceLink"),
                                            "accept_presentation_document_targets",
                                            List.of("iframe"))));
            browser.get(platform.url() + "/course");
            browser.switchTo().frame(0);
            awaitText("#choices button", "Homework");
            find("#choices button").click();
            assertThat(new String(
                            Base64.getUrlDecoder()
                                    .decode(find("#chosen").getText().split("\\.", -1)[1]),
                            UTF_8))
                    .contains("\"assignment\":\"hw\"");
        }
    }

    private SmallPlatform registered() throws IOException {
        SmallPlatform platform = new SmallPlatform();
        Web web = new Web(origin);
        platform.register(new SmallCourse(dir.resolve("course")), () -> web);
        Web.until(
                "the platform",
                () -> web.form("/lti/login", Map.of("iss", platform.url(), "login_hint", "h", "target_link_uri", "t"))
                                .status()
                        == 200);
        return platform;
    }
}
