package dev.locus.service.archive;

import dev.locus.service.messages.Message;
import dev.locus.source.Spelling;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A file that was handed in, not yet read.
 *
 * @param path as the archive gives it, with {@code /} between folders. It is never used as a path on disk.
 * @param fault why it cannot be read, if that is known
 */
public record Entry(
        String path, long size, Content content, @Nullable Message fault) {
    private static final Pattern CLUTTER = Pattern.compile("(?is)__MACOSX|\\..*|~\\$.*|Thumbs\\.db|desktop\\.ini");

    public interface Content {
        byte[] read(InnerZips zips) throws IOException;
    }

    public enum Kind {
        PROGRAM,
        PICTURE,
        ARCHIVE,
        SHEET,
        OTHER
    }

    /** The segments of the path, without empty ones, {@code .} and {@code ..}. */
    public List<String> steps() {
        return Arrays.stream(path.split("/", -1))
                .filter(step -> !step.isEmpty() && !step.equals(".") && !step.equals(".."))
                .toList();
    }

    /**
     * The first segment of the path that matches. The platform names the outer folders, and students name the inner
     * ones.
     */
    public Optional<Matcher> step(Pattern pattern) {
        return steps().stream().map(pattern::matcher).filter(Matcher::matches).findFirst();
    }

    public boolean isFolder() {
        return path.endsWith("/");
    }

    /** Whether this is a file that an operating system or an editor created by itself. */
    public boolean isClutter() {
        return steps().isEmpty() || steps().stream().anyMatch(CLUTTER.asMatchPredicate());
    }

    public String extension() {
        int dot = path.lastIndexOf('.');
        return dot > path.lastIndexOf('/')
                ? Spelling.lower(path.substring(dot + 1).strip())
                : "";
    }

    public Kind kind() {
        return switch (extension()) {
            case "fml", "txt" -> Kind.PROGRAM;
            case "png", "jpg", "jpeg", "bmp", "gif", "webp" -> Kind.PICTURE;
            case "zip", "rar", "7z" -> Kind.ARCHIVE;
            case "csv", "tsv", "xls", "xlsx", "ods" -> Kind.SHEET;
            default -> Kind.OTHER;
        };
    }

    public Entry failing(Message why) {
        return new Entry(path, size, content, why);
    }
}
