package dev.locus.service.pages;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WindowType;

@Tag("slow")
class LinksAndFilesTest extends Playground {
    private static final String MARKUP = "<script>alert(1)</script><img src=x>";

    @Test
    void aShareLinkOpensInANewPage() throws IOException {
        String source = "-- 直线\n" + LINE;
        openProgram(source);
        find("[name=fit]").click();
        find("#share").click();
        find("#sharing[open]");
        String link = valueOf("#page-link");
        assertThat(ImageIO.read(URI.create(valueOf("#picture-link")).toURL()).getWidth())
                .isEqualTo(800);
        script("localStorage.clear()");

        String first = browser.getWindowHandle();
        browser.switchTo().newWindow(WindowType.TAB);
        try {
            browser.get(link);
            awaitText("#status", "800 × 600");
            assertThat(program()).isEqualTo(source);
        } finally {
            browser.close();
            browser.switchTo().window(first);
        }
    }

    @Test
    void noLinkLosesTheDraft() {
        openProgram("");
        retype("rot is 1;");
        open("/#program=" + packed(LINE).substring(0, 30));
        awaitText("#notice", "damaged or cut short");
        open("/#program=" + packed(" ".repeat(8 << 20)));
        awaitText("#notice", "over 1 MiB");
        assertThat(program()).isEqualTo("rot is 1;");

        open("/#program=" + packed(LINE));
        awaitText("#status", "points: 10 ");
        find("#undo").click();
        assertThat(program()).isEqualTo("rot is 1;");
    }

    @Test
    void markupStaysText(@TempDir Path folder) throws IOException {
        open("/#program=" + packed("-- " + MARKUP + "\n'" + MARKUP) + "&style=" + MARKUP);
        awaitText("#problems", "<script>");
        showTab("parseTree");
        showTab("tokens");
        awaitText("#stage", "-- <script>alert(1)</script>");

        Path file = Files.writeString(folder.resolve("<script><img src=x>.fml"), LINE);
        find("#file").sendKeys(file.toString());
        awaitText("#file-name", "<script><img src=x>.fml");
        assertThat(all("body script, img[src=x]")).isEmpty();
    }

    @Test
    void filesOpenAsPeopleSaveThemAndDownload(@TempDir Path folder) throws IOException {
        openProgram("");
        for (Charset charset : List.of(UTF_16LE, UTF_16BE, UTF_8)) {
            String comment = "-- 直线 " + charset;
            Path file =
                    Files.writeString(folder.resolve(charset + ".txt"), "\ufeff" + comment + "\r\n" + LINE, charset);
            find("#file").sendKeys(file.toString());
            await(charset.name(), () -> program().equals(comment + "\n" + LINE));
        }
        settle();
        browser.executeCdpCommand(
                "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        try {
            for (String format : List.of("fml", "png", "svg")) {
                find(format.equals("fml") ? "#save" : "#save-" + format).click();
                await(format, () -> folder.resolve("UTF-8." + format).toFile().length() > 0);
            }
        } finally {
            browser.executeCdpCommand("Browser.setDownloadBehavior", Map.of("behavior", "default"));
        }
        assertThat(Files.readString(folder.resolve("UTF-8.fml"))).isEqualTo(program());
        assertThat(ImageIO.read(folder.resolve("UTF-8.png").toFile()).getWidth())
                .isEqualTo(30);
        assertThat(Files.readString(folder.resolve("UTF-8.svg"))).startsWith("<svg");
    }
}
