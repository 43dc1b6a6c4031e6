package dev.locus.service.http;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.locus.service.Corpus;
import io.restassured.response.ValidatableResponse;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class CorpusTest {
    private static final Map<String, Function<Corpus.Entry, byte[]>> SAVED = Map.of(
            "as published", Corpus.Entry::bytes,
            "with a byte-order mark", entry -> ("\uFEFF" + entry.text()).getBytes(UTF_8),
            "as UTF-16LE", entry -> ("\uFEFF" + entry.text()).getBytes(UTF_16LE),
            "as UTF-16BE", entry -> entry.text().getBytes(UTF_16),
            "in upper case", entry -> entry.text().toUpperCase(Locale.ROOT).getBytes(UTF_8),
            "with CR line ends", entry -> entry.text().replaceAll("\r?\n", "\r").getBytes(UTF_8));

    @TestFactory
    Stream<DynamicTest> everyProgramGivesItsExpectedResultHoweverItIsSaved() throws IOException {
        assumeTrue(Corpus.exists(), "skipped: no corpus at " + Corpus.FOLDER);
        return Corpus.entries().stream()
                .map(entry -> dynamicTest(entry.file(), () -> {
                    for (String how : SAVED.keySet()) {
                        check(entry, how);
                    }
                }));
    }

    private static void check(Corpus.Entry entry, String how) throws IOException, NoSuchAlgorithmException {
        ValidatableResponse response = Api.request()
                .contentType("application/octet-stream")
                .body(SAVED.get(how).apply(entry))
                .post("/render")
                .then();
        if (!entry.draws()) {
            response.statusCode(422).body("diagnostics[0].line", equalTo(Integer.valueOf(entry.errorLine())));
            return;
        }
        BufferedImage image = Api.picture(response.header("X-Locus-Points", entry.points()));
        int width = image.getWidth();
        ByteBuffer rgb = ByteBuffer.allocate(3 * width * image.getHeight());
        for (int pixel : image.getRGB(0, 0, width, image.getHeight(), null, 0, width)) {
            rgb.put((byte) (pixel >> 16)).putShort((short) pixel);
        }
        assertThat(width + "x" + image.getHeight()).as(how).isEqualTo(entry.size());
        assertThat(HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(rgb.array())))
                .as(how)
                .isEqualTo(entry.sha256());
    }
}
