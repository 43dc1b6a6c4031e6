package dev.locus.service.interpreters.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.archive.ArchiveLimits;
import dev.locus.service.archive.ArchiveNames;
import dev.locus.service.archive.Archives;
import dev.locus.service.archive.Entry;
import dev.locus.service.archive.InnerArchives;
import dev.locus.service.errors.Rejection;
import dev.locus.service.files.FileFormat;
import dev.locus.service.grade.Ungradable;
import dev.locus.service.messages.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The files of one project, unpacked, without the folders that wrap them all. */
public final class ProjectFiles {
    static final int MAX_ARCHIVE_MIB = 128;
    private static final int MAX_MIB = 64;
    private static final int MAX_FILES = 10_000;
    private static final int MAX_SOURCES = 2_000;
    private static final int MAX_SOURCE_BYTES = 2 << 20;
    private static final int MAX_DEPTH = 3;
    // An archive may list far more than is used, because it often holds an editor's caches.
    private static final int MAX_LISTED_FILES = 100_000;
    private static final long MAX_LISTED_BYTES = 4L << 30;
    private static final Pattern UNUSED =
            Pattern.compile("(?is)(.*/)?(venv|site-packages|node_modules|__pycache__|CMakeFiles|ipch)/.*"
                    + "|.*\\.(exe|dll|pdb|ilk|idb|obj|o|pch|gch|sdf|db|pyc|pdf|docx?|pptx?|mp4)");

    private final Map<String, byte[]> contents = new TreeMap<>();
    private final List<SourceFile> sources = new ArrayList<>();

    private ProjectFiles(Map<String, byte[]> read) {
        int wrappers = read.keySet().stream()
                .reduce(ProjectPaths::common)
                .map(path -> ProjectPaths.folder(path).length())
                .orElse(0);
        read.forEach((path, content) -> contents.put(path.substring(wrappers), content));
        contents.forEach((path, content) -> ProjectLanguage.of(path)
                .filter(language -> content.length <= MAX_SOURCE_BYTES)
                .ifPresent(language -> sources.add(SourceFile.of(path, language, content))));
        if (sources.size() > MAX_SOURCES) {
            throw new Ungradable("project.too.many.sources", MAX_SOURCES);
        }
    }

    /** Throws {@link Ungradable} if the files cannot be read, or are past a limit */
    public static ProjectFiles read(List<Entry> entries, ArchiveNames names) {
        InnerArchives reader = new InnerArchives(names, UTF_8);
        Map<String, byte[]> read = new TreeMap<>();
        long bytes = 0;
        for (Entry entry : unpacked(entries, names, 1)) {
            bytes += entry.size();
            if (bytes > (long) MAX_MIB << 20 || read.size() == MAX_FILES) {
                throw new Ungradable("project.too.large", MAX_MIB, MAX_FILES);
            }
            read.put(String.join("/", entry.steps()), content(entry, reader));
        }
        return new ProjectFiles(read);
    }

    static boolean isSource(Entry entry) {
        return ProjectLanguage.of(entry.path()).isPresent();
    }

    Map<String, byte[]> contents() {
        return contents;
    }

    List<SourceFile> sources() {
        return sources;
    }

    /** Archives are opened only if no source lies beside them. Otherwise they are backups or libraries. */
    private static List<Entry> unpacked(List<Entry> entries, ArchiveNames names, int depth) {
        List<Entry> used = entries.stream()
                .filter(entry -> !entry.isFolder()
                        && !entry.isClutter()
                        && !UNUSED.matcher(entry.path()).matches())
                .toList();
        boolean hasSource = used.stream().anyMatch(ProjectFiles::isSource);
        List<Entry> files = new ArrayList<>();
        for (Entry entry : used) {
            if (entry.kind() != Entry.Kind.ARCHIVE) {
                // A link, or another file that cannot be read, matters only if it is source.
                if (entry.fault() == null || isSource(entry)) {
                    files.add(entry);
                }
            } else if (!hasSource && depth <= MAX_DEPTH) {
                files.addAll(unpacked(listed(entry, names), names, depth + 1));
            }
        }
        return files;
    }

    private static List<Entry> listed(Entry archive, ArchiveNames names) {
        if (archive.size() > (long) MAX_ARCHIVE_MIB << 20) {
            throw unreadable(archive, Message.of("entry.too.large", MAX_ARCHIVE_MIB));
        }
        byte[] bytes = content(archive, new InnerArchives(names, UTF_8));
        try {
            return Archives.list(
                            bytes, FileFormat.of(bytes), names, new ArchiveLimits(MAX_LISTED_FILES, MAX_LISTED_BYTES))
                    .stream()
                    .map(entry -> new Entry(
                            archive.path() + "/" + entry.path(), entry.size(), entry.content(), entry.fault()))
                    .toList();
        } catch (Rejection rejection) {
            throw unreadable(archive, rejection.detail());
        }
    }

    private static byte[] content(Entry entry, InnerArchives reader) {
        Message fault = entry.fault();
        if (fault != null) {
            throw unreadable(entry, fault);
        }
        try {
            return entry.content().read(reader);
        } catch (IOException e) {
            throw unreadable(entry, Message.of("entry.damaged"));
        }
    }

    private static Ungradable unreadable(Entry entry, Message why) {
        return new Ungradable("project.unreadable", ProjectPaths.name(entry.path()), why);
    }
}
