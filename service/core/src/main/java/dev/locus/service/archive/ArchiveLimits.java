package dev.locus.service.archive;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import java.util.List;

/**
 * Counts how much an archive holds. Folders and hidden files are nobody's work, so they do not count as files. They
 * have a much higher limit of their own.
 */
public final class ArchiveLimits {
    private static final int OTHERS_PER_FILE = 4;

    private final int maxFiles;
    private final long maxBytes;
    private long files;
    private long others;
    private long bytes;

    public ArchiveLimits(int maxFiles, long maxBytes) {
        this.maxFiles = maxFiles;
        this.maxBytes = maxBytes;
    }

    /** Counts all of the entries, or refuses and counts none. */
    void take(List<Entry> entries) {
        long moreFiles = entries.stream()
                .filter(entry -> !entry.isFolder() && !entry.isClutter())
                .count();
        // A declared size can be any number, so each is capped to keep the sum from overflowing.
        long moreBytes = entries.stream()
                .mapToLong(entry -> entry.size() < 0 ? maxBytes + 1 : Math.min(entry.size(), maxBytes + 1))
                .sum();
        take(moreFiles, entries.size() - moreFiles, moreBytes);
    }

    /** Counts what an archive inside this one held. */
    void take(ArchiveLimits inner) {
        take(inner.files, inner.others, inner.bytes);
    }

    void takeBytes(long count) {
        take(0, 0, count);
    }

    private void take(long moreFiles, long moreOthers, long moreBytes) {
        if (files + moreFiles > maxFiles || others + moreOthers > (long) OTHERS_PER_FILE * maxFiles) {
            throw tooManyEntries();
        } else if (bytes + moreBytes > maxBytes) {
            throw new Rejection(Problem.REQUEST_TOO_LARGE, "zip.unpacks.too.far", maxBytes >> 20);
        }
        files += moreFiles;
        others += moreOthers;
        bytes += moreBytes;
    }

    Rejection tooManyEntries() {
        return new Rejection(Problem.REQUEST_TOO_LARGE, "zip.too.many", maxFiles, OTHERS_PER_FILE * maxFiles);
    }
}
