package dev.locus.service.archive;

import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Opens the zips that students put inside the class's zip. It belongs to one thread and keeps only the last zip, so
 * that the whole class is never in memory at once.
 */
public final class InnerZips {
    static final int MAX_ENTRIES = 500;
    static final int MAX_BYTES = 32 << 20;

    private final ZipNames names;
    private Entry.@Nullable Content opened;
    private List<Entry> inside = List.of();

    public InnerZips(ZipNames names) {
        this.names = names;
    }

    /**
     * Returns the entries of a zip. If the zip cannot be opened, returns the zip itself with the reason as its fault.
     */
    public List<Entry> expand(Entry zip) {
        if (zip.size() > MAX_BYTES) {
            return List.of(zip.failing(Message.of("entry.too.large", MAX_BYTES >> 20)));
        }
        try {
            List<Entry> entries = new ArrayList<>();
            for (Entry entry : open(zip)) {
                int index = entries.size();
                entries.add(new Entry(
                        zip.path() + "/" + entry.path(),
                        entry.size(),
                        zips -> zips.open(zip).get(index).content().read(zips),
                        entry.kind() == Entry.Kind.ARCHIVE ? Message.of("entry.nested") : entry.fault()));
            }
            boolean empty = entries.stream().allMatch(entry -> entry.isFolder() || entry.isClutter());
            return empty ? List.of(zip.failing(Message.of("zip.empty"))) : entries;
        } catch (Rejection rejection) {
            return List.of(zip.failing(rejection.detail()));
        } catch (IOException e) {
            return List.of(zip.failing(Message.of("entry.damaged")));
        }
    }

    private List<Entry> open(Entry zip) throws IOException {
        if (!zip.content().equals(opened)) {
            inside = new Zip(zip.content().read(this), names, new ArchiveLimits(MAX_ENTRIES, MAX_BYTES)).entries();
            opened = zip.content();
        }
        return inside;
    }
}
