package dev.locus.service.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.grading.Grade;
import dev.locus.service.grading.Verdict;
import dev.locus.service.request.Findings;
import dev.locus.service.request.Messages;
import dev.locus.service.request.Phrase;
import dev.locus.source.Source;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class LargeGradeTest {
    @Test
    void prairieLearnLosesTheOverlayRatherThanTheGrade() throws IOException {
        byte[] results = Autograders.prairieLearn("a.fml", large(), Messages.ENGLISH);
        assertThat(results).hasSizeLessThan(1_000_000).asString(UTF_8).contains("\"score\":0.5", "\"images\":[]");
    }

    @Test
    void aLargeClassKeepsItsMarksButLessOfEachPictureAndSource() throws IOException {
        Grade grade = large();
        Grade kept = new Ration(2_000).fit(grade);
        assertThat(kept.overlay()).hasSizeLessThan(26_000);
        assertThat(kept.findings()).isSameAs(Grade.NO_FINDINGS);
        assertThat(kept.score()).isEqualTo(grade.score());
        assertThat(new Ration(2).fit(grade)).isEqualTo(grade);
    }

    private static Grade large() throws IOException {
        BufferedImage noise = new BufferedImage(600, 600, BufferedImage.TYPE_INT_RGB);
        noise.setRGB(0, 0, 600, 600, new Random(1).ints(600 * 600).toArray(), 0, 600);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(noise, "png", png);
        Findings findings = new Findings(new Source(" ".repeat(1 << 20)), List.of());
        return new Grade(
                Verdict.PARTIAL,
                5.0,
                10,
                Phrase.of("as.is", "x"),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                findings,
                png.toByteArray());
    }
}
