package dev.locus.service.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOConsumer;

/**
 * A file that a command writes. The content goes to a temporary file in the same folder, which is then renamed, so a
 * failure leaves the old file unchanged.
 */
final class OutputFile {
    private static final Pattern STREAMS = Pattern.compile("/dev/std(out|err)|/(dev|proc/self)/fd/\\d+");

    private OutputFile() {}

    /**
     * Checks that the file can be written. Call it before the work, so that a long run does not fail at its very end.
     */
    static void check(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new FileAlreadyExistsException(file.toString());
        } else if (!Files.isDirectory(folder)) {
            throw new NoSuchFileException(folder.toString());
        } else if (!Files.isWritable(Files.exists(file) ? file : folder)) {
            throw new AccessDeniedException(file.toString());
        }
    }

    static void write(Path given, IOConsumer<OutputStream> content) throws IOException {
        check(given);
        // Renaming cannot replace a device, a pipe, or a file in a folder that we cannot write to. /dev/stdout may lead
        // to a plain file, but the shell has that file open, so it must not be replaced either.
        boolean special =
                STREAMS.matcher(given.toString()).matches() || Files.exists(given) != Files.isRegularFile(given);
        Path file = Files.isRegularFile(given) ? given.toRealPath() : given.toAbsolutePath();
        if (special || !Files.isWritable(requireNonNull(file.getParent()))) {
            writeInPlace(given, content);
            return;
        }
        Path draft = file.resolveSibling(
                ".locus-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        try {
            Files.createFile(draft);
            // Copy the old file's permissions, so that private grades stay private.
            if (Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
            }
            writeInPlace(draft, content);
            replace(file, draft);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void replace(Path file, Path draft) throws IOException {
        try {
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (FileSystemException cannotRename) {
            // A file that is mounted into a container by itself can be written, but not replaced.
            writeInPlace(file, out -> Files.copy(draft, out));
        }
    }

    private static void writeInPlace(Path file, IOConsumer<OutputStream> content) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            content.accept(out);
        }
    }
}
