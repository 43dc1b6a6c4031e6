package dev.locus.service.classroom;

import dev.locus.service.request.Phrase;
import dev.locus.source.Spelling;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A file that was handed in, not yet read.
 *
 * @param path as the archive gives it, with {@code /} between folders. It is only ever text.
 * @param fault why it cannot be read, if that is known
 */
record Entry(
        String path, long size, Content content, @Nullable Phrase fault) {
    private static final Pattern CLUTTER = Pattern.compile("(?is)__MACOSX|\\..*|~\\$.*|Thumbs\\.db|desktop\\.ini");

    interface Content {
        byte[] read(InnerZips zips) throws IOException;
    }

    enum Kind {
        PROGRAM,
        PICTURE,
        ARCHIVE,
        SHEET,
        OTHER
    }

    /** The names in the path, without those that only lead up or nowhere. */
    List<String> steps() {
        return Arrays.stream(path.split("/", -1))
                .filter(step -> !step.isEmpty() && !step.equals(".") && !step.equals(".."))
                .toList();
    }

    boolean isFolder() {
        return path.endsWith("/");
    }

    /** What an operating system or an editor leaves behind. */
    boolean isClutter() {
        return steps().isEmpty() || steps().stream().anyMatch(CLUTTER.asMatchPredicate());
    }

    String extension() {
        int dot = path.lastIndexOf('.');
        return dot > path.lastIndexOf('/')
                ? Spelling.lower(path.substring(dot + 1).strip())
                : "";
    }

    Kind kind() {
        return switch (extension()) {
            case "fml", "txt" -> Kind.PROGRAM;
            case "png", "jpg", "jpeg", "bmp", "gif" -> Kind.PICTURE;
            case "zip", "rar", "7z" -> Kind.ARCHIVE;
            case "csv", "tsv", "xls", "xlsx", "ods" -> Kind.SHEET;
            default -> Kind.OTHER;
        };
    }

    Entry failing(Phrase why) {
        return new Entry(path, size, content, why);
    }
}
