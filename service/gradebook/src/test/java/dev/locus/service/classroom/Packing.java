package dev.locus.service.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.locus.service.Coursework;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZMethod;
import org.apache.commons.compress.archivers.sevenz.SevenZMethodConfiguration;
import org.apache.commons.compress.archivers.sevenz.SevenZOutputFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/** Each way to pack files that Locus reads. */
public enum Packing {
    ZIP,
    SEVEN_ZIP,
    TAR,
    TAR_GZ,
    TAR_BZ2,
    TAR_XZ;

    public byte[] pack(Map<String, byte[]> files) {
        try {
            return switch (this) {
                case ZIP -> Coursework.zip(files);
                case SEVEN_ZIP -> sevenZip(files);
                case TAR, TAR_GZ, TAR_BZ2, TAR_XZ -> compress(tar(files));
            };
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    byte[] compress(byte[] plain) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = switch (this) {
            case TAR_GZ -> new GZIPOutputStream(bytes);
            case TAR_BZ2 -> new BZip2CompressorOutputStream(bytes, 1);
            case TAR_XZ -> new XZOutputStream(bytes, new LZMA2Options(0));
            case ZIP, SEVEN_ZIP, TAR -> bytes;
        }) {
            out.write(plain);
        }
        return bytes.toByteArray();
    }

    private static byte[] tar(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream out = new TarArchiveOutputStream(bytes, UTF_8.name())) {
            out.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                TarArchiveEntry entry = new TarArchiveEntry(file.getKey());
                entry.setSize(file.getValue().length);
                entry.setModTime(0);
                out.putArchiveEntry(entry);
                out.write(file.getValue());
                out.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] sevenZip(Map<String, byte[]> files) throws IOException {
        SeekableInMemoryByteChannel channel = new SeekableInMemoryByteChannel();
        try (SevenZOutputFile out = new SevenZOutputFile(channel)) {
            out.setContentMethods(List.of(new SevenZMethodConfiguration(SevenZMethod.LZMA2, new LZMA2Options(0))));
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                SevenZArchiveEntry entry = new SevenZArchiveEntry();
                entry.setName(file.getKey().replaceFirst("/$", ""));
                entry.setDirectory(file.getKey().endsWith("/"));
                out.putArchiveEntry(entry);
                out.write(file.getValue());
                out.closeArchiveEntry();
            }
            out.finish();
            return Arrays.copyOf(channel.array(), (int) channel.size());
        }
    }
}
