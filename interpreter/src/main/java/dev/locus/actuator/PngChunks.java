package dev.locus.actuator;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import ar.com.hjg.pngj.ChunkSeqSkipping;
import ar.com.hjg.pngj.PngjException;
import ar.com.hjg.pngj.chunks.ChunkRaw;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.zip.CRC32;

/** Keeps data of our own in a chunk of a PNG, without decoding or encoding its pixels. */
public final class PngChunks {
    // A chunk's length, name and checksum. The chunk that ends every PNG has nothing else.
    private static final int OVERHEAD = 12;

    private PngChunks() {}

    /** The PNG must be one that Locus wrote. */
    public static byte[] add(byte[] png, String name, byte[] data) {
        int end = png.length - OVERHEAD;
        ByteBuffer file =
                ByteBuffer.allocate(png.length + data.length + OVERHEAD).put(png, 0, end);
        put(file, name, data);
        return file.put(png, end, OVERHEAD).array();
    }

    static void put(ByteBuffer file, String name, byte[] data) {
        byte[] type = name.getBytes(ISO_8859_1);
        CRC32 crc = new CRC32();
        crc.update(type);
        crc.update(data);
        file.putInt(data.length).put(type).put(data).putInt((int) crc.getValue());
    }

    /** Empty if the file is not a readable PNG, or has no such chunk. */
    public static Optional<byte[]> find(byte[] file, String name) {
        ByteArrayOutputStream found = new ByteArrayOutputStream();
        ChunkSeqSkipping reader = new ChunkSeqSkipping(false) {
            @Override
            protected void processChunkContent(
                    ChunkRaw chunk, int offsetInChunk, byte[] bytes, int offset, int length) {
                if (chunk.id.equals(name)) {
                    found.write(bytes, offset, length);
                }
            }
        };
        try {
            reader.feedAll(file, 0, file.length);
        } catch (PngjException notReadable) {
            // Whatever was read before the fault is kept, so that bytes after the picture's end do no harm.
        } finally {
            reader.close();
        }
        return found.size() == 0 ? Optional.empty() : Optional.of(found.toByteArray());
    }
}
