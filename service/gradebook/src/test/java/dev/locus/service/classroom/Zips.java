package dev.locus.service.classroom;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Builds zips, and damages them. */
final class Zips {
    static final int MADE_BY = 4;
    static final int FLAGS = 8;
    static final int METHOD = 10;
    static final int CRC = 16;
    static final int SIZE = 24;

    private Zips() {}

    /** Names and contents in turn, each content a string or bytes. */
    static byte[] zip(Object... namesAndContents) {
        return zip(UTF_8, true, namesAndContents);
    }

    static byte[] zip(Charset charset, boolean flagged, Object[] namesAndContents) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(bytes)) {
            out.setEncoding(charset.name());
            out.setUseLanguageEncodingFlag(flagged);
            out.setLevel(1);
            for (int i = 0; i < namesAndContents.length; i += 2) {
                out.putArchiveEntry(new ZipArchiveEntry((String) namesAndContents[i]));
                out.write(content(namesAndContents[i + 1]));
                out.closeArchiveEntry();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** A number becomes a program that states it as its score. */
    static byte[] content(Object given) {
        return given instanceof byte[] raw
                ? raw
                : given.toString().replaceFirst("^[\\d.]+$", "rot is $0;").getBytes(UTF_8);
    }

    /** Starts as a picture does, and states its score. */
    static byte[] picture(String score) {
        return ("GIF89a" + score).getBytes(UTF_8);
    }

    /** Each file is a program that states a score of 100. */
    static byte[] named(String... names) {
        return zip(Arrays.stream(names)
                .flatMap(name -> Stream.of(name, name.endsWith("/") ? "" : "100"))
                .toArray());
    }

    /** Sets a field of one entry's header in the central directory. */
    static byte[] patched(byte[] zip, int entry, int field, int value) {
        String text = new String(zip, ISO_8859_1);
        ByteBuffer buffer = ByteBuffer.wrap(zip.clone()).order(ByteOrder.LITTLE_ENDIAN);
        int at = buffer.getInt(zip.length - 6);
        for (int i = 0; i < entry; i++) {
            at = text.indexOf("PK\1\2", at + 1);
        }
        return (field >= CRC ? buffer.putInt(at + field, value) : buffer.putShort(at + field, (short) value)).array();
    }
}
