package dev.locus.service.archive;

import dev.locus.service.messages.Message;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists a folder as if it were an archive, in the order of its names. It follows no link inside it. */
public final class Folder extends SimpleFileVisitor<Path> {
    private final Path root;
    private final ArchiveLimits limits;
    private final List<Entry> entries = new ArrayList<>();

    private Folder(Path root, ArchiveLimits limits) {
        this.root = root;
        this.limits = limits;
    }

    public static List<Entry> list(Path root, ArchiveLimits limits) throws IOException {
        Folder folder = new Folder(root.toRealPath(), limits);
        Files.walkFileTree(folder.root, folder);
        folder.entries.sort(Comparator.comparing(Entry::path));
        return folder.entries;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        // Skip such folders entirely: a .git folder alone could exceed the limit on entries.
        boolean clutter = !folder.equals(root) && add(folder, "/", 0, null).isClutter();
        return clutter ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        add(file, "", attributes.size(), attributes.isRegularFile() ? null : Message.of("entry.link"));
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException cause) throws IOException {
        if (file.equals(root)) {
            throw cause;
        }
        add(file, "", 0, Message.of("entry.damaged"));
        return FileVisitResult.CONTINUE;
    }

    private Entry add(Path file, String ending, long size, @Nullable Message fault) {
        String path = root.relativize(file).toString().replace(File.separatorChar, '/') + ending;
        Entry entry = new Entry(path, size, archives -> Files.readAllBytes(file), fault);
        limits.take(List.of(entry));
        entries.add(entry);
        return entry;
    }
}
