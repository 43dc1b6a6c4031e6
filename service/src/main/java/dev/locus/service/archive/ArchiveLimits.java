package dev.locus.service.archive;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;

/** Counts down how many more entries and unpacked bytes an archive may hold. */
public final class ArchiveLimits {
    private final int maxEntries;
    private final long maxBytes;
    private int entries;
    private long bytes;

    public ArchiveLimits(int maxEntries, long maxBytes) {
        this.maxEntries = maxEntries;
        this.maxBytes = maxBytes;
    }

    public void take(Entry entry) {
        if (++entries > maxEntries) {
            throw tooManyEntries();
        }
        takeBytes(entry.size());
    }

    void takeBytes(long count) {
        if (count > maxBytes - bytes) {
            throw new Rejection(Problem.REQUEST_TOO_LARGE, "zip.unpacks.too.far", maxBytes >> 20);
        }
        bytes += count;
    }

    Rejection tooManyEntries() {
        return new Rejection(Problem.REQUEST_TOO_LARGE, "zip.too.many", maxEntries);
    }
}
