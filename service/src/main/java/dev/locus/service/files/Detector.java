package dev.locus.service.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.locus.service.files.FileFormat.Kind;
import dev.locus.service.messages.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.mime.MediaType;
import org.apache.tika.mime.MimeTypeException;
import org.apache.tika.mime.MimeTypes;

/**
 * Finds the format of a file. The usual ones, which are pictures, zips and plain text, are known here. Tika knows all
 * the others, but takes longer to load than a drawing takes to grade.
 */
final class Detector {
    static final String HTML = "HTML";

    // Enough for the longest program that is run by default.
    private static final int EXAMINED_BYTES = 1 << 20;
    // Control characters, or the first character of a format that is written as text: PDF, RTF, SVG, HTML and others.
    private static final Pattern NEEDS_SIGNATURE = Pattern.compile("\\A\\s*+[<%{]|[\\x00-\\x08\\x0E-\\x19\\x1B-\\x1F]");
    private static final Pattern OPENS_WITH_TAG = Pattern.compile("\\s*+<(?:!|\\p{Alpha}\\w*+[\\s/>])");
    // The pictures that Locus decodes. A program may well start with "BM", but not with
    // the four zero bytes that follow a bitmap's size.
    private static final Map<String, Pattern> PICTURES = Map.of(
            "PNG", Pattern.compile("\u0089PNG"),
            "JPEG", Pattern.compile("\u00FF\u00D8\u00FF"),
            "GIF", Pattern.compile("GIF8[79]a"),
            "BMP", Pattern.compile("(?s)BM.{4}\0{4}"),
            "WEBP", Pattern.compile("(?s)RIFF.{4}WEBP"));
    private static final int SIGNATURE_BYTES = 12;
    private static final Map<String, String> ARCHIVES = Map.of(
            "application/x-7z-compressed", "7Z",
            "application/x-tar", "TAR",
            "application/x-gtar", "TAR",
            "application/gzip", "GZ",
            "application/x-bzip2", "BZ2",
            "application/x-xz", "XZ",
            "application/x-rar-compressed", "RAR",
            "application/zstd", "ZST");
    // Tika has no extension for the container that all old Office documents share.
    private static final Map<String, String> CONTAINERS = Map.of("application/x-tika-msoffice", "DOC/XLS/PPT");

    private Detector() {}

    static FileFormat detect(byte[] file, Charset charset) {
        String signature = new String(file, 0, Math.min(file.length, SIGNATURE_BYTES), ISO_8859_1);
        for (Map.Entry<String, Pattern> picture : PICTURES.entrySet()) {
            if (picture.getValue().matcher(signature).lookingAt()) {
                return new FileFormat(Kind.PICTURE, picture.getKey());
            }
        }
        if (ZipDirectory.hasSignature(file)) {
            return ZipDirectory.format(file);
        }
        byte[] start = file.length <= EXAMINED_BYTES ? file : Arrays.copyOf(file, EXAMINED_BYTES);
        String text = Text.decode(start, charset);
        // Tika would take a program that starts with "MZ", for example, for another format.
        if (!NEEDS_SIGNATURE.matcher(text).find()) {
            return ofText(text);
        }
        MediaType type = mediaType(start);
        String archive = ARCHIVES.get(type.toString());
        if (archive != null) {
            return new FileFormat(Kind.ARCHIVE, archive);
        } else if (type.getSubtype().contains("html")
                || (isText(type) && OPENS_WITH_TAG.matcher(text).lookingAt())) {
            return new FileFormat(file.length > HtmlText.MAX_BYTES ? Kind.OTHER : kind(HtmlText.of(file)), HTML);
        } else if (isText(type) || type.equals(MediaType.OCTET_STREAM)) {
            // A stray control character does not stop a program from being one.
            return text.indexOf(0) < 0 || FmlText.isAttempt(text) ? ofText(text) : FileFormat.UNKNOWN;
        }
        return new FileFormat(Kind.OTHER, CONTAINERS.getOrDefault(type.toString(), extension(type)));
    }

    private static FileFormat ofText(String text) {
        Kind kind = kind(text);
        String name =
                kind == Kind.PROGRAM ? "FML" : text.strip().startsWith("{") ? "JSON" : isTable(text) ? "CSV" : "TXT";
        return new FileFormat(kind, name);
    }

    private static Kind kind(String text) {
        return text.isBlank() ? Kind.EMPTY : FmlText.isAttempt(text) ? Kind.PROGRAM : Kind.TEXT;
    }

    // This only chooses the word in a message, so it need not be exact.
    private static boolean isTable(String text) {
        List<Long> separators = text.lines()
                .limit(2)
                .map(line -> line.chars()
                        .filter(c -> c == ',' || c == ';' || c == '\t')
                        .count())
                .toList();
        return separators.size() == 2 && separators.get(0) > 0 && separators.get(1) >= separators.get(0);
    }

    private static boolean isText(MediaType type) {
        return type.getType().equals("text") || type.getSubtype().equals("json");
    }

    private static MediaType mediaType(byte[] start) {
        try {
            return MimeTypes.getDefaultMimeTypes()
                    .detect(new ByteArrayInputStream(start), new Metadata())
                    .getBaseType();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String extension(MediaType type) {
        try {
            String extension =
                    MimeTypes.getDefaultMimeTypes().forName(type.toString()).getExtension();
            return extension.replaceFirst("^\\.", "").toUpperCase(Locale.ROOT);
        } catch (MimeTypeException e) {
            throw new IllegalStateException(e);
        }
    }
}
