package dev.locus.service.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.released.Release;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What students kept from the playground of each release still opens, with its options. */
@Tag("slow")
class ReleasedPagesTest extends Playground {
    private static final String RELEASES = "dev.locus.service.released.Release#all";

    @ParameterizedTest
    @MethodSource(RELEASES)
    void aShareLinkOpens(Release release) throws IOException {
        open(release.text("page-link.txt").strip());
        assertShowsTheWork(release);
    }

    @ParameterizedTest
    @MethodSource(RELEASES)
    void aDraftOpens(Release release) throws IOException {
        open("/grading");
        store(release.text("draft.json"));
        open("/");
        assertShowsTheWork(release);
    }

    @ParameterizedTest
    @MethodSource("dev.locus.service.released.Release#withStoredFiles")
    void anOlderProgramIsStillListed(Release release) throws IOException {
        open("/grading");
        store(release.text("draft.json"));
        open("/");
        settle();
        find("#show-recent").click();
        awaitText("#recent li:last-child", "line.fml");
        find("#recent li:last-child .reopen").click();
        assertThat(program()).isEqualTo(release.text("stored/course/hw/line.fml"));
    }

    private static void assertShowsTheWork(Release release) throws IOException {
        awaitText("#status", "320 × 240");
        assertThat(program()).isEqualTo(release.text("program.fml"));
        assertThat(valueOf("[name=style]")).isEqualTo("smooth");
        assertThat(all("[name=fit]:checked, [name=yAxis]:checked")).hasSize(2);
    }
}
