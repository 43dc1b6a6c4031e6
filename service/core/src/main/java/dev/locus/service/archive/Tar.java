package dev.locus.service.archive;

import dev.locus.service.errors.Problem;
import dev.locus.service.errors.Rejection;
import dev.locus.service.files.FileFormat;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** A tar in memory, plain or compressed. A compressed file that is no tar is listed as an archive of one file. */
final class Tar {
    /** The name of a file whose archive gives it none. */
    static final String NAMELESS = "unpacked";

    // The library reads the extended headers of an entry into memory, whatever size they state.
    private static final int MAX_HEADER_BYTES = 64 << 10;
    // A global header is applied to every entry after it. Only "git archive" writes one, which is short.
    private static final int MAX_GLOBAL_HEADER_BYTES = 1 << 10;
    private static final int MAX_PADDING_BYTES = 1 << 20;

    private Tar() {}

    static List<Entry> list(byte[] bytes, FileFormat format, ArchiveNames names, ArchiveLimits limits)
            throws IOException {
        try (InputStream in = new BufferedInputStream(decompressed(bytes, format))) {
            in.mark(TarConstants.DEFAULT_RCDSIZE);
            byte[] start = in.readNBytes(TarConstants.DEFAULT_RCDSIZE);
            in.reset();
            return format.name().equals("TAR") || TarArchiveInputStream.matches(start, start.length)
                    ? entries(new Limited(in), names, limits)
                    : List.of(single(in, limits));
        }
    }

    private static InputStream decompressed(byte[] bytes, FileFormat format) throws IOException {
        InputStream in = new ByteArrayInputStream(bytes);
        return format.name().equals("TAR")
                ? in
                : new CompressorStreamFactory(true, Archives.MAX_UNPACKER_KIB).createCompressorInputStream(in);
    }

    private static Entry single(InputStream in, ArchiveLimits limits) throws IOException {
        byte[] content = in.readNBytes(Entry.MAX_BYTES);
        Entry entry = new Entry(NAMELESS, content.length, archives -> content, null);
        limits.take(List.of(entry));
        if (in.read() >= 0) {
            throw new Rejection(Problem.REQUEST_TOO_LARGE, "zip.unpacks.too.far", Entry.MAX_BYTES >> 20);
        }
        return entry;
    }

    private static List<Entry> entries(Limited in, ArchiveNames names, ArchiveLimits limits) throws IOException {
        TarArchiveInputStream tar = new Reader(in, names.charsetOfTar());
        Repacker repacker = new Repacker();
        List<Entry> entries = new ArrayList<>();
        in.left = MAX_HEADER_BYTES;
        for (TarArchiveEntry header = tar.getNextEntry(); header != null; header = tar.getNextEntry()) {
            if (!header.isCheckSumOK()) {
                throw Faults.broken();
            }
            limits.takeBytes(MAX_HEADER_BYTES - in.left);
            Entry entry = entry(header, names.ofTar(header.getName()));
            limits.take(List.of(entry));
            in.left = entry.size();
            entries.add(repacker.keep(entry, tar));
            in.left = MAX_HEADER_BYTES;
        }
        // A compressed stream is checked against its checksum only at its very end.
        in.left = MAX_PADDING_BYTES;
        IOUtils.consume(in);
        return entries;
    }

    private static Entry entry(TarArchiveEntry header, String path) {
        if (header.isDirectory()) {
            return Repacker.header(path.endsWith("/") ? path : path + "/", 0, null);
        }
        boolean special = header.isLink()
                || header.isSymbolicLink()
                || header.isFIFO()
                || header.isBlockDevice()
                || header.isCharacterDevice();
        return Repacker.header(path, header.getRealSize(), special ? Faults.LINK : null);
    }

    /** Fails as soon as more is read than was allowed. */
    private static final class Limited extends ProxyInputStream {
        long left;

        Limited(InputStream in) {
            super(in);
        }

        @Override
        protected void afterRead(int count) throws IOException {
            left -= Math.max(0, count);
            if (left < 0) {
                throw new IOException("A header is longer than any real one");
            }
        }
    }

    /** The library calls {@link #getNextEntry} again after each extended header, so those can be seen here. */
    private static final class Reader extends TarArchiveInputStream {
        private long globalBytes;

        Reader(InputStream in, Charset names) {
            super(in, names.name());
        }

        @Override
        public @Nullable TarArchiveEntry getNextEntry() throws IOException {
            TarArchiveEntry last = getCurrentEntry();
            if (last != null && last.isGlobalPaxHeader()) {
                globalBytes += last.getSize();
            }
            if (globalBytes > MAX_GLOBAL_HEADER_BYTES) {
                throw new IOException("The global headers are longer than any real ones");
            }
            return super.getNextEntry();
        }
    }
}
