package dev.locus.service.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.locus.service.files.FileFormat.Kind;
import dev.locus.service.messages.Text;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Finds the format of a file from its first bytes. It knows the formats that Locus reads, and those that people hand in
 * by mistake, so that a message can name them. A general detector such as Tika takes half a second to load, and takes a
 * program that starts with {@code MZ} or {@code P1} for another format.
 */
final class Detector {
    static final String HTML = "HTML";

    // Enough for the longest program that is run by default.
    private static final int EXAMINED_BYTES = 1 << 20;
    private static final int SIGNATURE_BYTES = 8 << 10;
    // Control characters, or the first character of a format that is written as text: PDF, RTF, SVG, HTML and others.
    private static final Pattern NEEDS_SIGNATURE = Pattern.compile("\\A\\s*+[<%{]|[\\x00-\\x08\\x0E-\\x19\\x1B-\\x1F]");
    private static final Pattern OPENS_WITH_TAG = Pattern.compile("\\s*+<(?:!|\\p{Alpha}\\w*+[\\s/>])");
    private static final Pattern FIRST_ELEMENT =
            Pattern.compile("(?s)(?:\\s|<!--.*?-->|<[?!][^<>]*+>?|]>)*+<(\\p{Alpha}\\w*+)");

    /** Each character of the pattern stands for one byte. */
    private record Signature(FileFormat format, Pattern start) {
        Signature(Kind kind, String name, String start) {
            this(new FileFormat(kind, name), Pattern.compile(start, Pattern.DOTALL));
        }
    }

    // A program may well start with "BM", but not with the four zero bytes that follow a bitmap's size.
    private static final List<Signature> PICTURES = List.of(
            new Signature(Kind.PICTURE, "PNG", "\\x89PNG"),
            new Signature(Kind.PICTURE, "JPEG", "\\xFF\\xD8\\xFF"),
            new Signature(Kind.PICTURE, "GIF", "GIF8[79]a"),
            new Signature(Kind.PICTURE, "BMP", "BM.{4}\\x00{4}"),
            new Signature(Kind.PICTURE, "WEBP", "RIFF.{4}WEBP"));

    // A tar comes first, because it starts with a file's name, which can look like any signature.
    private static final List<Signature> OTHERS = List.of(
            new Signature(Kind.ARCHIVE, "TAR", ".{257}ustar[\\x00 ]"),
            new Signature(Kind.ARCHIVE, "7Z", "7z\\xBC\\xAF"),
            new Signature(Kind.ARCHIVE, "GZ", "\\x1F\\x8B"),
            new Signature(Kind.ARCHIVE, "BZ2", "BZh[1-9]"),
            new Signature(Kind.ARCHIVE, "XZ", "\\xFD7zXZ"),
            new Signature(Kind.ARCHIVE, "RAR", "Rar!"),
            new Signature(Kind.ARCHIVE, "ZST", "\\x28\\xB5\\x2F\\xFD"),
            new Signature(Kind.OTHER, "DOC/XLS/PPT", "\\xD0\\xCF\\x11\\xE0"),
            new Signature(Kind.OTHER, "PDF", ".{0,512}%PDF-[12]\\."),
            new Signature(Kind.OTHER, "PS", "%!PS"),
            new Signature(Kind.OTHER, "RTF", "\\{\\\\rtf"),
            new Signature(Kind.OTHER, "TIFF", "II\\*\\x00|MM\\x00\\*"),
            new Signature(Kind.OTHER, "PSD", "8BPS"),
            new Signature(Kind.OTHER, "PPM", "P[4-6]\\s++[#\\d]"),
            new Signature(Kind.OTHER, "HEIC", ".{4}ftyp(?:hei|hev|mif1|msf1)"),
            new Signature(Kind.OTHER, "AVIF", ".{4}ftypavi"),
            new Signature(Kind.OTHER, "MOV", ".{4}ftypqt"),
            new Signature(Kind.OTHER, "MP4", ".{4}ftyp"),
            new Signature(Kind.OTHER, "AVI", "RIFF.{4}AVI"),
            new Signature(Kind.OTHER, "EXE/DLL", "MZ.{58}..\\x00\\x00"),
            new Signature(Kind.OTHER, "ELF", "\\x7FELF"),
            new Signature(Kind.OTHER, "CLASS", "\\xCA\\xFE\\xBA\\xBE"));

    private Detector() {}

    static FileFormat detect(byte[] file, Charset charset) {
        String head = new String(file, 0, Math.min(file.length, SIGNATURE_BYTES), ISO_8859_1);
        Optional<FileFormat> picture = find(PICTURES, head);
        if (picture.isPresent()) {
            return picture.get();
        } else if (ZipDirectory.hasSignature(file)) {
            return ZipDirectory.format(file);
        }
        byte[] start = file.length <= EXAMINED_BYTES ? file : Arrays.copyOf(file, EXAMINED_BYTES);
        String text = Text.decode(start, charset);
        // Plain text may start with the letters of a signature by chance.
        if (!NEEDS_SIGNATURE.matcher(text).find()) {
            return ofText(text);
        }
        // A stray control character does not stop a program from being one.
        return find(OTHERS, head)
                .or(() -> ofMarkup(file, StringUtils.left(text, SIGNATURE_BYTES)))
                .orElseGet(() -> text.indexOf(0) < 0 || FmlText.isAttempt(text) ? ofText(text) : FileFormat.UNKNOWN);
    }

    private static Optional<FileFormat> find(List<Signature> signatures, String head) {
        return signatures.stream()
                .filter(signature -> signature.start().matcher(head).lookingAt())
                .map(Signature::format)
                .findFirst();
    }

    private static Optional<FileFormat> ofMarkup(byte[] file, String start) {
        Matcher first = FIRST_ELEMENT.matcher(start);
        String element = first.lookingAt() ? first.group(1) : "";
        if (element.equals("svg")) {
            return Optional.of(new FileFormat(Kind.OTHER, "SVG"));
        } else if (element.equalsIgnoreCase(HTML)
                || OPENS_WITH_TAG.matcher(start).lookingAt()) {
            return Optional.of(
                    new FileFormat(file.length > HtmlText.MAX_BYTES ? Kind.OTHER : kind(HtmlText.of(file)), HTML));
        }
        return start.stripLeading().startsWith("<?xml")
                ? Optional.of(new FileFormat(Kind.OTHER, "XML"))
                : Optional.empty();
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
}
