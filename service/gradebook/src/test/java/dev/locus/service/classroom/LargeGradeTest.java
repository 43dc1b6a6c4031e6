package dev.locus.service.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.locus.service.errors.Findings;
import dev.locus.service.grade.Attachment;
import dev.locus.service.grade.Grade;
import dev.locus.service.grade.Verdict;
import dev.locus.service.messages.Message;
import dev.locus.service.messages.Messages;
import dev.locus.service.report.Autograders;
import dev.locus.source.Source;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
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
        Grade kept = new ResultShare(2_000).fit(grade);
        assertThat(kept.overlay()).hasSizeLessThan(26_000);
        assertThat(kept.findings()).isSameAs(Findings.NONE);
        assertThat(kept.score()).isEqualTo(grade.score());
        assertThat(new ResultShare(2).fit(grade)).isEqualTo(grade);
    }

    private static Grade large() throws IOException {
        BufferedImage noise = new BufferedImage(600, 600, BufferedImage.TYPE_INT_RGB);
        noise.setRGB(0, 0, 600, 600, new Random(1).ints(600 * 600).toArray(), 0, 600);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(noise, "png", png);
        Findings findings = new Findings(new Source(" ".repeat(1 << 20)), List.of());
        Message said = Message.of("as.is", "x");
        return Grade.of(Verdict.PARTIAL, BigDecimal.TEN, said)
                .checks(List.of(Grade.Check.of("drawing", BigDecimal.TEN, 0.5, said)))
                .attach(Attachment.overlay(png.toByteArray()))
                .attach(Attachment.source(findings))
                .build();
    }
}
