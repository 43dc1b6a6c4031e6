package dev.locus.service.archive;

import dev.locus.service.errors.Rejection;
import dev.locus.service.files.ZipDirectory;
import dev.locus.service.messages.Message;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.jspecify.annotations.Nullable;

/** A zip in memory. No entry is read past its declared size, because the limits were checked against that size. */
final class Zip {
    private static final Set<Integer> METHODS = Set.of(
            ZipMethod.STORED.getCode(),
            ZipMethod.DEFLATED.getCode(),
            ZipMethod.ENHANCED_DEFLATED.getCode(),
            ZipMethod.BZIP2.getCode());

    private final ZipFile file;
    private final List<ZipArchiveEntry> headers;
    private final List<Entry> entries = new ArrayList<>();

    /** @throws Rejection if it is damaged or encrypted, or declares more than is allowed */
    Zip(byte[] bytes, ArchiveNames names, ArchiveLimits limits) {
        if (ZipDirectory.isTooLong(bytes)) {
            throw limits.tooManyEntries();
        }
        try {
            file = ZipDirectory.open(bytes);
        } catch (IOException e) {
            throw Faults.broken();
        }
        headers = Collections.list(file.getEntries());
        long packed = 0;
        for (ZipArchiveEntry header : headers) {
            // Reject overlapping entries, which would make unpacking take quadratic time.
            if (header.getCompressedSize() > bytes.length - packed) {
                throw Faults.broken();
            }
            packed += header.getCompressedSize();
            entries.add(entry(header, names.of(header)));
        }
        limits.take(entries);
        Faults.refuseIfAll(Faults.ENCRYPTED, entries);
    }

    static long crc(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return crc.getValue();
    }

    List<Entry> entries() {
        return entries;
    }

    /**
     * Unpacks every entry once and discards the bytes, so that a false declared size is found before grading starts.
     */
    List<Entry> verified(ArchiveLimits limits) {
        List<Entry> verified = new ArrayList<>();
        byte[] buffer = new byte[1 << 14];
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            boolean damaged = entry.fault() == null && !isIntact(headers.get(i), buffer, limits);
            verified.add(damaged ? entry.failing(Faults.DAMAGED) : entry);
        }
        Faults.refuseIfAll(Faults.DAMAGED, verified);
        return verified;
    }

    private boolean isIntact(ZipArchiveEntry header, byte[] buffer, ArchiveLimits limits) {
        CRC32 crc = new CRC32();
        long size = 0;
        try (InputStream in = file.getInputStream(header)) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                crc.update(buffer, 0, count);
                size += count;
                limits.takeBytes(Math.max(0, Math.min(count, size - header.getSize())));
            }
        } catch (Rejection pastTheLimit) {
            throw pastTheLimit;
        } catch (IOException | RuntimeException e) {
            return false;
        }
        return size == header.getSize() && crc.getValue() == header.getCrc();
    }

    private Entry entry(ZipArchiveEntry header, String path) {
        return Entry.inArchive(path, header.getSize(), archives -> read(header), fault(header));
    }

    private static @Nullable Message fault(ZipArchiveEntry header) {
        if (header.getGeneralPurposeBit().usesEncryption()) {
            return Faults.ENCRYPTED;
        } else if (header.isUnixSymlink()) {
            return Faults.LINK;
        }
        return METHODS.contains(header.getMethod()) ? null : Faults.METHOD;
    }

    private synchronized byte[] read(ZipArchiveEntry header) throws IOException {
        try (InputStream in = file.getInputStream(header)) {
            byte[] bytes = in.readNBytes(Math.toIntExact(header.getSize()));
            if (in.read() >= 0 || crc(bytes) != header.getCrc()) {
                throw new IOException("wrong size or checksum");
            }
            return bytes;
        } catch (RuntimeException e) {
            throw new IOException(e);
        }
    }
}
