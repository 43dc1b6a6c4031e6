package dev.locus.service.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.grade.Grade;
import dev.locus.service.messages.Text;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.jspecify.annotations.Nullable;

/**
 * Decodes the names of entries in the charset that the archive or the user states. The charset is never guessed from the
 * bytes.
 */
public final class ArchiveNames {
    private static final Charset CHINESE_WINDOWS = Charset.forName("GB18030");
    private static final int PLATFORM_DARWIN = 19;
    private static final Pattern GARBLED = Pattern.compile("[\\uFFFD\\p{Co}]");

    private final @Nullable Charset nameCharset;
    private volatile Grade.@Nullable Warning doubt;

    public ArchiveNames(@Nullable Charset nameCharset) {
        this.nameCharset = nameCharset;
    }

    String of(ZipArchiveEntry entry) {
        return normalized(decode(entry));
    }

    Charset charsetOfTar() {
        return Objects.requireNonNullElse(nameCharset, UTF_8);
    }

    /** For a name that was decoded in {@link #charsetOfTar}, where a question mark stands for what could not be. */
    String ofTar(String name) {
        if (doubt == null && (name.contains("??") || GARBLED.matcher(name).find())) {
            doubt = Grade.Warning.of(
                    "NAMES_LOOK_WRONG", "zip.names", name, charsetOfTar().name());
        }
        return normalized(name);
    }

    // macOS splits accents from their letters, and some Windows tools write backslashes.
    static String normalized(String name) {
        return Text.normalized(name, Normalizer.Form.NFC).replace('\\', '/');
    }

    /** A warning about the first name that seemed to be decoded in the wrong charset. */
    public Optional<Grade.Warning> doubt() {
        return Optional.ofNullable(doubt);
    }

    private String decode(ZipArchiveEntry entry) {
        byte[] raw = entry.getRawName();
        if (entry.getGeneralPurposeBit().usesUTF8ForNames()) {
            return new String(raw, UTF_8);
        }
        if (entry.getExtraField(UnicodePathExtraField.UPATH_ID) instanceof UnicodePathExtraField field
                && field.getNameCRC32() == Zip.crc(raw)) {
            return new String(field.getUnicodeName(), UTF_8);
        }
        boolean unix = entry.getPlatform() == ZipArchiveEntry.PLATFORM_UNIX || entry.getPlatform() == PLATFORM_DARWIN;
        Charset charset = nameCharset != null ? nameCharset : unix ? UTF_8 : CHINESE_WINDOWS;
        String name = new String(raw, charset);
        String asUtf8 = new String(raw, UTF_8);
        boolean mayBeUtf8 = nameCharset == null
                && !asUtf8.equals(name)
                && !GARBLED.matcher(asUtf8).find();
        if (doubt == null && (mayBeUtf8 || GARBLED.matcher(name).find())) {
            doubt = Grade.Warning.of("NAMES_LOOK_WRONG", "zip.names", name, charset.name());
        }
        return name;
    }
}
