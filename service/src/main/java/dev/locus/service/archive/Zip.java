package dev.locus.service.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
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
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.jspecify.annotations.Nullable;

/** A zip in memory. No entry is read past its declared size, because the limits were checked against that size. */
public final class Zip {
    private static final Set<Integer> METHODS = Set.of(
            ZipMethod.STORED.getCode(),
            ZipMethod.DEFLATED.getCode(),
            ZipMethod.ENHANCED_DEFLATED.getCode(),
            ZipMethod.BZIP2.getCode());
    private static final int MAX_PATH = 1_000;
    // Much higher than the limit on entries, because the count also finds the headers inside each .docx in the zip.
    private static final int MAX_HEADERS = 100_000;
    private static final Message ENCRYPTED = Message.of("zip.encrypted");
    private static final Message DAMAGED = Message.of("entry.damaged");

    private final ZipFile file;
    private final List<ZipArchiveEntry> headers;
    private final List<Entry> entries = new ArrayList<>();

    /** @throws Rejection if it is no zip, or declares more than is allowed */
    public Zip(byte[] bytes, ZipNames names, ArchiveLimits limits) {
        String other = otherFormat(bytes);
        if (other != null) {
            throw new Rejection(Problem.INVALID_ARCHIVE, "zip.other.format", other);
        }
        // Count the headers first, because the library loads them all into memory before it can report their number.
        if (headerCount(bytes) > MAX_HEADERS) {
            throw limits.tooManyEntries();
        }
        try {
            file = ZipFile.builder()
                    .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                    .setCharset(ISO_8859_1)
                    .setIgnoreLocalFileHeader(true)
                    .get();
        } catch (IOException | RuntimeException e) {
            throw broken();
        }
        headers = Collections.list(file.getEntries());
        long packed = 0;
        for (ZipArchiveEntry header : headers) {
            // Reject overlapping entries, which would make unpacking take quadratic time.
            if (header.getCompressedSize() > bytes.length - packed) {
                throw broken();
            }
            packed += header.getCompressedSize();
            Entry entry = entry(header, names.of(header));
            limits.take(entry);
            entries.add(entry);
        }
        refuseIfAll(ENCRYPTED, entries);
    }

    public static boolean isArchive(byte[] bytes) {
        return startsWith(bytes, "PK\3\4") || startsWith(bytes, "PK\5\6") || otherFormat(bytes) != null;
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
    public List<Entry> verified(ArchiveLimits limits) {
        List<Entry> verified = new ArrayList<>();
        byte[] buffer = new byte[1 << 14];
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            boolean damaged = entry.fault() == null && !isIntact(headers.get(i), buffer, limits);
            verified.add(damaged ? entry.failing(DAMAGED) : entry);
        }
        refuseIfAll(DAMAGED, verified);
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
        Entry.Content content = zips -> read(header);
        if (path.length() > MAX_PATH) {
            return new Entry(
                    path.substring(0, MAX_PATH), header.getSize(), content, Message.of("entry.long.name", MAX_PATH));
        }
        Entry entry = new Entry(path, header.getSize(), content, null);
        if (header.getGeneralPurposeBit().usesEncryption()) {
            return entry.failing(ENCRYPTED);
        } else if (header.isUnixSymlink()) {
            return entry.failing(Message.of("entry.link"));
        }
        return METHODS.contains(header.getMethod()) ? entry : entry.failing(Message.of("entry.method"));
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

    private static void refuseIfAll(Message fault, List<Entry> entries) {
        List<Entry> files = entries.stream().filter(entry -> !entry.isFolder()).toList();
        if (!files.isEmpty() && files.stream().allMatch(entry -> fault.equals(entry.fault()))) {
            throw fault.equals(DAMAGED) ? broken() : new Rejection(Problem.INVALID_ARCHIVE, fault.key());
        }
    }

    private static Rejection broken() {
        return new Rejection(Problem.INVALID_ARCHIVE, "zip.broken");
    }

    private static @Nullable String otherFormat(byte[] bytes) {
        if (startsWith(bytes, "Rar!\32\7")) {
            return "RAR";
        }
        return startsWith(bytes, "7z\274\257") ? "7z" : startsWith(bytes, "\37\213") ? "gzip" : null;
    }

    private static boolean startsWith(byte[] bytes, String signature) {
        return new String(bytes, 0, Math.min(bytes.length, signature.length()), ISO_8859_1).equals(signature);
    }

    private static int headerCount(byte[] bytes) {
        int count = 0;
        for (int i = 0; i + 3 < bytes.length; i++) {
            if (bytes[i] == 'P' && bytes[i + 1] == 'K' && bytes[i + 2] == 1 && bytes[i + 3] == 2) {
                count++;
            }
        }
        return count;
    }
}
