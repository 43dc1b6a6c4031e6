package dev.locus.service.options;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Text;
import dev.locus.source.Limits;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.function.LongConsumer;
import java.util.zip.InflaterInputStream;
import org.apache.commons.io.IOUtils;

/** A program in a link: base64url of its text, compressed with zlib. People keep links, so this never changes. */
public final class Links {
    private static final int PIECE = 32 << 10;

    private Links() {}

    /**
     * {@code room} is called with the number of bytes inflated after each piece, and may throw to stop the inflation.
     */
    public static String program(String link, Limits limits, LongConsumer room) {
        try (InputStream in = new InflaterInputStream(
                new ByteArrayInputStream(Base64.getUrlDecoder().decode(link)))) {
            ByteArrayOutputStream inflated = new ByteArrayOutputStream();
            while (inflated.size() <= limits.sourceBytes() && IOUtils.copyLarge(in, inflated, 0, PIECE) > 0) {
                room.accept(inflated.size());
            }
            byte[] source = inflated.toByteArray();
            if (source.length > limits.sourceBytes()) {
                throw Rejection.sourceTooLarge(limits);
            } else if (source.length == 0 && !isEmptyProgram(link)) {
                throw new Rejection(Problem.INVALID_REQUEST, "link.damaged");
            }
            return Text.decode(source, UTF_8);
        } catch (IOException | IllegalArgumentException e) {
            throw new Rejection(Problem.INVALID_REQUEST, "link.damaged");
        }
    }

    // A stream that needs a preset dictionary also inflates to nothing, so check its FDICT flag.
    private static boolean isEmptyProgram(String link) {
        byte[] stream = Base64.getUrlDecoder().decode(link);
        return (stream[1] & 0x20) == 0;
    }
}
