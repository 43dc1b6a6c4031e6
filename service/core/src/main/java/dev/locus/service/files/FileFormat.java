package dev.locus.service.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.messages.Message;
import dev.locus.service.messages.Text;
import java.nio.charset.Charset;

/**
 * What a file is, going by its content alone.
 *
 * @param name the format's usual extension in capitals, such as {@code PNG} or {@code DOCX}. It is empty if the format
 *     is not known.
 */
public record FileFormat(Kind kind, String name) {
    public static final FileFormat UNKNOWN = new FileFormat(Kind.OTHER, "");

    /** What Locus can do with a file. */
    public enum Kind {
        /** Text that is FML, or a real attempt at it. */
        PROGRAM,
        /** In a format that Locus decodes. */
        PICTURE,
        /** Files that are packed together, which a document such as a DOCX is not. */
        ARCHIVE,
        /** Any other text, such as a note, a table or a build file. */
        TEXT,
        EMPTY,
        OTHER
    }

    public static FileFormat of(byte[] file) {
        return of(file, UTF_8);
    }

    /** {@code charset} is for text that does not state its own. */
    public static FileFormat of(byte[] file, Charset charset) {
        return Detector.detect(file, charset);
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    public boolean isText() {
        return kind == Kind.PROGRAM || kind == Kind.TEXT || kind == Kind.EMPTY;
    }

    /** The text of a file of this format. For a web page, that is the text that it shows. */
    public String text(byte[] file, Charset charset) {
        return name.equals(Detector.HTML) ? HtmlText.of(file) : Text.decode(file, charset);
    }

    /** A phrase that can follow "this is", such as "a picture (PNG)". */
    public Message describe() {
        return Message.of(name.isEmpty() ? "format.unknown" : "format." + kind, name);
    }
}
