package dev.locus.service.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every relative link in a Markdown file leads to a file, and every anchor to a heading. */
class LinksTest {
    @ParameterizedTest
    @MethodSource("dev.locus.service.manual.Page#all")
    void everyLinkResolves(Page page) {
        assertThat(brokenLinks(page)).as("the broken links of %s", page).isEmpty();
    }

    @Test
    void aMissingFileOrHeadingIsFound(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.md"), """
                # It's `here`
                # It's `here`
                [1](#its-here) [2](a.md#its-here-1) [3](#its-here-2) [4](b.md) [5](https://example.org/c.md) `[6](d.md)`

                | <img src="e.png"> |
                |---|
                """);
        assertThat(brokenLinks(new Page(file))).containsExactly("#its-here-2", "b.md", "e.png");
    }

    private static List<String> brokenLinks(Page page) {
        return page.links().stream()
                .filter(link -> !resolves(page, URI.create(link)))
                .toList();
    }

    private static boolean resolves(Page page, URI link) {
        if (link.isAbsolute()) {
            return true;
        }
        Path target = link.getPath().isEmpty() ? page.file() : page.file().resolveSibling(link.getPath());
        return Files.exists(target)
                && (link.getFragment() == null || new Page(target).anchors().contains(link.getFragment()));
    }
}
