package dev.locus.actuator;

import dev.locus.source.Code;
import dev.locus.source.Diagnostic;
import dev.locus.source.Halt;
import dev.locus.source.Span;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** The outer elements of an SVG. They hold only numbers and no text from the program, so nothing needs escaping. */
final class Svg {
    private static final int MAX_BYTES = 32 << 20;

    private Svg() {}

    static byte[] document(Box frame, boolean mirrored, int background, CharSequence ink) {

        String size = "width=\"" + frame.width() + "\" height=\"" + frame.height() + "\"";
        return ("<svg xmlns=\"http://www.w3.org/2000/svg\" " + size + " viewBox=\"0 0 " + frame.width() + " "
                        + frame.height() + "\">\n"
                        + "<rect " + size + " fill=\"" + colour(background) + "\"/>\n"
                        + "<g fill=\"none\" transform=\"matrix(1 0 0 " + (mirrored ? -1 : 1) + " " + -frame.left() + " "
                        + (mirrored ? frame.bottom() + 1 : -frame.top()) + ")\">\n"
                        + ink + "</g>\n</svg>\n")
                .getBytes(StandardCharsets.US_ASCII);
    }

    static String colour(int rgb) {
        return "#" + HexFormat.of().toHexDigits(rgb).substring(2);
    }

    static void requireRoom(long bytes) {
        if (bytes > MAX_BYTES) {
            throw new Halt(Diagnostic.of(Code.PICTURE_TOO_LARGE, Span.START, MAX_BYTES >> 20));
        }
    }
}
