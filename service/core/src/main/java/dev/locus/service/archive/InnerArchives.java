package dev.locus.service.archive;

import static java.util.Objects.requireNonNull;

import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Message;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Opens the archives that students put inside the class's. It belongs to one thread and keeps only the last archive, so
 * that the whole class is never in memory at once.
 */
public final class InnerArchives {
    // These limits are for one archive together with all the archives inside it.
    private static final int MAX_FILES = 5_000;
    private static final int MAX_BYTES = Entry.MAX_BYTES;
    private static final int MAX_DEPTH = 3;

    private final ArchiveNames names;
    private final Charset sourceCharset;
    private Entry.@Nullable Content opened;
    private List<Entry> inside = List.of();

    public InnerArchives(ArchiveNames names, Charset sourceCharset) {
        this.names = names;
        this.sourceCharset = sourceCharset;
    }

    public ArchiveNames names() {
        return names;
    }

    public Charset sourceCharset() {
        return sourceCharset;
    }

    /**
     * Returns the examined files of an archive. If it cannot be opened, returns the archive itself with the reason as
     * its fault.
     *
     * @param outer is charged with whatever was unpacked
     */
    public List<Entry> expand(Entry archive, ArchiveLimits outer) {
        ArchiveLimits limits = new ArchiveLimits(MAX_FILES, MAX_BYTES);
        List<Entry> entries = new ArrayList<>();
        for (Entry entry : flattened(archive, limits, 1)) {
            // The entry itself would keep the archive's bytes in memory, so its content is found again by its index.
            int index = entries.size();
            Entry.Content content =
                    archives -> archives.open(archive).get(index).content().read(archives);
            entries.add(new Entry(entry.path(), entry.size(), content, entry.fault(), entry.format()));
        }
        outer.take(limits);
        return entries;
    }

    private List<Entry> open(Entry archive) {
        if (!archive.content().equals(opened)) {
            // The last archive is dropped first, so that two are never in memory together.
            inside = List.of();
            inside = flattened(archive, new ArchiveLimits(MAX_FILES, MAX_BYTES), 1);
            opened = archive.content();
        }
        return inside;
    }

    private List<Entry> flattened(Entry archive, ArchiveLimits limits, int depth) {
        if (depth > MAX_DEPTH) {
            return List.of(archive.failing(Message.of("entry.nested", MAX_DEPTH)));
        }
        List<Entry> listed;
        try {
            listed = Archives.list(archive.content().read(this), requireNonNull(archive.format()), names, limits);
        } catch (Rejection rejection) {
            return List.of(archive.failing(rejection.detail()));
        } catch (IOException e) {
            return List.of(archive.failing(Message.of("entry.damaged")));
        }
        List<Entry> files = new ArrayList<>();
        Set<String> clutter = new LinkedHashSet<>();
        for (Entry entry : listed) {
            if (entry.isClutter()) {
                clutter.add(entry.clutterPath());
            } else if (!entry.isFolder()) {
                Entry file = new Entry(
                                archive.path() + "/" + entry.path(), entry.size(), entry.content(), entry.fault())
                        .examined(this);
                files.addAll(isOpenable(file) ? flattened(file, limits, depth + 1) : List.of(file));
            }
        }
        if (files.isEmpty()) {
            return List.of(new Entry(archive.path(), 0, archives -> new byte[0], null).examined(this));
        }
        clutter.forEach(path -> files.add(new Entry(archive.path() + "/" + path, 0, archives -> new byte[0], null)));
        return files;
    }

    public static boolean isOpenable(Entry file) {
        return file.kind() == Entry.Kind.ARCHIVE && file.fault() == null;
    }
}
