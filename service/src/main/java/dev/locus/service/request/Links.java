package dev.locus.service.request;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.source.Limits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.zip.InflaterInputStream;

/** A program in a link: base64url of its text, compressed with zlib. People keep links, so this never changes. */
public final class Links {
    private Links() {}

    public static String program(String link, Limits limits) {
        try (InputStream in = new InflaterInputStream(
                new ByteArrayInputStream(Base64.getUrlDecoder().decode(link)))) {
            byte[] source = in.readNBytes(limits.sourceBytes() + 1);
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

    // A stream that asks for a preset dictionary also reads as nothing.
    private static boolean isEmptyProgram(String link) {
        byte[] stream = Base64.getUrlDecoder().decode(link);
        return (stream[1] & 0x20) == 0;
    }
}
