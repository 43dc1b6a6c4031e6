package dev.locus.service.archive;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.messages.Message;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the files of an archive that can only be read from start to end, so that they can be read later in any order.
 * Each is compressed again by itself, because a class may be far larger unpacked than the memory there is for it.
 */
final class Repacker {
    static final int MAX_BYTES = 72 << 20;

    private long kept;

    /** Reads the entry's bytes from the stream, and returns the entry with them as its content. */
    Entry keep(Entry entry, InputStream in) throws IOException {
        if (entry.isFolder() || entry.isClutter() || entry.fault() != null || entry.size() > Entry.MAX_BYTES) {
            IOUtils.skipFully(in, entry.size());
            return entry;
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (OutputStream out = new DeflaterOutputStream(packed, deflater)) {
            if (IOUtils.copyLarge(in, out, 0, entry.size()) < entry.size()) {
                throw new IOException("The file is cut short");
            }
        } finally {
            deflater.end();
        }
        kept += packed.size();
        if (kept > MAX_BYTES) {
            throw new Rejection(Problem.REQUEST_TOO_LARGE, "zip.repacks.too.far", MAX_BYTES >> 20);
        }
        return new Entry(entry.path(), entry.size(), content(packed.toByteArray()), null);
    }

    /** For an entry that is listed before its bytes are reached. */
    static Entry header(String path, long size, @Nullable Message fault) {
        return Entry.inArchive(
                path,
                size,
                archives -> {
                    throw new IOException("The file was not kept");
                },
                fault);
    }

    private static Entry.Content content(byte[] packed) {
        return archives -> {
            try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
                return in.readAllBytes();
            }
        };
    }
}
