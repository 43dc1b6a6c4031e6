package dev.locus.service.archive;

import dev.locus.service.errors.Rejection;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.compress.MemoryLimitException;
import org.apache.commons.compress.PasswordRequiredException;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** A 7z archive in memory. It declares all its entries first, so it is refused before anything is unpacked. */
final class SevenZip {
    // An archive that was made on Unix has the file's mode in the upper half of its Windows attributes.
    private static final int MODE_SHIFT = 16;

    private SevenZip() {}

    static List<Entry> list(byte[] bytes, ArchiveLimits limits) throws IOException {
        try (SevenZFile file = SevenZFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                .setMaxMemoryLimitKiB(Archives.MAX_UNPACKER_KIB)
                .get()) {
            List<Entry> headers = new ArrayList<>();
            file.getEntries().forEach(header -> headers.add(entry(header)));
            limits.take(headers);
            Repacker repacker = new Repacker();
            List<Entry> entries = new ArrayList<>();
            for (Entry header : headers) {
                // Files are compressed in groups. 7-Zip may give executables a method that cannot be read here, which
                // must not spoil the other groups.
                entries.add(openNext(file) ? read(file, header, repacker) : header.failing(Faults.METHOD));
            }
            Faults.refuseIfAll(Faults.METHOD, entries);
            Faults.refuseIfAll(Faults.DAMAGED, entries);
            return entries;
        }
    }

    private static Entry entry(SevenZArchiveEntry header) {
        String path = ArchiveNames.normalized(Objects.requireNonNullElse(header.getName(), Tar.NAMELESS));
        boolean link = ((header.getWindowsAttributes() >>> MODE_SHIFT) & UnixStat.FILE_TYPE_FLAG) == UnixStat.LINK_FLAG;
        return Repacker.header(header.isDirectory() ? path + "/" : path, header.getSize(), link ? Faults.LINK : null);
    }

    private static boolean openNext(SevenZFile file) throws IOException {
        try {
            file.getNextEntry();
            return true;
        } catch (MemoryLimitException | PasswordRequiredException ofTheArchive) {
            throw ofTheArchive;
        } catch (IOException | RuntimeException e) {
            // The reader throws an unchecked exception for a later file of a group that it could not open.
            return false;
        }
    }

    private static Entry read(SevenZFile file, Entry header, Repacker repacker) throws IOException {
        try {
            return repacker.keep(header, new InputStream() {
                @Override
                public int read() throws IOException {
                    return file.read();
                }

                @Override
                public int read(byte[] buffer, int offset, int length) throws IOException {
                    return file.read(buffer, offset, length);
                }
            });
        } catch (PasswordRequiredException | Rejection ofTheArchive) {
            throw ofTheArchive;
        } catch (IOException | RuntimeException e) {
            return header.failing(Faults.DAMAGED);
        }
    }
}
