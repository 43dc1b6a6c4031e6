package dev.locus.service.released;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * What was recorded from one release: the things that its users hold, and the surface that they call. Each release has
 * a folder, named by its commit, and nothing in that folder ever changes.
 */
public record Release(Path folder) {
    public static List<Release> all() throws IOException {
        try (Stream<Path> folders = Files.list(Path.of("end-to-end/src/test/resources/released"))) {
            return folders.sorted().map(Release::new).toList();
        }
    }

    /** The releases that had courses and assignments. */
    public static List<Release> withStoredFiles() throws IOException {
        return all().stream()
                .filter(release -> Files.exists(release.file("stored")))
                .toList();
    }

    public Path file(String name) {
        return folder.resolve(name).toAbsolutePath();
    }

    public String text(String name) throws IOException {
        return Files.readString(file(name));
    }

    @Override
    public String toString() {
        return folder.getFileName().toString();
    }
}
